"""The teacher's side of a lab: it keeps the notice right, and copies in the turns that it lacks."""

import os
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from hanoi.formats import book_json, lab
from hanoi.formats.lab import Letter, Seat
from hanoi.formats.result_entry import to_result
from hanoi.match.players import Guest, clean_name
from hanoi.match.result import Result
from hanoi.people.book import Book
from hanoi.people.class_changes import Posted
from hanoi.people.sitting import STUCK_SECONDS
from hanoi.people.who import Name, Person
from hanoi.rules.puzzle import Puzzle, parse_code
from hanoi.rules.towers import Towers, towers_from
from hanoi.storage import files, paths
from hanoi.storage.class_copy import SUFFIX
from hanoi.storage.lab import folder
from hanoi.storage.owned import Owned, claim, file_stem, name_of, owned_classes
from hanoi.storage.ranking.locked_file import LockedFile
from hanoi.text.message import Message, Problem, message

_EMPTY_SEAT_SECONDS = 75  # of silence: three heartbeats, and a sync's delay


class Playing(NamedTuple):
    puzzle: Puzzle
    towers: Towers | None
    stuck_minutes: int  # 0 unless they are stuck


class View(NamedTuple):
    playing: dict[str, Playing]  # by the pupil's id
    away: bool = False
    notices: tuple[Message, ...] = ()


