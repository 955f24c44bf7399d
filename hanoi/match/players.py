"""Players, and the names that they are given."""

import unicodedata
from collections.abc import Iterable
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from hanoi.printable import printable
from hanoi.rules.variants import CLASSIC

MAX_PLAYERS = 40
MAX_NAME_LENGTH = 80
_SHOWN_LENGTH = 40
MAX_GAME_DISCS = CLASSIC.game_discs
CLASSIC_DISCS = 10


class Guest(NamedTuple):
    """Plays and ranks, but is nobody in the group."""

    name: str


# A person's id, or a guest.
Who = str | Guest


class Entrant(NamedTuple):
    """A player on the set-up screen. Without `discs` of their own, they play everyone's."""

    who: Who
    discs: int | None = None
    learner: bool = False
    absent: bool = False
    spare: int | None = None  # moves in a fair match, if they are set by hand
    id: int | None = None  # in the match that is being edited

    def seated(self, number: int, discs: int) -> "Player":
        return Player(number, self.who, self.discs or discs, self.learner, self.absent, self.spare)


class Player(NamedTuple):
    id: int  # in the match, which keeps their scores under it
    who: Who
    discs: int
    learner: bool = False
    absent: bool = False
    spare: int | None = None


class NameFault(StrEnum):
    EMPTY = auto()
    TOO_LONG = auto()


def seated(entrants: Iterable[Entrant], discs: int) -> list[Player]:
    return [entrant.seated(number, discs) for number, entrant in enumerate(entrants)]


def entrants_of(players: Iterable[Player], discs: int) -> list[Entrant]:
    """`discs` is everyone's size; only a player with another has their own."""
    entrants = (Entrant(**player._asdict()) for player in players)
    return [e._replace(discs=None) if e.discs == discs else e for e in entrants]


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


@lru_cache(maxsize=4096)
def whole_name(name: str) -> str:
    """A stored name, which may hold anything, as the game goes by it."""
    return shown_name(name, MAX_NAME_LENGTH)


def shown_name(name: str, longest: int = _SHOWN_LENGTH) -> str:
    """The same, shortened for a sentence or a terminal."""
    name = clean_name(name[: 8 * MAX_NAME_LENGTH])
    if len(name) > longest:
        name = name[: longest - 1] + "…"
    return "?" if name_fault(name) else name
