import itertools
from datetime import date

import pytest
from support import give_up, new_referee

from hanoi.match import deals
from hanoi.match.choice import Choice, Kind
from hanoi.match.deals import Dice, daily_puzzle
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import towers_from
from hanoi.rules.variants import CLASSIC
from hanoi.solver.guide import minimum_of


def played(turns, players, discs, kind=Kind.SHUFFLE):
    referee = new_referee(*"P" * players, discs=discs, choice=Choice(kind))
    for _ in range(turns):
        yield referee.match.seats[0].turn.puzzle
        give_up(referee)
        referee.go_on()
        referee.next_round()


def test_the_dice_are_splitmix64():
    dice = Dice(0)
    assert [dice.below(1 << 64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


@pytest.mark.parametrize("discs", deals.SIZES)
def test_a_class_gets_different_scrambles_with_one_minimum(discs):
    deals = list(played(40, 40, discs))
    assert len(set(deals)) == 40
    assert {minimum_of(deal) for deal in deals} == {2 ** (discs - 1) + 1}
    assert not any(deal.source or deal.home for deal in deals)


def test_no_deal_repeats_until_all_are_used():
    positions = [towers_from("".join(word)) for word in itertools.product("ABC", repeat=3)]
    pairs = (Puzzle(CLASSIC, *pair) for pair in itertools.product(positions, repeat=2))
    every = {p for p in pairs if minimum_of(p) == 5 and not (p.source or p.home)}
    deals = list(played(len(every) + 3, 2, 3))
    assert set(deals[: len(every)]) == every == set(deals)


def test_a_deal_with_its_pegs_renamed_waits_until_the_others_are_used():
    def shape(deal):
        letters = deal.code.partition(":")[2]
        return tuple(map(letters.index, letters))

    assert len({shape(deal) for deal in played(10, 1, 3)}) == 10


def test_a_year_of_daily_puzzles_is_varied_and_of_10_to_30_moves():
    first = date(2027, 1, 1).toordinal()
    year = [daily_puzzle(day) for day in range(first, first + 365)]
    assert all(10 <= minimum_of(puzzle) <= 30 for puzzle in year)
    assert {puzzle.rules.name for puzzle in year} == {"classic", "four-pegs", "line", "circle"}
    assert len(set(year)) > 355


def test_the_daily_puzzles_never_change():
    first = date(2026, 12, 25).toordinal()
    assert [daily_puzzle(first + n).code for n in range(5)] == [
        "classic:BCBCB-CBABC",
        "four-pegs:DAABDA-BCADDB",
        "circle:AACA-BAAB",
        "four-pegs:BBBBB-CBBCB",
        "line:CBBC-BBBA",
    ]
