"""What a window does with a whole class: make it, share it, carry it, and delete it."""

import os
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from hanoi.formats import lab, ranking_json
from hanoi.people.class_changes import Enrol, NameClass
from hanoi.people.copies import JoinCopy
from hanoi.people.who import Name
from hanoi.storage import class_copy, files, paths
from hanoi.storage.lab import folder
from hanoi.storage.lab.teacher import Lab
from hanoi.storage.owned import (
    RECORD,
    Owned,
    claim,
    new_owned,
    owned_at,
    owned_by_id,
    owned_classes,
)
from hanoi.storage.pages import erase_feedback
from hanoi.storage.people import new_id
from hanoi.storage.ranking import backups
from hanoi.storage.ranking.locked_file import LockedFile
from hanoi.storage.stores import Room, Stores
from hanoi.storage.worker import Worker
from hanoi.text.message import Problem, message

_PATIENCE_SECONDS = 5  # with a lab's folder that is being left
_Value = TypeVar("_Value")


def class_meant_by(path: Path) -> Path:
    """On the teacher's computer a notice means its class, also after its folder was renamed."""
    if owned := owned_at(path):
        return owned.path
    with suppress(Problem):
        if (notice := lab.to_notice(folder.read(path))) and (owned := owned_by_id(notice.id)):
            is_away = owned.notice and not os.path.isdir(Path(owned.notice).parent)
            moved = is_away and folder.letterboxes(path, owned.id)  # and is no stray copy
            return (replace(owned, notice=str(path)).save() if moved else owned).path
    return path


def class_file(path: Path) -> Path | None:
    """A class or a notice. None for a file of any other kind."""
    if not path.name.lower().endswith((".json", ".json.lock")):
        return None
    path = class_meant_by(backups.original_of(path.absolute()))
    with suppress(Problem):  # reading it as a list then says what it is
        if folder.is_notice(path) or LockedFile(path).read().book.is_class:
            return path
    return None


def list_own(home: Stores) -> None:
    """The settings may have been lost, or the data folder moved."""
    listed = [home.room(name).named for name in home.settings.current.classes]
    for owned in owned_classes():
        if not owned.is_elsewhere and owned.path not in listed and owned.path.exists():
            home.settings.include("classes", owned.path, on=True)


def refuse_a_pupil(home: Stores, path: Path) -> None:
    """What a computer has joined is not its own desk."""
    joined = str(path) in home.settings.current.joined and not owned_at(path)
    if folder.is_notice(path) or (joined and str(path) not in home.settings.current.classes):
        raise Problem("lab.not_here", path=path.name)


def put_on_desk(home: Stores, path: Path) -> Room:
    if (room := home.room(path)) not in home.on_desk:
        home.settings.include("classes", room.named, on=True)
    return room


def take_off_desk(room: Room) -> None:
    for name in room.home.settings.current.classes:
        if room.home.room(name) is room:
            room.home.settings.include("classes", name, on=False)


def take_possession(room: Room, then: Callable[[Room], object]) -> None:
    """Of a class on the desk that goes by its path. A second file of one is joined to the first."""
    home, book = room.home, room.people.book

    def settle(owned: Owned | None) -> None:
        if owned and room is not home:
            home.close_room(room)
            for file in room.folder.glob("*.json") if room.folder != owned.folder else ():
                with suppress(OSError):
                    if not (owned.folder / file.name).exists():
                        file.rename(owned.folder / file.name)
        elif first := not owned and owned_by_id(book.id):
            take_off_desk(room)
            _join(home, class_copy.Opened(first, book, ()), then)
            return
        home.follow()
        then(home.room(room.named))

    if book.id:
        _errand(home, partial(claim, room.named, book), settle)
    else:
        room.ranking.submit(then=lambda: take_possession(room, then))


def create(home: Stores, name: str, pupils: Sequence[Name], then: Callable[[Room], object]) -> None:
    def make() -> Path:
        path = class_copy.file_for(name, class_id := new_id())
        new_owned(class_id, path).save()
        LockedFile(path).submit(NameClass(name, class_id), Enrol(pupils, new_id()))
        return path

    _errand(home, make, lambda path: then(put_on_desk(home, path)))


def leave(room: Room) -> None:
    """Pupils no longer play for it here. Unless it is the teacher's, its names go too."""
    home, is_hers = room.home, room.owned or room in room.home.on_desk
    for name in home.settings.current.joined:
        if home.room(name) is room:
            home.settings.include("joined", name, on=False)
    if not (is_hers or room is home or paths.homework_path(None, room.folder).exists()):
        home.close_room(room)
        for private in (room.folder, paths.folder_as_named(room.named)):
            shutil.rmtree(private, ignore_errors=True)


