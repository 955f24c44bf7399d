"""Whom a turn is played against: the round's leader or, until there is one, the record."""

from typing import NamedTuple

from hanoi.match import placing
from hanoi.match.endings import UNAIDED
from hanoi.match.match import Match
from hanoi.match.players import shown_name
from hanoi.match.ranking import Ranking
from hanoi.solver.guide import minimum_of


class Rival(NamedTuple):
    name: str
    moves: int  # on the current player's puzzle
    seconds: float | None  # only when time is the one way left to beat them
    holds_record: bool


def rival_of(match: Match, ranking: Ranking | None) -> Rival | None:
    minimum = minimum_of(match.turn.puzzle)
    if unaided := [outcome for outcome in match.outcomes if outcome.ending == UNAIDED]:
        leader = placing.placed(unaided)[0].outcome
        timed = not leader.extra and match.time_counts
        return Rival(
            leader.player.label, minimum + leader.extra, leader.seconds if timed else None, False
        )
    if ranking and (record := ranking.record(match.table)):
        seconds = record.seconds if record.moves == minimum else None
        return Rival(shown_name(record.name), record.moves, seconds, True)
    return None
