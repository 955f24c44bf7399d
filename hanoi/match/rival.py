"""Whom a turn is played against, and how far along they were at each second."""

from bisect import bisect_right
from typing import NamedTuple

from hanoi.match.result import Result, to_moments
from hanoi.rules.game import peg_pairs
from hanoi.solver.guide import guide_for, minimum_of

_SECONDS_A_MOVE = 1.5  # for a result with no time at all


class Rival(NamedTuple):
    turn: Result
    holds_record: bool

    @property
    def seconds(self) -> float | None:
        """Only when time is the one way left to beat them."""
        return None if self.turn.extra or self.turn.team else self.turn.seconds


class Pace(NamedTuple):
    """How far along a turn was, from 0 to 1, after each of its moves."""

    moments: list[float]
    shares: list[float]
    even: bool = False

    def at(self, seconds: float) -> float:
        if self.even:
            return min(1.0, seconds / max(self.moments[-1], 0.1))
        done = bisect_right(self.moments, seconds)
        return self.shares[done - 1] if done and seconds else 0.0


def progress(distance: int, minimum: int) -> float:
    return max(0.0, 1 - distance / minimum)


def pace_of(turn: Result) -> Pace:
    """Measures every position of the turn, so it belongs on another thread."""
    guide, moments = guide_for(turn.puzzle), to_moments(turn.move_seconds, turn.moves)
    if not (moments and turn.replay and guide.measures) or turn.replay_fault:
        seconds = _SECONDS_A_MOVE * turn.moves if turn.seconds is None else turn.seconds
        return Pace([seconds], [1.0], even=True)
    towers, shares, minimum = turn.puzzle.start, [], minimum_of(turn.puzzle)
    for source, target in peg_pairs(turn.replay):
        towers = towers.after(source, target)
        shares.append(progress(guide.distance(towers), minimum))
    return Pace(moments, shares)
