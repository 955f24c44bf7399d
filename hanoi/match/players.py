"""Players and their names."""

import re
import unicodedata
from typing import NamedTuple

MAX_PLAYERS = 40
MAX_NAME_LENGTH = 40
MAX_GAME_DISCS = 12
CLASSIC_DISCS = 10

# Persian and Indian names are spelled with these two invisible characters.
_JOINERS = "\u200c\u200d"
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


class Player(NamedTuple):
    """Two players may share a name, so a match tells them apart by `id`."""

    id: int
    name: str
    discs: int


def printable(text: str) -> str:
    """Text that is safe on a terminal and in a font: no control or direction characters."""
    if text.isprintable():
        return text
    return "".join(
        " " if char.isspace() else char
        for char in _COLOUR_CODE.sub("", text)
        if char.isspace()
        or char in _JOINERS
        or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )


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
