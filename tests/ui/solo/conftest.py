import pytest
from support import write_ranking


@pytest.fixture
def map_after(start, ranking):
    """The journey's map once those turns have been played. Ana is chosen."""

    def open_map(turns):
        write_ranking(ranking, turns)
        game = start()
        game.choose("Ana")
        game.press("j")
        game.app.after_frame()
        game.settle()
        game.wait(0)
        return game

    return open_map
