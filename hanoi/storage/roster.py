"""A class list on disk."""

from pathlib import Path

from hanoi.formats import class_list
from hanoi.formats.decoding import decode
from hanoi.storage import files


def read_roster(path: Path, name_column: str | None = None) -> class_list.ClassList:
    text = decode(files.read_bytes(path, class_list.MAX_BYTES))
    return class_list.parse(text, path.name, name_column)
