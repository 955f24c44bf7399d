"""A class's marked homework, in the teacher's own folder: every pupil can read the class's file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from hanoi.formats import records
from hanoi.homework.work import Homework, Work
from hanoi.people.book import Book
from hanoi.storage import paths
from hanoi.storage.private_file import PrivateFile, PrivateWriter, SharedRecord

VERSION = 1
Columns = tuple[Homework, ...]


class HomeworkStore(SharedRecord[Columns]):
    def __init__(self, ranking: Path, writer: PrivateWriter) -> None:
        super().__init__(writer, PrivateFile(paths.homework_path(ranking), VERSION), ())

    def read(self) -> Columns | None:
        return self.file.read(_columns)

    def write(self, record: Columns) -> None:
        self.file.write({"homework": to_builtins(record)}) if record else self.file.remove()

    def put(self, column: Homework, work: Mapping[str, Work | None]) -> None:
        """Adds the column if it is new. None takes a pupil's work out."""

        def edit(columns: Columns) -> Columns:
            known = {each.id: each for each in columns}
            old = known.setdefault(column.id, replace(column, work={}))
            kept = {key: each for key, each in {**old.work, **work}.items() if each}
            return (*(known | {column.id: replace(old, work=kept)}).values(),)

        self.update(edit)

    def remove(self, column: Homework) -> None:
        self.update(lambda columns: tuple(each for each in columns if each.id != column.id))

    def tidy(self, book: Book) -> None:
        """Erases the work of those who were forgotten, here or on another machine."""
        for column in self.current:
            if book.was_deleted:
                self.remove(column)
            elif gone := [*filter(book.is_forgotten, column.work)]:
                self.put(column, dict.fromkeys(gone))


def homework_of(ranking: Path) -> Columns:
    """Raises Problem."""
    return PrivateFile(paths.homework_path(ranking), VERSION).read(_columns) or ()


def _columns(fields: dict[str, Any]) -> Columns:
    return records.read(fields.get("homework", ()), tuple[Homework, ...])
