"""A match's players as a list that can be edited, and the way back."""

from collections.abc import Sequence
from itertools import count

from hanoi.match.match import Match
from hanoi.match.players import MAX_PLAYERS, Entrant, Player, name_key


def entrants_of(players: Sequence[Player], discs: int) -> tuple[Entrant, ...]:
    """`discs` is everyone's size; only a player with another has their own."""
    return tuple(
        Entrant(
            p.name,
            None if p.discs == discs else p.discs,
            p.twin,
            p.learner,
            p.absent,
            p.pupil_id,
            p.id,
        )
        for p in players
    )


def players_from(match: Match, entrants: Sequence[Entrant], discs: int) -> list[Player]:
    fresh = count(match.unused_id())
    return [e.seated(next(fresh) if e.id is None else e.id, discs) for e in entrants]


def newcomers(match: Match, entrants: Sequence[Entrant]) -> list[Entrant]:
    """Who was added to the list that the match began with. A wholly other list has none."""
    known = {name_key(player.label) for player in match.players}
    new = [e._replace(id=None) for e in entrants if name_key(e.label) not in known]
    return new[: MAX_PLAYERS - len(match.players)] if len(new) < len(entrants) else []


def renamed(players: Sequence[Entrant], old: str, new: str) -> tuple[Entrant, ...]:
    return tuple(
        player._replace(name=new, twin=1) if name_key(player.label) == name_key(old) else player
        for player in players
    )
