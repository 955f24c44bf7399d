"""Records a turn that is over, exactly once wherever a kill falls."""

import os
import time

from hanoi.match.result import Result
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.saved_match import SavedMatch


def new_id() -> str:
    return os.urandom(8).hex()


def record_turn(saved: SavedMatch, ranking: LiveRanking) -> Result | None:
    """Does nothing unless the match has a turn that is over but not closed.

    The turn is first saved in that state, so the next start would record it again. That is
    harmless, because the result keeps the turn's id.
    """
    match = saved.match
    if match is None or match.closed or not match.turn.over:
        return None
    match.turn.seconds = round(match.turn.seconds, 2)  # once, so that round and ranking agree
    saved.save(wait=True)
    result = match.result(int(time.time()))
    ranking.keep(result)
    match.close_turn()
    saved.save()
    return result
