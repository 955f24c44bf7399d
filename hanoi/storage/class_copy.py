"""One file with all of a class, to carry to the teacher's other computer and back."""

import json
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from hanoi.formats import book_json, json_text, legacy, ranking_json, records
from hanoi.homework.work import Homework
from hanoi.people.book import Book
from hanoi.storage import files, paths
from hanoi.storage.homework import Columns
from hanoi.storage.owned import Owned, file_stem, name_of, new_owned, owned_classes
from hanoi.text.message import Problem

SUFFIX = ".hanoi"
_VERSION = 2


class _Copy(Struct):
    version: int
    ranking: str  # the text of the class's file
    homework: tuple[Homework, ...]
    secret: records.Key
    notice: str | None


class Opened(NamedTuple):
    owned: Owned
    book: Book
    homework: Columns


def save(owned: Owned, homework: Columns, path: Path) -> None:
    """It holds the key, so it may not lie where pupils look. Raises Problem."""
    labs = (Path(one.notice).parent for one in owned_classes() if one.notice)
    if any(lab in (*path.parents, *paths.resolved(path).parents) for lab in labs):
        raise Problem("copy.in_lab")
    text = ranking_json.decoded(
        files.read_bytes(owned.path, ranking_json.MAX_BYTES), path, None
    ).text
    copy = _Copy(_VERSION, text, homework, owned.secret, owned.notice)
    files.write_atomically(path, f"{json_text.dumps(to_builtins(copy))}\n".encode())


def bring_in(path: Path) -> Opened:
    """A class that is new here is set up. It has yet to be joined with the copy. Raises Problem."""
    try:
        fields = records.read(json.loads(files.read_bytes(path, ranking_json.MAX_BYTES)), dict)
        if (version := records.read(fields.get("version"), int)) > _VERSION:
            raise Problem("file.newer", path=path, version=version)
        copy = records.read(fields if version == _VERSION else legacy.homework(fields), _Copy)
    except (ValueError, RecursionError):
        raise Problem("copy.unsound", path=path.name) from None
    book = book_json.to_book(document := ranking_json.parse(copy.ranking, path))[0]
    if document.damaged or not book.id:
        raise Problem("copy.unsound", path=path.name)
    owned = next((one for one in owned_classes() if one.id == book.id), None)
    if not (owned and owned.is_there):
        file = file_for(name_of(book, path), book.id)
        if not file.exists():
            files.write_atomically(file, copy.ranking.encode(errors="replace"), make_folder=True)
        notice = (owned and owned.notice) or copy.notice
        owned = replace(owned.at(file) if owned else new_owned(book.id, file), notice=notice)
    if not owned.notice or owned.notice == copy.notice:  # else pupils have joined under our key
        owned = replace(owned, secret=copy.secret)
    return Opened(owned.save(), book, copy.homework)


def file_for(name: str, class_id: str) -> Path:
    """In the classes' own folder. One that a kill left of the same class is used again."""

    def is_another(path: Path) -> bool:
        return path.exists() and class_id.encode() not in files.read_if_there(path, 1 << 30)

    stem = file_stem("Hanoi", name)
    return files.free_path(paths.classes_folder(), stem, ".json", " ({})", is_another)
