from pathlib import Path

import pytest

from hanoi.ui.stage import loop


@pytest.mark.parametrize(("encoding", "called"), [("cp850", "MS-DOS"), ("utf-8", "UTF-8")])
def test_a_dropped_list_says_how_it_was_read(start, encoding, called):
    game = start()
    Path("list.csv").write_bytes("Ana Pérez\nJosé Muñoz\n".encode(encoding))
    game.drop("list.csv")
    assert "José Muñoz" in game.words and f"Read as | ‹ | {called} | ›" in game.words


def test_a_guess_for_the_command_lines_list_shows_in_the_window_too(run, monkeypatch):
    Path("list.csv").write_bytes("José Muñoz\nMaría Díaz\n".encode("cp850"))
    told = []
    monkeypatch.setattr(loop, "run", lambda app: told.extend(app.stores.notices))
    run("play", "--roster", "list.csv")
    assert [notice.key for notice in told] == ["roster.read_as_option"]
