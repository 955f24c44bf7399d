from pathlib import Path

import pytest


@pytest.mark.parametrize("encoding", ["cp850", "utf-8"])
def test_a_dropped_list_that_is_not_unicode_says_how_it_was_read(start, encoding):
    game = start()
    Path("list.csv").write_bytes("Ana Pérez\nJosé Muñoz\n".encode(encoding))
    game.drop("list.csv")
    game.wait(0)
    assert "José Muñoz" in game.words
    assert ("list.csv was read as" in game.words) == (encoding == "cp850")
