"""The ways of playing, each a small policy that the referee follows."""

from typing import NamedTuple

from hanoi.match.match import Terms


class Policy(NamedTuple):
    boards: int = 1  # how many sit down at once
    countdown: float = 0  # seconds, which then start the clocks; without it, the first lift does
    repeat_seconds: float = 0  # for this long, asking again confirms a costly request
    has_podium: bool = True


IN_TURNS = Policy()
# A question on the screen would stop both players.
SIDE_BY_SIDE = Policy(boards=2, countdown=3, repeat_seconds=3)
ALONE = Policy(has_podium=False)


def policy_for(terms: Terms, players: int) -> Policy:
    """Side by side, the odd player out plays in the ordinary way."""
    if terms.alone:
        return ALONE
    return SIDE_BY_SIDE if terms.side_by_side and players > 1 else IN_TURNS
