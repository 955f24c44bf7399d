"""Puzzles dealt by chance, alike on every machine: shuffles of one minimum, and the daily one.

A shuffle is built, not searched for. Its largest disc moves once; gathering the others before that
and spreading them after it must together take 2^(n-1) moves. Each binary digit of such a count
says whether one disc is off its peg, and then there are two pegs that it can be on.
"""

from bisect import bisect_right
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from itertools import accumulate, count, permutations
from math import gcd
from typing import NamedTuple

from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import PEGS, spare_peg, towers_from
from hanoi.rules.variants import CIRCLE, CLASSIC, FOUR_PEGS, LINE, Rules
from hanoi.solver.guide import new_guide

_MASK = (1 << 64) - 1
SIZES = range(3, 9)
_RENAMINGS = [str.maketrans("ABC", "".join(order)) for order in permutations(PEGS)]
_DAILY_MOVES = range(10, 31)
_FEWEST_DISCS, _TRIES_A_SIZE = 3, 12
_LONGEST_SEARCHED = 15  # moves on four pegs, whose larger puzzles are slow to measure
_DAYS_SEARCHED = 120
# Five, so that a weekly class does not always meet the same rules.
_DAILY_CYCLE = ((CLASSIC, 5), (FOUR_PEGS, 6), (CIRCLE, 4), (FOUR_PEGS, 5), (LINE, 4))


class Dice:
    """SplitMix64, which is the same on every Python version."""

    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    @classmethod
    def from_text(cls, text: str) -> "Dice":
        return cls(int.from_bytes(text.encode(errors="replace")) % (_MASK - 58))  # a prime

    def below(self, count: int) -> int:
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        return (mixed ^ mixed >> 31) % count


class Shuffle(NamedTuple):
    """All the deals of one size. They share a table in the ranking."""

    discs: int

    @property
    def minimum(self) -> int:
        return (1 << (self.discs - 1)) + 1


def deal(discs: int, dice: Dice, used: Collection[Puzzle] = ()) -> Puzzle:
    """Not a used deal, nor one with its pegs renamed, for as long as there are others."""
    taken = {puzzle.code.partition(":")[2] for puzzle in used if puzzle.discs == discs}
    first = dice.below(len(_RENAMINGS))
    renamings = _RENAMINGS[first:] + _RENAMINGS[:first]
    for most_taken in range(len(renamings) + 1):
        for shape in _shapes(discs, dice):
            twins = [shape.translate(renaming) for renaming in renamings]
            free = [twin for twin in twins if twin not in taken]
            if len(twins) - len(free) == most_taken:
                puzzle = Puzzle(CLASSIC, *map(towers_from, (free or twins)[0].split("-")))
                if is_deal(puzzle):
                    return puzzle
    raise AssertionError("every size has deals")


def is_deal(puzzle: Puzzle) -> bool:
    return (
        puzzle.rules == CLASSIC
        and puzzle.discs in SIZES
        and not (puzzle.source or puzzle.home)
        and new_guide(puzzle).minimum == Shuffle(puzzle.discs).minimum
    )


def _shapes(discs: int, dice: Dice) -> Iterator[str]:
    """Every START-GOAL that takes the largest disc from A to C in the right number of moves."""
    starts = _first_numbers(discs)
    shapes = starts[-1]
    stride = 1 + dice.below(shapes)
    while gcd(stride, shapes) > 1:
        stride += 1
    first = dice.below(shapes)
    for number in ((first + stride * step) % shapes for step in range(shapes)):
        before = bisect_right(starts, number) - 1
        if not before:  # the one deal in which the largest disc moves twice
            yield f"A{'C' * (discs - 1)}-C{'A' * (discs - 1)}"
            continue
        sides, other_sides = divmod(number - starts[before], 1 << _after(discs, before).bit_count())
        start = _scattered(discs - 1, before, sides)
        yield f"A{start}-C{_scattered(discs - 1, _after(discs, before), other_sides)}"


def _after(discs: int, before: int) -> int:
    return (1 << (discs - 1)) - before


@cache
def _first_numbers(discs: int) -> list[int]:
    """Numbers the shapes, in runs by the moves that come before the largest disc's."""
    befores = range(1, 1 << (discs - 1))
    counts = (1 << (moves.bit_count() + _after(discs, moves).bit_count()) for moves in befores)
    return [0, *accumulate(counts, initial=1)]


def _scattered(discs: int, moves: int, sides: int) -> str:
    """A position that many moves from a tower on B. The digits of `sides` choose which."""
    position, home = "", "B"
    for disc in reversed(range(discs)):
        if moves >> disc & 1:
            sides, side = divmod(sides, 2)
            position += [peg for peg in PEGS if peg != home][side]
            home = spare_peg(position[-1], home)
        else:
            position += home
    return position


@lru_cache(maxsize=1024)
def daily_puzzle(day: int) -> Puzzle:
    """`day` is a date's ordinal. Any change here changes every day's puzzle, for everyone."""
    dice, (rules, discs) = Dice(day), _DAILY_CYCLE[day % len(_DAILY_CYCLE)]
    while new_guide(puzzle := scramble(rules, discs, dice)).minimum not in _DAILY_MOVES:
        pass
    return puzzle


def scramble(rules: Rules, discs: int, dice: Dice) -> Puzzle:
    """Any start and goal between which the largest disc must move."""
    pegs = rules.pegs
    while True:
        start, goal = ("".join(pegs[dice.below(len(pegs))] for _ in range(discs)) for _ in range(2))
        if start[0] != goal[0]:
            return Puzzle(rules, towers_from(start, pegs), towers_from(goal, pegs))


def of_length(rules: Rules, moves: int, dice: Dice) -> Puzzle:
    """The first part of a longer scramble's shortest way, on the fewest discs that give one."""
    moves = moves if len(rules.pegs) == len(PEGS) else min(moves, _LONGEST_SEARCHED)
    sizes = (_FEWEST_DISCS + tries // _TRIES_A_SIZE for tries in count())
    guides = (new_guide(scramble(rules, min(discs, rules.game_discs), dice)) for discs in sizes)
    guide = next(guide for guide in guides if guide.minimum >= moves)
    return guide.puzzle._replace(goal=guide.track().towers_at(moves))


@lru_cache(maxsize=16)
def daily_at(day: int, reach: int) -> Puzzle:
    """A little one's own, under the day's rules."""
    return of_length(daily_puzzle(day).rules, reach, Dice(day))


def to_gather(moves: int, dice: Dice) -> Puzzle:
    """Scattered discs, that many moves from a whole tower in the middle."""
    discs = max(_FEWEST_DISCS, moves.bit_length())
    start = _scattered(discs, moves, dice.below(1 << discs))
    return Puzzle(CLASSIC, towers_from(start), towers_from("B" * discs))


def day_of_puzzle(puzzle: Puzzle, near: int, reach: int = _DAYS_SEARCHED) -> int | None:
    """The nearest day that has this puzzle, and of two the earlier. Codes repeat."""
    days = (near + way * apart for apart in range(reach + 1) for way in (-1, 1))
    kind = puzzle.rules, puzzle.discs
    alike = (day for day in days if _DAILY_CYCLE[day % len(_DAILY_CYCLE)] == kind)
    return next((day for day in alike if daily_puzzle(day) == puzzle), None)
