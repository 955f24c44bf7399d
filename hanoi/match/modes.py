"""The ways of playing, each a small policy that the referee follows."""

from typing import NamedTuple

from hanoi.match.match import Terms, Way
from hanoi.match.result import Mode


class Policy(NamedTuple):
    boards: int = 1  # how many sit down at once
    # Seconds from all being ready until the clocks start. Without it, the first lift starts them.
    countdown: float = 0
    repeat_seconds: float = 0  # for this long, asking again confirms a costly request
    has_podium: bool = True
    sells_hints: bool = True  # beyond the free ones
    mode: Mode | None = None  # of its results, in place of their puzzle's


IN_TURNS = Policy()
# A question on the screen would stop both players.
SIDE_BY_SIDE = Policy(boards=2, countdown=3, repeat_seconds=3)
ALONE = Policy(has_podium=False)
CALLED = Policy(sells_hints=False, mode=Mode.BID)
RELAY = Policy(mode=Mode.RELAY)


def policy_for(terms: Terms, players: int) -> Policy:
    """Side by side, the odd player out plays in the ordinary way."""
    if terms.alone:
        return ALONE
    match terms.way:
        case Way.BID:
            return CALLED
        case Way.RELAY:
            return RELAY
        case Way.TURNS:
            return SIDE_BY_SIDE if terms.side_by_side and players > 1 else IN_TURNS
