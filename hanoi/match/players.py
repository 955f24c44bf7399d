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


class Age(StrEnum):
    LITTLE = auto()
    CHILD = auto()
    ADULT = auto()


class Entrant(NamedTuple):
    """A player on the set-up screen."""

    who: Who
    absent: bool = False
    id: int | None = None  # in the match that is being edited


class Player(NamedTuple):
    id: int  # in the match, which keeps their scores under it
    who: Who
    absent: bool = False
    age: Age = Age.ADULT  # as last known, which is all that a saved match has of a guest's


class NameFault(StrEnum):
    EMPTY = auto()
    TOO_LONG = auto()


def seated(entrants: Iterable[Entrant]) -> list[Player]:
    return [Player(number, one.who, one.absent) for number, one in enumerate(entrants)]


def entrants_of(players: Iterable[Player]) -> list[Entrant]:
    return [Entrant(player.who, player.absent, player.id) for player in players]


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
