"""Carries a rename in the ranking over to what is kept in the user's own folders."""

from hanoi.match import lineup
from hanoi.match.looks import with_look
from hanoi.match.players import name_key, numbered
from hanoi.storage.stores import Stores
from hanoi.storage.turn_recording import new_id


def rename_privately(stores: Stores, old: str, new: str) -> None:
    for saved in stores.every_match():
        if (match := saved.match) and any(
            name_key(p.label) == name_key(old) for p in match.players
        ):
            entrants = lineup.renamed(lineup.entrants_of(match.players, match.discs), old, new)
            match.set_players(lineup.players_from(match, entrants, match.discs), new_id())
            saved.save()
    settings = stores.settings.current
    stores.settings.change(players=tuple(numbered(lineup.renamed(settings.players, old, new))))
    if name_key(settings.solo_name or "") == name_key(old):
        stores.settings.change(solo_name=new)
    if (look := settings.looks.get(name_key(old))) and name_key(new) not in settings.looks:
        stores.settings.change(looks=with_look(new, look, settings.looks))
