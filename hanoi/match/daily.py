"""One puzzle a date. Changing anything here changes the puzzle of every day, for everyone."""

from functools import lru_cache

from hanoi.match.dice import Dice
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import towers_from
from hanoi.rules.variants import CIRCLE, CLASSIC, FOUR_PEGS, LINE
from hanoi.solver.guide import new_guide

_MOVES = range(10, 31)
# Five, so that a weekly class does not always meet the same rules.
_CYCLE = ((CLASSIC, 5), (FOUR_PEGS, 6), (CIRCLE, 4), (FOUR_PEGS, 5), (LINE, 4))


@lru_cache(maxsize=2)
def daily_puzzle(day: int) -> Puzzle:
    """`day` is a date's ordinal."""
    dice, (rules, discs) = Dice(day), _CYCLE[day % len(_CYCLE)]
    pegs = rules.pegs
    while True:
        start, goal = ("".join(pegs[dice.below(len(pegs))] for _ in range(discs)) for _ in range(2))
        puzzle = Puzzle(rules, towers_from(start, pegs), towers_from(goal, pegs))
        if start[0] != goal[0] and new_guide(puzzle).minimum in _MOVES:
            return puzzle
