"""Reading a ranking searches only for the minimums that are needed."""

import pytest
from formats.sample_turns import to_entry, turn
from support import open_stores, write_ranking

from hanoi.match.result import table_minimum
from hanoi.solver import search
from hanoi.solver.guide import guide_for, minimum_of

SOUND = turn("sound", "four-pegs:ABC-DDA")
OTHERS = [
    turn("helped", "four-pegs:ABC-DDB", ending="helped"),
    turn("helped-bare", "four-pegs:ABC-DCB", ending="helped", replay=None),
    turn("gave-up", "four-pegs:ABC-DDC", ending="gave_up", moves=0, replay=None),
    turn("unsolved", "four-pegs:ABC-DAB", moves=1, replay="CD"),
]


@pytest.fixture
def searches(monkeypatch, ranking):
    write_ranking(ranking, map(to_entry, [SOUND, *OTHERS]))
    goals, layers = [], search.layers

    def counted(rules, goal):
        goals.append(goal)
        return layers(rules, goal)

    monkeypatch.setattr(search, "layers", counted)
    minimum_of.cache_clear()
    guide_for.cache_clear()
    return goals


def test_the_command_searches_only_for_what_it_prints(run, searches):
    assert "do not solve" in run("scores")[2] and searches == []
    run("scores", "--puzzle", "all")
    assert searches == [SOUND.puzzle.goal]


def test_the_reading_thread_leaves_no_search_for_a_frame(ranking, searches):
    stores = open_stores(ranking)
    stores.ranking.refresh_soon()
    stores.wait()
    stores.collect(0)
    read, before = stores.ranking.scores.ranking, list(searches)
    assert [table_minimum(table) for table in read.tables] == [SOUND.moves]
    assert [result.stars for result in read.turns] == [3, 1, 1, 0] and searches == before
    stores.close()