class Lab:
    """Any call may wait for the folder, for ever. Nothing there changes what the class has."""

    def __init__(self, file: LockedFile) -> None:
        self._file = file
        self._known: tuple[Book, set[str]] = Book(), set()
        self._passed: dict[str, object] = {}  # each file of no use, as it was then
        self._seats: dict[str, tuple[object, Seat | None, float]] = {}  # and when it was written
        self._notices: list[Message] = []
        self._unread: set[str] = set()

    @property
    def _book(self) -> Book:
        return self._file.read().book if self._file.watch.changed() else self._file.last.book

    def look(self) -> View:
        self._notices = []
        try:
            owned = claim(self._file.path, self._book, only_if_known=True)
            if not (owned and owned.notice):
                return View({})
            if not os.path.isdir((notice := Path(owned.notice)).parent):
                return View({}, away=True)
            if owned.taking_in:
                self._finish_taking_in(owned, notice)
            elif not folder.letterboxes(notice, owned.id):
                self._notices.append(message("lab.shared_again", path=notice.parent))
            self._collect(owned, notice)
            playing = dict(self._playing(owned, notice))
            self._publish(owned, notice)
            if paths.resolved(notice.parent) in self._file.path.parents:
                self._notices.append(message("lab.class_inside", path=self._file.path))
        except Problem as problem:
            playing = {}
            self._notices.append(problem.message)
        return View(playing, False, tuple(self._notices))

    def share(self, place: Path) -> tuple[Owned, Owned]:
        """Returns the class as it was, whose folder has yet to be left, and as it is now."""
        if not os.path.isdir(place):
            raise Problem("file.no_folder", path=place)
        if copy := next(place.glob(f"*{SUFFIX}"), None):
            raise Problem("copy.in_folder", path=copy)
        if not (owned := claim(self._file.path, self._file.submit().after)):
            raise Problem("lab.no_class", path=self._file.path)
        taken = {Path(other.notice) for other in owned_classes() if other.notice and other != owned}
        ours = (path for path in sorted(place.glob("*.json")) if self._is_ours(owned, path))
        notice = next(ours, None) or files.free_path(
            place,
            file_stem("Hanoi", name_of(self._book, owned.path)),
            ".json",
            " ({})",
            lambda path: path in taken or os.path.lexists(path),
        )
        self._publish(owned, notice)
        return owned, replace(owned, notice=str(notice), taking_in=False).save()

    def leave(self, old: Owned) -> None:
        """Empties a folder that the class no longer uses, once it has what was posted there."""
        now = claim(self._file.path, self._book, only_if_known=True)
        if not old.notice or not now:
            return
        if not os.path.isdir((notice := Path(old.notice)).parent):
            raise Problem("lab.left_behind", path=notice)
        if now.notice and paths.resolved(Path(now.notice).parent) == paths.resolved(notice.parent):
            return
        is_all_in = self._collect(old, notice)
        for path in notice.parent.glob("*.json"):  # a sync may have doubled it
            if self._is_ours(old, path):
                files.erase(path)
        if not is_all_in:
            raise Problem("lab.unread", path=folder.letterbox(notice, old.id))
        for box in folder.letterboxes(notice, old.id):
            shutil.rmtree(box, ignore_errors=True)

    def _is_ours(self, owned: Owned, path: Path) -> bool:
        with suppress(Problem):
            return bool((found := lab.to_notice(folder.read(path))) and found.id == owned.id)
        return False

    def _publish(self, owned: Owned, path: Path) -> None:
        ours = lab.notice_of(self._book, name_of(self._book, owned.path), owned.secret)
        try:
            found = lab.to_notice(folder.read(path))
        except Problem as problem:
            found = None
            self._notices.append(problem.message)
        folder.make_letterbox(path, owned.id)
        if found and found.key == ours.key and found.revision > ours.revision and found.is_signed:
            self._notices.append(message("lab.later", path=path.name))
        elif found != ours:
            folder.write(path, ours.data)

    def _finish_taking_in(self, owned: Owned, path: Path) -> None:
        """Its letterbox stops the other computers from saving, and the lock waits for the last."""
        folder.make_letterbox(path, owned.id)
        try:
            theirs = LockedFile(path).submit().after
        except Problem as problem:
            if problem.message.key != "file.newer":  # which is a notice already
                raise
            theirs = Book()
        players = ((entry.turn, theirs.get(entry.who)) for entry in theirs.entries.values())
        self._take(owned, [(turn, p.id, p.as_name) for turn, p in players if turn and p])
        self._publish(owned, path)
        files.remove(Path(f"{path}.lock"))
        replace(owned, taking_in=False).save()

    def _collect(self, owned: Owned, notice: Path) -> bool:
        """Returns whether every file could be read."""
        if (book := self._book) is not self._known[0]:
            if book.people.keys() != self._known[0].people.keys():  # whose turns may be waiting
                self._passed = {}
            self._known = book, {*map(lab.name_of_turn, book.entries)}
        turns, passed, self._unread = [], {}, set()
        for file in _files_in(owned, notice, folder.TURNS):
            if file.name[: lab.NAME_LENGTH] in self._known[1]:
                continue
            passed[file.path] = stamp = _stamp(file)
            if self._passed.get(file.path) != stamp and (letter := self._open(file, Letter, owned)):
                if _is_forgotten(book, letter):
                    files.remove(Path(file.path))
                    continue
                with suppress(ValueError, KeyError):
                    turn = to_result(letter.result | {"id": str(letter.result["id"])}, "")
                    turns.append((turn, letter.person, letter.name))
        self._take(owned, turns)
        self._passed = {path: stamp for path, stamp in passed.items() if path not in self._unread}
        return not self._unread

    def _take(self, owned: Owned, turns: Sequence[tuple[Result, str | None, Name | None]]) -> None:
        book, played = self._book, []
        known = book.removed.union(book.entries) if turns else ()
        for turn, key, name in sorted(turns, key=lambda one: one[0].finished_at or 0):
            player = _player(book, key, name)
            if player and turn.id not in known:
                who = player if isinstance(player, Guest) else player.id
                played.append(book_json.book_of(turn._replace(who=who), player))
        if played:
            self._file.submit(Posted(played, owned.id))

    def _playing(self, owned: Owned, notice: Path) -> Iterator[tuple[str, Playing]]:
        """A seat that changes is in use, however wrong its computer's clock."""
        earlier, self._seats, now = self._seats, {}, time.time()
        for file in _files_in(owned, notice, folder.SEATS):
            stamp, seat, written = earlier.get(file.path, (None, None, 0.0))
            if stamp != (new := _stamp(file)) and (read := self._open(file, Seat, owned)):
                seat, written = read, now if seat and seat != read else min(now, read.at)
            self._seats[file.path] = new, seat, written
        for _, seat, written in sorted(self._seats.values(), key=lambda one: one[2]):
            for sitter in seat.sitters if seat and now < written + _EMPTY_SEAT_SECONDS else ():
                with suppress(ValueError):
                    puzzle, idle = parse_code(sitter.puzzle), sitter.idle + now - written
                    towers = towers_from(sitter.position, puzzle.pegs) if sitter.position else None
                    person = self._book.get(sitter.person)
                    if person and (not towers or towers.discs == puzzle.discs):
                        minutes = int(idle // 60) if idle >= STUCK_SECONDS else 0
                        yield person.id, Playing(puzzle, towers, minutes)

    def _open(
        self, file: os.DirEntry[str], kind: type[lab.Sealed], owned: Owned
    ) -> lab.Sealed | None:
        try:
            return lab.unseal(folder.read(Path(file.path)), kind, owned.secret)
        except Problem as problem:
            self._notices.append(problem.message)
            if problem.message.key == "file.unreadable":  # for now, as a cloud's file may be
                self._unread.add(file.path)
            return None


def _is_forgotten(book: Book, letter: Letter) -> bool:
    player = _player(book, letter.person, letter.name)
    return book.is_forgotten(player.id if isinstance(player, Person) else letter.person)


def _player(book: Book, key: str | None, name: Name | None) -> Person | Guest | None:
    if book.is_forgotten(key):
        return None
    if person := book.get(key) or (key and name and book.find(name)):
        return Person(person.id, person.name, person.twin)
    if not (name and (text := clean_name(name.text))):
        return None
    return Person(lab.id_of_unlisted(text, book.id or ""), text) if key else Guest(text)


def _files_in(owned: Owned, notice: Path, kind: str) -> list[os.DirEntry[str]]:
    found: list[os.DirEntry[str]] = []
    for box in folder.letterboxes(notice, owned.id):
        for part in box.glob(f"{kind}*"):
            with suppress(OSError):
                found += os.scandir(part)
    return found


def _stamp(file: os.DirEntry[str]) -> object:
    with suppress(OSError):
        status = file.stat(follow_symlinks=False)
        return status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return None