def share(room: Room, place: Path | None, then: Callable[[], object]) -> None:
    """In that folder, or nowhere. The old one is left afterwards, since it may hang."""
    file, old_lab = LockedFile(room.ranking.path), room.lab

    def switch() -> Owned:
        if place:
            return Lab(file).share(place.absolute())[0]
        assert room.owned
        replace(room.owned, notice=None).save()
        return room.owned

    def leave_folder(old: Owned) -> None:
        if old_lab:
            old_lab.worker.wait(_PATIENCE_SECONDS)  # or it could write the notice again
        Lab(file).leave(old)

    def follow(old: Owned) -> None:
        room.follow()
        _errand(room.home, partial(leave_folder, old), lambda _: room.ranking.refresh_soon())
        then()

    _errand(room.home, switch, follow)


def may_take_in(room: Room) -> bool:
    """A class that a release had moved to a lab's folder, on a desk that listed it then."""
    owned, settings, path = room.owned, room.home.settings.current, str(room.named)
    if not owned or owned.notice or not owned.is_elsewhere or room is room.home:
        return False
    # A pupil could list what they had joined, but would have no homework of it.
    return path in settings.shared_before and (
        path not in settings.joined or bool(room.homework.current)
    )


def take_in(room: Room, then: Callable[[Room], object]) -> None:
    """Until the record is saved the old file is the class. The next look leaves a notice there."""
    home, owned, old = room.home, room.owned, room.ranking.path
    assert owned
    new = class_copy.file_for(room.name, owned.id)

    def move() -> None:
        files.write_atomically(new, files.read_bytes(old, ranking_json.MAX_BYTES), make_folder=True)
        for backup in backups.listed(old, "backup|damaged"):
            data = files.read_bytes(backup.path, ranking_json.MAX_BYTES)
            files.write_atomically(
                new.with_stem(backup.path.stem.replace(old.stem, new.stem, 1)), data
            )
            files.erase(backup.path)
        replace(owned.at(new), notice=str(room.named), taking_in=True).save()

    def follow(_: None) -> None:
        take_off_desk(room)
        home.close_room(room)
        then(put_on_desk(home, new))

    _errand(home, move, follow)


def save_copy(room: Room, path: Path) -> None:
    owned, homework, home = room.owned, room.homework.current, room.home
    assert owned
    path = path if path.suffix == class_copy.SUFFIX else Path(f"{path}{class_copy.SUFFIX}")
    saved = message("copy.saved", path=path)
    save = partial(class_copy.save, owned, homework, path)
    # After whatever is still on its way to the class's file.
    room.ranking.submit(then=lambda: _errand(home, save, lambda _: home.notices.append(saved)))


def open_copy(home: Stores, path: Path, then: Callable[[Room], object]) -> None:
    _errand(home, partial(class_copy.bring_in, path), lambda opened: _join(home, opened, then))


def _join(home: Stores, opened: class_copy.Opened, then: Callable[[Room], object]) -> None:
    room = put_on_desk(home, opened.owned.path)

    def follow() -> None:
        room.homework.join(opened.homework)
        room.follow()
        home.notices.append(message("copy.opened", name=room.name))
        then(room)

    room.people.submit(JoinCopy(opened.book), follow)


def delete(room: Room, then: Callable[[], object]) -> None:
    """Its file and its record go last, so that what a kill leaves is listed, and can be deleted."""
    home, owned, path, name = room.home, room.owned, room.ranking.path, room.name
    class_id, private = room.people.book.id, [room.folder, *([owned.folder] if owned else ())]
    old_lab, room.lab = room.lab, None  # which closing would wait for
    leave(room)
    home.close_room(room)

    def clear_lab() -> None:
        assert owned
        replace(owned, notice=None).save()
        if old_lab:
            old_lab.worker.wait()
        Lab(LockedFile(path)).leave(owned)

    def erase() -> None:
        if owned and owned.notice:
            (clearing := Worker()).submit(partial(home.writer.attempt, clear_lab))
            clearing.close(_PATIENCE_SECONDS)
            if clearing.busy:
                home.writer.tell(message("lab.left_behind", path=owned.notice))
        erase_feedback(name, class_id)
        private.extend(paths.private_folders(room.named))
        own_files = (file for one in private for file in one.rglob("*.json") if file.name != RECORD)
        copies = (backup.path for backup in backups.listed(path, "backup|damaged"))
        drafts = (
            one for one in path.parent.glob(".*.tmp") if one.name.startswith(f".{path.stem}.")
        )
        for file in [*own_files, *copies, *drafts, path, Path(f"{path}.lock")]:
            files.erase(file)
        for one in private:
            shutil.rmtree(one, ignore_errors=True)

    def follow(_: None) -> None:
        home.ranking.refresh_soon()
        then()

    _errand(home, erase, follow)


def _errand(home: Stores, work: Callable[[], _Value], then: Callable[[_Value], object]) -> None:
    """On a thread of its own, since it may touch a drive that hangs. `then` follows a success."""
    home.errands.append(worker := Worker())

    def job() -> Callable[[], object]:
        try:
            return partial(then, work())
        except Problem as problem:
            return partial(home.notices.append, problem.message)

    def follow(next_step: Callable[[], object]) -> bool:
        home.errands.remove(worker)
        worker.close(seconds=1)
        next_step()
        return True

    worker.submit(job, follow)
