"""The files of a teacher's classes: making one, and moving it to a shared folder."""

import os
import re
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from hanoi.people.class_changes import Enrol, NameClass, SetPin
from hanoi.people.who import Name
from hanoi.storage import files, paths
from hanoi.storage.people import new_id
from hanoi.storage.ranking import backups
from hanoi.storage.ranking.locked_file import LockedFile
from hanoi.storage.stores import Stores
from hanoi.text.message import Problem

_LONGEST_STEM = 40


def own_folder() -> Path:
    return paths.data_folder().absolute() / "classes"


def class_file(path: Path) -> Path | None:
    """None for a file of any other kind. Raises Problem for a class that was deleted."""
    if not path.name.lower().endswith((".json", ".json.lock")):
        return None
    try:
        book = LockedFile(path := backups.original_of(path.absolute())).read().book
    except Problem:  # reading it as a list then says what it is
        return None
    if book.was_deleted:
        raise Problem("class.was_deleted", path=path.name)
    return path if book.is_class else None


def on_desk(home: Stores) -> list[Stores]:
    """With the window's own ranking, if that is a class."""
    rooms = [home.room(Path(name)) for name in home.settings.current.classes]
    return [*dict.fromkeys([home] * home.people.book.is_class + rooms)]


def put_on_desk(home: Stores, path: Path) -> Stores:
    if (room := home.room(path)) not in on_desk(home):
        home.settings.include("classes", room.named, on=True)
    return room


def leave(room: Stores) -> None:
    """Pupils no longer play for it here. Unless it is the teacher's, its names go too."""
    home = room.home
    if room is home or room in on_desk(home) or paths.homework_path(room.named).exists():
        home.settings.include("joined", room.named, on=False)
    else:
        home.purge(room)


def create(
    home: Stores, name: str, pupils: Sequence[Name], pin: str | None, then: Callable[[Stores], None]
) -> None:
    with suppress(OSError):  # the write then says what is wrong
        own_folder().mkdir(parents=True, exist_ok=True)
    path, changes = _free_path(own_folder(), name), (SetPin(pin), Enrol(pupils, new_id()))
    home.room(path).ranking.submit(
        NameClass(name), *changes, then=lambda: then(put_on_desk(home, path))
    )


def share(room: Stores, folder: Path, then: Callable[[Stores], None]) -> None:
    """The old file goes only once the new one is whole."""
    home, old = room.home, room.named
    new = _free_path(folder, room.people.book.name or old.stem)

    def follow() -> None:
        home.close_room(room)
        with suppress(OSError):
            os.rename(paths.private_folders(old)[0], paths.private_folders(new)[0])
        for backup in backups.listed(old, "backup|damaged"):
            with suppress(OSError):
                shutil.move(backup.path, folder / backup.path.name.replace(old.stem, new.stem, 1))
        files.remove(old)
        files.remove(Path(f"{old}.lock"))
        for field in ("classes", "joined"):
            if str(old) in getattr(home.settings.current, field):
                home.settings.include(field, new, on=True)
                home.settings.include(field, old, on=False)
        then(home.room(new))

    room.ranking.copy_to(new, follow)


def name_of(room: Stores) -> str:
    return room.people.book.name or room.named.stem.removeprefix("Hanoi ")


def file_stem(first: str, name: str) -> str:
    """Of what any system allows."""
    return " ".join([first, *re.findall(r"[\w-]+", name[:_LONGEST_STEM])])


def _free_path(folder: Path, name: str) -> Path:
    return files.free_path(folder, file_stem("Hanoi", name), ".json", " ({})")
