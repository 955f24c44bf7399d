"""The classes that this computer owns. All that it keeps of one is in a folder named by its id."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from hanoi.formats import json_text, records
from hanoi.people.book import Book
from hanoi.storage import files, paths
from hanoi.storage.lab.folder import is_notice
from hanoi.text.message import Problem

RECORD = "class.json"
_LONGEST_STEM = 40


class Owned(Struct, frozen=True):
    id: records.Id
    file: str  # in the classes' own folder unless it is absolute, so that the folder can be moved
    secret: records.Key
    notice: str | None = None  # while it is shared in a lab
    taking_in: bool = False  # until a released class's file has made way for its notice

    @property
    def path(self) -> Path:
        return paths.classes_folder() / self.file

    @property
    def folder(self) -> Path:
        return paths.classes_folder() / self.id

    @property
    def is_elsewhere(self) -> bool:
        return os.path.isabs(self.file)

    @property
    def is_there(self) -> bool:
        """Her other computer may have taken the file in, and left a notice."""
        return os.path.exists(self.path) and not is_notice(self.path)

    def at(self, path: Path) -> "Owned":
        is_own = paths.resolved(path.parent) == paths.resolved(paths.classes_folder())
        return replace(self, file=path.name if is_own else str(path))

    def save(self) -> "Owned":
        """Raises Problem."""
        with suppress(OSError):  # the write then says what is wrong
            self.folder.mkdir(parents=True, exist_ok=True)
            self.folder.chmod(0o700)
        fields = {"version": 1, **to_builtins(self)}
        files.write_atomically(self.folder / RECORD, f"{json_text.dumps(fields)}\n".encode())
        return self


def new_owned(class_id: str, path: Path) -> Owned:
    return Owned(class_id, "", os.urandom(32).hex()).at(path)


def owned_by_id(class_id: str | None) -> Owned | None:
    """Raises Problem for a record that is damaged, since a new key would cut the lab off."""
    record = paths.classes_folder() / str(class_id) / RECORD
    if not (class_id and record.exists()):
        return None
    try:
        return records.read(json.loads(files.read_bytes(record, 1 << 20)), Owned)
    except (ValueError, RecursionError):
        raise Problem("class.no_key", path=record) from None


def owned_classes() -> list[Owned]:
    found = []
    for record in sorted(paths.classes_folder().glob(f"*/{RECORD}")):
        with suppress(Problem):
            found.append(owned_by_id(record.parent.name))
    return [*filter(None, found)]


def owned_at(path: Path) -> Owned | None:
    """By its file or its notice. No drive is asked, so this never waits."""

    def plain(name: str | Path) -> str:
        return os.path.normcase(os.path.abspath(name))

    by_path = {
        plain(name): one for one in owned_classes() for name in (one.notice or one.path, one.path)
    }
    return by_path.get(plain(path))


def claim(path: Path, book: Book, *, only_if_known: bool = False) -> Owned | None:
    """Makes the class in that file this computer's, or follows it if the file was moved by hand.

    None for what is no class, and for a second file of one. Raises Problem.
    """
    if not (owned := owned_by_id(book.id)):
        return new_owned(book.id, path).save() if book.id and not only_if_known else None
    if paths.resolved(owned.path) == paths.resolved(path):
        return owned
    return None if owned.is_there else owned.at(path).save()


def name_of(book: Book, path: Path) -> str:
    return book.name or path.stem.removeprefix("Hanoi ")


def file_stem(first: str, name: str) -> str:
    """Of what any system allows."""
    return " ".join([first, *re.findall(r"[\w-]+", name[:_LONGEST_STEM])])
