"""A class's marked homework, which never leaves the teacher's computer but in a saved copy."""

import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import to_builtins

from hanoi.formats import json_text, legacy, records
from hanoi.homework.work import Homework, Work, joined_homework
from hanoi.people.book import Book
from hanoi.storage.private_file import PrivateFile, PrivateWriter, SharedRecord

VERSION = 2
Columns = tuple[Homework, ...]


class HomeworkStore(SharedRecord[Columns]):
    def __init__(self, path: Path, writer: PrivateWriter) -> None:
        super().__init__(writer, PrivateFile(path, VERSION), ())

    def read(self) -> Columns | None:
        return self.file.read(_columns, legacy.homework)

    def write(self, record: Columns) -> None:
        self.file.write({"homework": to_builtins(record)})

    @property
    def text(self) -> str:
        """What its file should hold."""
        return json_text.dumps({"version": VERSION, "homework": to_builtins(self.current)})

    def put(self, column: Homework, work: Mapping[str, Work | None]) -> None:
        """Adds the column if it is new. None takes a pupil's work out."""
        now = time.time()

        def edit(columns: Columns) -> Columns:
            known = {each.id: each for each in columns}
            return (*(known | {column.id: known.get(column.id, column).edit(work, now)}).values(),)

        self.update(edit)

    def join(self, theirs: Columns) -> None:
        self.update(lambda ours: joined_homework(ours, theirs))

    def tidy(self, book: Book) -> bool:
        """Erases the work of those who were forgotten. Returns whether there was any."""
        before = self.current
        for column in before:
            if gone := [*filter(book.is_forgotten, column.work)]:
                self.put(column, dict.fromkeys(gone))
        return self.current is not before


def homework_in(path: Path) -> Columns:
    """Raises Problem."""
    return PrivateFile(path, VERSION).read(_columns, legacy.homework) or ()


def _columns(fields: dict[str, Any]) -> Columns:
    return records.read(fields.get("homework", ()), tuple[Homework, ...])
