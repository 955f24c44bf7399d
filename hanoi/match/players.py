"""Players and their names."""

import unicodedata
from typing import NamedTuple

from hanoi.printable import printable
from hanoi.rules.variants import CLASSIC

MAX_PLAYERS = 40
MAX_NAME_LENGTH = 40
MAX_GAME_DISCS = CLASSIC.game_discs
CLASSIC_DISCS = 10


class Player(NamedTuple):
    """Two players may share a name, so a match tells them apart by `id`."""

    id: int
    name: str
    discs: int


def clean_name(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", printable(text)).split())


def name_fault(name: str) -> str | None:
    """Why a cleaned name cannot be used, if it cannot."""
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        return "empty"
    return "too_long" if len(name) > MAX_NAME_LENGTH else None


def name_key(name: str) -> str:
    """The ranking knows people only by name; capitals and spacing make no new person."""
    return clean_name(name).casefold()


def shown_name(name: str) -> str:
    """A stored name, which may hold anything, as it is displayed."""
    name = clean_name(name[: 8 * MAX_NAME_LENGTH])
    if len(name) > MAX_NAME_LENGTH:
        name = name[: MAX_NAME_LENGTH - 1] + "…"
    return "?" if name_fault(name) else name
