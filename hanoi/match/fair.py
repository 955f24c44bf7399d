"""Spare moves: a handicap from a player's own history."""

from collections.abc import Sequence
from itertools import islice

from hanoi.match.result import NOT_OWN_PLAY, Result
from hanoi.solver.guide import minimum_of

MOST_SPARE = 999  # that can be set by hand
_FINISHES, _MOST_WASTE = 20, 2
# With the whole mean, the weakest of three wins half of the matches: their moves vary the most.
_SHARE = 0.8


def spare_rate(turns: Sequence[Result]) -> float:
    """Spare moves for each move of a puzzle's minimum. `turns` are the oldest first."""
    own = (turn for turn in reversed(turns) if turn.mode not in NOT_OWN_PLAY)
    last = islice((turn for turn in own if turn.clean and not turn.hinted), _FINISHES)
    waste = [min(turn.extra / minimum_of(turn.puzzle), _MOST_WASTE) for turn in last]
    return _SHARE * sum(waste) / len(waste) if waste else 0.0


def spare_moves(rate: float, minimum: int) -> int:
    return int(rate * minimum + 0.5)
