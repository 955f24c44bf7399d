"""Players and their names."""

import unicodedata
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from itertools import count
from typing import NamedTuple, Protocol, Self, TypeVar

from hanoi.printable import printable
from hanoi.rules.variants import CLASSIC

MAX_PLAYERS = 40
MAX_NAME_LENGTH = 40
MAX_TWINS = 99
MAX_GAME_DISCS = CLASSIC.game_discs
CLASSIC_DISCS = 10


class Entrant(NamedTuple):
    """A player on the set-up screen. Without `discs` of their own, they play everyone's."""

    name: str
    discs: int | None = None
    twin: int = 1
    learner: bool = False
    absent: bool = False
    pupil_id: str | None = None  # from a class list
    id: int | None = None  # in the match that is being edited

    def seated(self, number: int, discs: int) -> "Player":
        marks = self.twin, self.learner, self.absent, self.pupil_id
        return Player(number, self.name, self.discs or discs, *marks)

    @property
    def label(self) -> str:
        return twin_label(self.name, self.twin)


class Player(NamedTuple):
    """Two players may share a name: a match tells them apart by `id`, and people by `twin`."""

    id: int
    name: str
    discs: int
    twin: int = 1
    learner: bool = False
    absent: bool = False
    pupil_id: str | None = None

    @property
    def label(self) -> str:
        return twin_label(self.name, self.twin)


class _HasName(Protocol):
    """An entrant, a player or a result."""

    @property
    def name(self) -> str: ...
    @property
    def twin(self) -> int: ...
    def _replace(self, *, name: str = ..., twin: int = ...) -> Self: ...


_Named = TypeVar("_Named", bound=_HasName)


class NameFault(StrEnum):
    EMPTY = auto()
    TOO_LONG = auto()


def twin_label(name: str, twin: int) -> str:
    return name if twin == 1 else f"{name} ({twin})"


def numbered(players: Iterable[_Named]) -> list[_Named]:
    """Whoever has the name and number of an earlier player gets the lowest number that is free."""
    players = list(players)
    claimed = {(name_key(player.name), player.twin) for player in players}
    seen: set[tuple[str, int]] = set()
    for index, player in enumerate(players):
        key, twin = name_key(player.name), player.twin
        if (key, twin) in seen:
            twin = next(n for n in count(2) if (key, n) not in claimed | seen)
            players[index] = player._replace(twin=twin)
        seen.add((key, twin))
    return players


def seated(entrants: Iterable[Entrant], discs: int) -> list[Player]:
    return [entrant.seated(number, discs) for number, entrant in enumerate(numbered(entrants))]


def entrants_of(players: Iterable[Player], discs: int) -> list[Entrant]:
    """`discs` is everyone's size; only a player with another has their own."""
    entrants = (Entrant(**player._asdict()) for player in players)
    return [e._replace(discs=None) if e.discs == discs else e for e in entrants]


def newcomers(players: Sequence[Player], entrants: Sequence[Entrant]) -> list[Entrant]:
    """Who was added to the list that a match began with. A wholly other list has none."""
    new = [e._replace(id=None) for e in entrants if not any(goes_by(p, e.label) for p in players)]
    return new[: MAX_PLAYERS - len(players)] if len(new) < len(entrants) else []


def goes_by(one: _HasName, label: str) -> bool:
    return name_key(twin_label(one.name, one.twin)) == name_key(label)


def renamed(named: Iterable[_Named], label: str, name: str, twin: int = 1) -> list[_Named]:
    return [one._replace(name=name, twin=twin) if goes_by(one, label) else one for one in named]


def clean_name(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", printable(text)).split())


def name_fault(name: str) -> NameFault | None:
    """Why a cleaned name cannot be used, if it cannot."""
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        return NameFault.EMPTY
    return NameFault.TOO_LONG if len(name) > MAX_NAME_LENGTH else None


def name_key(name: str) -> str:
    """The ranking knows people only by name; capitals and spacing make no new person."""
    return clean_name(name).casefold()


def shown_name(name: str) -> str:
    """A stored name, which may hold anything, as it is displayed."""
    name = clean_name(name[: 8 * MAX_NAME_LENGTH])
    if len(name) > MAX_NAME_LENGTH:
        name = name[: MAX_NAME_LENGTH - 1] + "…"
    return "?" if name_fault(name) else name
