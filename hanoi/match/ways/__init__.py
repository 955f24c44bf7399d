"""The ways to play, a file each. Nothing outside this folder tests which one it is."""

from collections.abc import Sequence

from hanoi.match.match import Match, Terms, Way
from hanoi.match.players import Player
from hanoi.match.ways.alone import Alone
from hanoi.match.ways.bid import Bid
from hanoi.match.ways.party import Party
from hanoi.match.ways.relay import Relay
from hanoi.match.ways.side_by_side import SideBySide
from hanoi.match.ways.turns import Policy

POLICIES = {
    policy.way: policy for policy in (Policy(), SideBySide(), Bid(), Relay(), Party(), Alone())
}
OFFERED = tuple(way for way, policy in POLICIES.items() if not policy.solo)
PLAIN = tuple(way for way in OFFERED if way != Way.PARTY)  # which is made of them
# On the command line and in old files, side by side is a flag on turns.
WORDS = tuple(way for way in OFFERED if way != Way.SIDE_BY_SIDE)


def new_match(players: Sequence[Player], terms: Terms) -> Match:
    return Match(players, terms, policy_of)


def way_of(match: Match) -> Policy:
    """Of the whole match."""
    return POLICIES[match.terms.way]


def policy_of(match: Match) -> Policy:
    """Of this round."""
    return way_of(match).in_force(match)


def way_from(word: str | None, *, side_by_side: bool) -> str:
    return Way.SIDE_BY_SIDE if side_by_side and word in (None, Way.TURNS) else word or Way.TURNS
