"""Text made safe for a terminal and a font, or plain for matching."""

import re
import unicodedata

# Persian and Indian names are spelled with these two invisible characters.
_JOINERS = "\u200c\u200d"
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


def printable(text: str) -> str:
    """Without control or direction characters."""
    if text.isprintable():
        return text
    return "".join(
        " " if char.isspace() else char
        for char in _COLOUR_CODE.sub("", text)
        if char.isspace()
        or char in _JOINERS
        or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )


def folded(text: str) -> str:
    """Lower case and without accents, for matching words."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return text.lower()
