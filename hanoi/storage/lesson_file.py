"""The short program that the lesson shows, and that it can save for pupils."""

import os
from functools import cache
from itertools import count
from pathlib import Path

from platformdirs import user_documents_dir

from hanoi.resources import asset_path
from hanoi.storage import files

_NAMES = {"en": "towers.py", "es": "torres.py"}


def lesson_path(language: str) -> Path:
    return Path(asset_path("lesson", _NAMES[language]))


@cache
def function_lines(language: str) -> tuple[str, ...]:
    text = lesson_path(language).read_text(encoding="utf-8")
    return tuple(text[text.index("def hanoi") :].split("\n\n")[0].splitlines())


def save_for_pupils(language: str) -> Path:
    """Into the user's documents, and never over a file that someone has changed."""
    source = lesson_path(language)
    data, folder = source.read_bytes(), Path(os.environ.get("HANOI_HOME") or user_documents_dir())
    names = (f"{source.stem}-{n}.py" if n > 1 else source.name for n in count(1))
    path = next(
        path
        for path in (folder / name for name in names)
        if not path.exists()
        or (path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data)
    )
    files.write_atomically(path, data, make_folder=True)
    return path
