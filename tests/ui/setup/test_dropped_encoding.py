from pathlib import Path

from hanoi.ui.stage import loop


def test_a_guess_for_the_command_lines_list_shows_in_the_window_too(run, monkeypatch):
    Path("list.csv").write_bytes("José Muñoz\nMaría Díaz\n".encode("cp850"))
    told = []
    monkeypatch.setattr(loop, "run", lambda app: told.extend(app.stores.notices))
    run("play", "--roster", "list.csv")
    assert [notice.key for notice in told] == ["roster.read_as_option"]
