from pathlib import Path

import pytest

from hanoi.ui.stage import loop


@pytest.mark.parametrize("encoding", ["cp850", "utf-8"])
def test_a_dropped_list_that_is_not_unicode_says_how_it_was_read(start, encoding):
    game = start()
    Path("list.csv").write_bytes("Ana Pérez\nJosé Muñoz\n".encode(encoding))
    game.drop("list.csv")
    game.wait(0)
    assert "José Muñoz" in game.words
    assert ("list.csv was read as" in game.words) == (encoding == "cp850")


def test_a_guess_for_the_command_lines_list_shows_in_the_window_too(run, monkeypatch):
    Path("list.csv").write_bytes("José Muñoz\nMaría Díaz\n".encode("cp850"))
    told = []
    monkeypatch.setattr(loop, "run", lambda app: told.extend(app.stores.notices))
    run("play", "--roster", "list.csv")
    assert [notice.key for notice in told] == ["roster.read_as_option"]
