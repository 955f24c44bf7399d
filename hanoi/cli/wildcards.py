"""Windows shells leave `*.txt` to the program."""

import glob
import os


def matching(word: str) -> list[str]:
    """The files that a word names, or else the word. Brackets are part of a name, as on Windows."""
    found = [] if os.path.exists(word) else sorted(glob.glob(word.replace("[", "[[]")))
    return found or [word]
