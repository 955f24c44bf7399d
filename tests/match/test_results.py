import pytest
from formats.sample_turns import GIVEN_UP, TURNS, turn

from hanoi.match.deals import Shuffle
from hanoi.match.ranking import Ranking
from hanoi.match.result import table_minimum, to_moments, to_move_seconds

FINISHED = [kind for kind in TURNS if kind != "gave-up"]


@pytest.mark.parametrize("kind", FINISHED)
def test_the_faults_of_a_finish(kind):
    result = TURNS[kind]
    moves, replay = result.moves, result.replay
    assert result.fault is result._replace(replay=None).fault is None
    assert result._replace(moves=moves - 1, replay=None).fault == "below_minimum"
    assert result._replace(moves=moves + 1).fault == "wrong_count"
    assert result._replace(replay=replay[:-2] + "AA").fault == "not_solved"


@pytest.mark.parametrize(
    ("code", "fields", "fault"),
    [
        ("classic:AA-CC", GIVEN_UP, None),
        ("classic:AA-CC", GIVEN_UP | {"moves": 0, "replay": None}, None),
        ("classic:AA-CC", GIVEN_UP | {"replay": "BA"}, "illegal"),
        ("classic:AA-CC", GIVEN_UP | {"replay": "AD"}, "illegal"),
        ("line:AA-CC", GIVEN_UP | {"replay": "AC"}, "illegal"),
        ("circle:B-A", {"replay": "BAAB"}, "not_solved"),
        ("classic:AA-CC", {"moves": 2}, "below_minimum"),
        ("four-pegs:ABC-DDA", {"moves": 1, "replay": None}, "below_minimum"),
        ("classic:AAA-CCC", {"mode": "shuffle"}, "not_a_deal"),
        ("classic:ABC-ABB", {"mode": "shuffle"}, "not_a_deal"),
    ],
)
def test_other_faults(code, fields, fault):
    assert turn("a", code, **fields).fault == fault


def ids_by_table(ranking):
    return [[row.result.id for row in ranking.table(table)] for table in ranking.tables]


def test_each_puzzle_has_a_table_and_the_deals_of_a_size_share_one():
    ranking = Ranking(reversed(TURNS.values()))
    assert ids_by_table(ranking) == [
        ["classic"],
        ["shuffle-a", "shuffle-b"],
        *([kind] for kind in ("four", "four-big", "circle", "line", "to-b", "journey", "daily")),
    ]
    assert ranking.tables[1] == Shuffle(4)
    assert [table_minimum(table) for table in ranking.tables[:6]] == [7, 9, 5, 9, 7, 8]
    assert len(ranking.turns) == len(TURNS)


def test_including_turns_one_by_one_gives_the_same_ranking():
    ranking, whole = Ranking(), Ranking(TURNS.values())
    for result in [*TURNS.values()] * 2:
        ranking = ranking.including(result)
    assert ids_by_table(ranking) == ids_by_table(whole)
    assert ranking.turns == whole.turns


@pytest.mark.parametrize(
    ("ending", "moves", "minimum", "earned"),
    [
        ("unaided", 8, 8, 3),
        ("unaided", 9, 8, 2),
        ("unaided", 10, 8, 2),
        ("unaided", 11, 8, 1),
        ("unaided", 9, 7, 2),
        ("unaided", 10, 7, 1),
        ("learner", 8, 8, 3),
        ("helped", 8, 8, 1),
        ("gave_up", 8, 8, 0),
    ],
)
def test_stars(ending, moves, minimum, earned):
    code = {7: "classic:AAA-CCC", 8: "line:AA-CC"}[minimum]
    assert turn("a", code, ending=ending, moves=moves).stars == earned


def test_rounding_move_times_builds_up_no_error():
    assert to_move_seconds([0.42, 1.0, 12.31]) == "0.4 0.6 11.3"
    moments = [0.14 * move for move in range(1, 1001)]
    assert to_moments(to_move_seconds(moments), 1000) == pytest.approx(moments, abs=0.051)


@pytest.mark.parametrize("text", [None, "", "1", "1 2 3", "1 x", "1 -1", "1 nan", "1 inf"])
def test_move_times_that_do_not_fit_are_unknown(text):
    assert to_moments(text, 2) is None
