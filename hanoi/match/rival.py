"""Whom a turn is played against: the round's leader or, until there is one, the record."""

from bisect import bisect_right
from typing import NamedTuple

from hanoi.match import placing
from hanoi.match.match import Match
from hanoi.match.ranking import Ranking
from hanoi.match.result import Result, table_of, to_moments
from hanoi.rules.game import peg_pairs
from hanoi.solver.guide import guide_for, minimum_of

_SECONDS_A_MOVE = 1.5  # for a result with no time at all


class Rival(NamedTuple):
    moves: int  # on the current player's puzzle
    seconds: float | None  # only when time is the one way left to beat them
    turn: Result
    holds_record: bool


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
    minimum = minimum_of(puzzle)
    if clean := {who: result for who, result in match.results.items() if result.clean}:
        leader = placing.placed(clean)[0].result
        level = len({match.dealt_to(player)[1] for player in match.present}) == 1
        seconds = leader.seconds if level and not leader.extra else None
        return Rival(minimum + leader.extra, seconds, leader, holds_record=False)
    if ranking and (record := ranking.record(table_of(puzzle, match.choice.mode))):
        seconds = record.seconds if record.moves == minimum else None
        return Rival(record.moves, seconds, record, holds_record=True)
    return None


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
