"""The files of a teacher's classes: making one, moving it to a shared folder, and deleting it."""

import os
import re
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from hanoi.formats import ranking_json
from hanoi.formats.group_json import Roll
from hanoi.formats.ranking_json import Document
from hanoi.match.players import Entrant
from hanoi.storage import files, paths
from hanoi.storage.ranking import backups, class_edits
from hanoi.storage.ranking.locked_file import LockedFile
from hanoi.storage.stores import Stores
from hanoi.text.message import Problem, message

_LONGEST_STEM = 40


def own_folder() -> Path:
    return paths.data_folder().absolute() / "classes"


def class_file(path: Path) -> Path | None:
    """None for a file of any other kind. Raises Problem for a class that was deleted."""
    if not path.name.lower().endswith((".json", ".json.lock")):
        return None
    try:
        group = Roll(LockedFile(path := backups.original_of(path.absolute())).read()).group
    except Problem:  # reading it as a list then says what it is
        return None
    if group.was_deleted:
        raise Problem("class.was_deleted", path=path.name)
    return path if group.is_class else None


def on_desk(home: Stores) -> list[Stores]:
    """With the window's own ranking, if that is a class."""
    rooms = [home.room(Path(name)) for name in home.settings.current.classes]
    return [*dict.fromkeys([home] * home.people.group.is_class + rooms)]


def put_on_desk(home: Stores, path: Path) -> Stores:
    if (room := home.room(path)) not in on_desk(home):
        home.settings.list_class("classes", room.named, on=True)
    return room


def leave(room: Stores) -> None:
    """Pupils no longer play for it here. Unless it is the teacher's, its names go too."""
    home = room.home
    if room is home or room in on_desk(home) or paths.homework_path(room.named).exists():
        home.settings.list_class("joined", room.named, on=False)
    else:
        home.purge(room)


def create(
    home: Stores,
    pupils: Sequence[Entrant],
    fields: dict[str, str | None],
    then: Callable[[Stores], None],
) -> None:
    """`fields` are its name and its PIN."""
    with suppress(OSError):  # the write then says what is wrong
        own_folder().mkdir(parents=True, exist_ok=True)
    path = _free_path(own_folder(), fields["name"] or "")

    def fill(document: Document) -> int:
        return class_edits.note(fields, document) + class_edits.enrol(pupils, document)

    home.room(path).ranking.edit(fill, lambda: then(put_on_desk(home, path)), backup=False)


def share(room: Stores, folder: Path, then: Callable[[Stores], None]) -> None:
    """The old file goes only once the new one is whole."""
    home, old = room.home, room.named
    new = _free_path(folder, room.people.group.name or old.stem)

    def copy(document: Document) -> int:
        files.write_atomically(new, ranking_json.serialise(document, new), shared=True)
        return 0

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
                home.settings.list_class(field, new, on=True)
                home.settings.list_class(field, old, on=False)
        then(home.room(new))

    room.ranking.edit(copy, follow, backup=False)


def delete(room: Stores) -> None:
    """A room is purged once no scene is in it."""
    group, name = room.people.group, name_of(room)

    def follow() -> None:
        if room is room.home:
            labels = {person.label for person in group.people.values()}
            room.erase_privately(lambda one: group.find(one) is not None, labels)
        room.home.notices.append(message("class.deleted", name=name))

    erase = partial(class_edits.delete, room.ranking.path)
    room.ranking.edit(erase, follow, failure="class.not_deleted", backup=False)


def name_of(room: Stores) -> str:
    return room.people.group.name or room.named.stem.removeprefix("Hanoi ")


def file_stem(first: str, name: str) -> str:
    """Of what any system allows."""
    return " ".join([first, *re.findall(r"[\w-]+", name[:_LONGEST_STEM])])


def _free_path(folder: Path, name: str) -> Path:
    return files.free_path(folder, file_stem("Hanoi", name), ".json", " ({})")
