"""The dated copies beside a ranking: reading one, and erasing from all of them."""

import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from hanoi.formats import book_json, ranking_json
from hanoi.people.book import Book
from hanoi.people.changes import Forget, RemoveTurn, apply
from hanoi.storage import files
from hanoi.text.message import Problem


class Backup(NamedTuple):
    made: datetime
    number: int  # among those of one second
    path: Path


def original_of(path: Path) -> Path:
    """The ranking that a dated copy, or a lock, lies beside."""
    return path.with_name(re.sub(r"\.(backup|damaged)-[\d-]+(?=\.\w+$)|\.lock$", "", path.name))


def listed(ranking: Path, labels: str = "backup") -> list[Backup]:
    """The newest first. `labels` is a pattern."""
    stem, suffix, found = re.escape(ranking.stem), re.escape(ranking.suffix), []
    with suppress(OSError):
        for name in os.listdir(ranking.parent):
            if parts := re.fullmatch(rf"{stem}\.(?:{labels})-(\d+-\d+)(?:-(\d+))?{suffix}", name):
                with suppress(ValueError):
                    made = datetime.strptime(parts[1], files.DATED)
                    found.append(Backup(made, int(parts[2] or 1), ranking.with_name(name)))
    return sorted(found, reverse=True)


def book_in(copy: Path) -> Book:
    return book_json.to_book(_read(copy))[0]


def erase(ranking: Path, before: Book, after: Book) -> None:
    """Takes out of every copy whoever and whatever is no longer in the book."""
    lost = Book(*(person for key, person in before.people.items() if key not in after.people))
    turns = [RemoveTurn(key) for key in before.entries.keys() - after.entries.keys()]
    for copy in listed(ranking, "backup|damaged"):
        old, rest = book_json.to_book(document := _read(copy.path))
        theirs = (
            Forget(key)
            for key, person in old.people.items()
            if after.is_forgotten(key) or (not after.get(key) and lost.find(person.as_name))
        )
        new = apply(old, *theirs, *turns)
        # The broken part of a damaged copy may hold anything, so only what is whole is kept.
        if new != old or document.damaged or rest.unread:
            data = ranking_json.serialise(book_json.to_document(new, rest), copy.path)
            files.write_atomically(copy.path, data)


def _read(path: Path) -> ranking_json.Document:
    try:
        return ranking_json.read(files.read_bytes(path, ranking_json.MAX_BYTES), path)
    except MemoryError:
        raise Problem("file.no_memory", path=path) from None
