import pytest
from formats.sample_turns import DAY, GIVEN_UP, turn

from hanoi.match.deals import daily_puzzle, day_of_puzzle
from hanoi.match.ranking import Ranking
from hanoi.people.history import History
from hanoi.rules.puzzle import parse_code

ANA = "Ana"


def history_of(*turns):
    """A moment is a day and its fraction here."""
    return History(turns, int)


def daily(ago, at=0.5, **fields):
    day = DAY - ago
    fields = {"mode": "daily", "day": day, "finished_at": day + at} | fields
    return turn(f"{ago} {at}", daily_puzzle(day).code, **fields)


@pytest.mark.parametrize(
    ("turns", "days"),
    [
        ([daily(0), daily(1), daily(3)], 2),
        ([daily(1), daily(2)], 2),
        ([daily(2), daily(3)], 0),
        ([daily(0, ending="helped"), daily(1, ending="learner")], 2),
        ([daily(0, **GIVEN_UP), daily(1)], 1),
        ([daily(0, **GIVEN_UP), daily(0, 0.6, mode="again")], 1),
        ([daily(0), daily(1, 1.6, mode="again"), daily(2)], 1),
        ([daily(0), daily(1, who="Luis")], 1),
        ([daily(0, day=None), daily(1, day=None)], 2),
        ([daily(0, mode=None)], 0),
    ],
)
def test_streaks(turns, days):
    assert len(history_of(*turns).of(ANA).streak(DAY)) == days


def test_a_released_turn_that_ended_after_midnight_belongs_to_its_puzzles_day():
    history = history_of(daily(1, 1.01, day=None), daily(0, day=None))
    assert {day: len(tries) for day, tries in history.first_tries.items()} == {DAY - 1: 1, DAY: 1}


def test_a_code_that_repeats_is_the_nearest_days():
    days = {}
    for day in range(DAY - DAY % 5 + 4, DAY + 3000, 5):
        if (earlier := days.get(puzzle := daily_puzzle(day))) and day - earlier > 10:
            break
        days[puzzle] = day
    assert [day_of_puzzle(puzzle, near) for near in (earlier + 3, day - 3)] == [earlier, day]
    assert day_of_puzzle(parse_code("classic:AA-CC"), DAY) is None


def test_only_the_first_try_ranks_though_a_release_stored_every_one_as_daily():
    turns = daily(0, 0.7, day=None), daily(0, 0.2, day=None, ending="helped"), daily(0, who="Eva")
    history = history_of(*turns)
    assert [t.ending for t in history.first_tries[DAY]] == ["helped", "unaided"]
    for ranking in (history.ranking_of(DAY), Ranking(history.turns)):
        assert [row.result.who for row in ranking.table(daily_puzzle(DAY))] == ["Eva"]


def test_the_next_tower_and_the_perfect_ones():
    assert history_of().of(ANA).next_tower == 3
    record = history_of(
        turn("a", "classic:AAA-CCC"),
        turn("b", "classic:AAAA-CCCC", moves=17),
        turn("c", "classic:AAAAA-CCCCC", ending="helped"),
        turn("d", "four-pegs:AAAAAA-DDDDDD", ending="learner"),
        turn("e", "classic:AAAAAA-BBBBBB"),
        turn("f", "classic:AAAAAAA-CCCCCCC", mode="relay", team="f"),
    ).of(ANA)
    assert record.next_tower == 5
    assert sorted(tower.discs for tower in record.perfect_towers) == [3, 6]
