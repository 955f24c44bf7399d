"""Players and their names."""

import unicodedata
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from functools import lru_cache
from itertools import count
from typing import NamedTuple, Protocol, Self, TypeVar

from hanoi.printable import printable
from hanoi.rules.variants import CLASSIC

MAX_PLAYERS = 40
MAX_NAME_LENGTH = 80
_SHOWN_LENGTH = 40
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
    person: str | None = None  # their id in the group, once that is known
    guest: bool = False
    spare: int | None = None  # moves in a fair match, if they are set by hand

    def seated(self, number: int, discs: int) -> "Player":
        marks = self.twin, self.learner, self.absent, self.pupil_id, self.person, self.guest
        return Player(number, self.name, self.discs or discs, *marks, self.spare)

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
    person: str | None = None
    guest: bool = False
    spare: int | None = None  # moves in a fair match, if they are set by hand

    @property
    def label(self) -> str:
        return twin_label(self.name, self.twin)


class Named(Protocol):
    """An entrant, a player or a result."""

    @property
    def name(self) -> str: ...
    @property
    def twin(self) -> int: ...
    @property
    def pupil_id(self) -> str | None: ...
    @property
    def person(self) -> str | None: ...
    @property
    def guest(self) -> bool: ...
    def _replace(
        self,
        *,
        name: str = ...,
        twin: int = ...,
        pupil_id: str | None = ...,
        person: str | None = ...,
    ) -> Self: ...


_Named = TypeVar("_Named", bound=Named)
Signature = tuple[str, str | int]


class NameFault(StrEnum):
    EMPTY = auto()
    TOO_LONG = auto()


def twin_label(name: str, twin: int) -> str:
    return name if twin == 1 else f"{name} ({twin})"


def signature(one: Named) -> Signature:
    """Two pupils with one name stay two, by their class list's id or else by their number."""
    return name_key(one.name), one.pupil_id or one.twin


def identity(one: Named) -> str | Signature:
    return one.person or signature(one)


def called(one: _Named, other: Named) -> _Named:
    """With all that says who the other is."""
    return one._replace(
        name=other.name, twin=other.twin, pupil_id=other.pupil_id, person=other.person
    )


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
    entrants = [entrant for entrant in entrants if not entrant.absent]
    new = [e._replace(id=None) for e in entrants if not any(goes_by(p, e.label) for p in players)]
    return new[: MAX_PLAYERS - len(players)] if len(new) < len(entrants) else []


def goes_by(one: Named, label: str) -> bool:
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


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Capitals and spacing make no new person."""
    return clean_name(name).casefold()


def whole_name(name: str) -> str:
    """A stored name, which may hold anything, as the game goes by it."""
    return shown_name(name, MAX_NAME_LENGTH)


def shown_name(name: str, longest: int = _SHOWN_LENGTH) -> str:
    """The same, shortened for a sentence or a terminal."""
    name = clean_name(name[: 8 * MAX_NAME_LENGTH])
    if len(name) > longest:
        name = name[: longest - 1] + "…"
    return "?" if name_fault(name) else name
