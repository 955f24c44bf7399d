"""Whom a turn is played against: the round's leader or, until there is one, the record."""

from bisect import bisect_right
from typing import NamedTuple

from hanoi.match import placing
from hanoi.match.match import Match, Way
from hanoi.match.ranking import Ranking
from hanoi.match.relay import best_of
from hanoi.match.result import Result, table_of, to_moments
from hanoi.rules.game import peg_pairs
from hanoi.solver.guide import guide_for, minimum_of

_SECONDS_A_MOVE = 1.5  # for a result with no time at all


class Rival(NamedTuple):
    turn: Result
    holds_record: bool
    alike: bool = True  # their moves compare with the player's as they are

    @property
    def seconds(self) -> float | None:
        """Only when time is the one way left to beat them."""
        return self.turn.seconds if self.alike and not (self.turn.extra or self.turn.team) else None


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


def rival_of(match: Match, ranking: Ranking | None) -> Rival | None:
    puzzle = match.seats[0].turn.puzzle
    if match.terms.way == Way.BID:
        return None
    if match.terms.way == Way.RELAY:
        best = best_of(match.present, puzzle, ranking.turns if ranking else ())
        return Rival(best, holds_record=True) if best else None
    if clean := {who: result for who, result in match.results.items() if result.clean}:
        leader = placing.placed(clean)[0].result
        alike = minimum_of(leader.puzzle) == minimum_of(puzzle) and leader.spare is None
        return Rival(leader, holds_record=False, alike=alike)
    record = ranking and ranking.record(table_of(puzzle, match.choice.mode))
    return Rival(record, holds_record=True) if record else None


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
