"""The endless ladder: one puzzle for each rung, alike on every machine."""

from functools import lru_cache

from hanoi.match.deals import Dice, scramble
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.variants import CIRCLE, CLASSIC, FOUR_PEGS, LINE
from hanoi.solver.guide import new_guide
from hanoi.solver.traps import trap_cost

# For each, the most moves that 3, 4, 5… discs are asked for.
_CYCLE = (
    (CLASSIC, (0, 12, 24, 48)),
    (FOUR_PEGS, (0, 0, 10, 14, 19)),
    (LINE, (16, 48)),
    (CIRCLE, (12, 34)),
)
_FIRST_MOVES, _MOST_MOVES = 7, 64
_STARTS_TRIED = 48


@lru_cache(maxsize=64)
def rung_puzzle(rung: int) -> Puzzle:
    """A move longer with each rung, up to a limit. Any change here changes every rung."""
    dice, (rules, reach) = Dice(rung), _CYCLE[(rung - 1) % len(_CYCLE)]
    moves = min(_FIRST_MOVES + rung - 1, _MOST_MOVES)
    discs = 3 + sum(moves > most for most in reach)
    guide = new_guide(scramble(rules, discs, dice))  # one goal, so that one search serves
    goal = guide.puzzle.goal
    starts = (scramble(rules, discs, dice).start for _ in range(_STARTS_TRIED))

    def misfit(puzzle: Puzzle) -> int:
        """A wrong natural move is worth two moves of length."""
        return abs(guide.distance(puzzle.start) - moves) + 2 * (not trap_cost(guide, puzzle.start))

    return min((Puzzle(rules, start, goal) for start in starts), key=misfit)
