"""Records a turn that is over, exactly once wherever a kill falls."""

import os
import time

from hanoi.match.endings import UNAIDED
from hanoi.match.ranking import Result
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.saved_match import SavedMatch


def new_id() -> str:
    return os.urandom(8).hex()


def record_turn(saved: SavedMatch, ranking: LiveRanking) -> Result | None:
    """Does nothing unless the match has a turn that is over but not closed.

    The turn is first saved in that state, so the next start would record it again. That is
    harmless, because the result keeps the turn's id.
    """
    match, result = saved.match, None
    if match is None or match.closed or not match.turn.over:
        return None
    match.turn.seconds = round(match.turn.seconds, 2)  # once, so that round and ranking agree
    if match.turn.ending == UNAIDED:
        saved.save(wait=True)
        result = match.result(int(time.time()))
        ranking.keep(result)
    match.close_turn()
    saved.save()
    return result
