"""Records a turn that is over, exactly once wherever a kill falls."""

import os
import time

from hanoi.match.result import Result
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.saved_match import SavedMatch


def new_id() -> str:
    return os.urandom(8).hex()


def record_turn(saved: SavedMatch, ranking: LiveRanking) -> Result | None:
    """Records each turn of the match that is over but not closed, and returns the last.

    The turn is first saved in that state, so the next start would record it again. That is
    harmless, because the result keeps the turn's id.
    """
    match, result = saved.match, None
    for seat in match.seats if match else ():
        if match and seat.turn.over and not seat.closed:
            seat.turn.seconds = round(seat.turn.seconds, 2)  # once, so that round and ranking agree
            saved.save(wait=True)
            result = match.result(seat, int(time.time()))
            ranking.keep(result)
            match.close_turn(seat)
            saved.save()
    return result
