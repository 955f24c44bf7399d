"""The one writer of the ranking, which also tells whether it has changed without reading it."""

import os
import time
from contextlib import AbstractContextManager, ExitStack, suppress
from functools import reduce
from operator import or_
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from hanoi.formats import book_json, ranking_json
from hanoi.formats.book_json import Rest
from hanoi.people.book import Book
from hanoi.people.changes import Change, GoneError, Needs, apply
from hanoi.people.copies import note_edits
from hanoi.storage import files, paths
from hanoi.storage.ranking import backups, sticky
from hanoi.text.message import Message, Problem, message

# FAT keeps times to two seconds, some servers to one, and exFAT to a hundredth.
_COARSE_NANOSECONDS = 10_000_000
_LONGEST_TICK = 2.0
LOCK_SECONDS = 10.0


class Stamp(NamedTuple):
    size: int
    modified: int
    status_changed: int
    identity: tuple[int, int]


class FileWatch:
    """Stamps are compared only with each other: a shared drive's clock is not this machine's."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._marked = False
        self._stamp: Stamp | None = None
        self._doubt_until: float | None = None

    def mark(self) -> None:
        """Call before reading, so that a change during the read still counts as one."""
        stamp, now = _stamp_of(self._path), monotonic()
        if stamp != self._stamp:
            # Within one tick of a coarse clock, a second change can leave the same stamp.
            coarse = stamp is not None and stamp.modified % _COARSE_NANOSECONDS == 0
            self._doubt_until = now + _LONGEST_TICK if coarse else None
        elif self._doubt_is_due(now):
            self._doubt_until = None
        self._stamp, self._marked = stamp, True

    def forget(self) -> None:
        """The read failed, and may work next time though the file is the same."""
        self._marked = False

    def changed(self) -> bool:
        if not self._marked or self._doubt_is_due(monotonic()):
            return True
        return _stamp_of(self._path) != self._stamp

    def _doubt_is_due(self, now: float) -> bool:
        return self._doubt_until is not None and now >= self._doubt_until


def _stamp_of(path: Path) -> Stamp | None:
    try:
        status = _status(path)
    except OSError:
        return None
    identity = status.st_dev, status.st_ino
    return Stamp(status.st_size, status.st_mtime_ns, status.st_ctime_ns, identity)


def _status(path: Path) -> os.stat_result:
    if os.name == "nt":  # there, an open file makes a writer's rename fail
        return path.stat()
    # NFS answers `stat` from a cache that may be a minute old, but asks the server on opening.
    descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    try:
        return os.fstat(descriptor)
    finally:
        os.close(descriptor)


class Reading(NamedTuple):
    book: Book
    rest: Rest
    data: bytes | None = None  # which is far quicker to compare than to hash
    damaged: bool = False
    guessed: bool = False  # its code page


class Update(NamedTuple):
    before: Book
    after: Book
    damaged_copy: Path | None = None
    backup: Path | None = None


class LockedFile:
    def __init__(self, path: Path, lock_seconds: float = LOCK_SECONDS) -> None:
        self.path = path
        self.watch = FileWatch(path)
        self._lock_seconds = lock_seconds
        self.last = Reading(Book(), Rest.nothing())
        self._refusal: Message | None = None  # of the file as it was last read

    def check_folder(self) -> None:
        """Only the user's own folder is made when needed: any other may be a drive that is away."""
        if not (os.path.isdir(self.path.parent) or self._is_in_own_folder):
            self.watch.mark()  # so that its return is a change
            raise Problem("ranking.no_folder", path=self.path.parent)

    @property
    def _is_in_own_folder(self) -> bool:
        return self.path.parent == paths.resolved(paths.data_folder())

    def read(self) -> Reading:
        with ExitStack() as held:
            if os.name == "nt":  # there, a reader makes a writer's rename fail
                with suppress(Problem):
                    held.enter_context(self._lock())
            return self._load()[1]

    def submit(self, *changes: Change) -> Update:
        needs = reduce(or_, (change.needs for change in changes), Needs.NOTHING)
        with self._lock():
            original, (before, rest, _, damaged, guessed) = self._load()
            try:
                book = apply(before, *changes)
            except GoneError:
                raise Problem("people.gone") from None
            if book.is_class:
                book.id = book.id or os.urandom(8).hex()
                if any(change.is_edit for change in changes):
                    note_edits(before, book, time.time())
            if book == before and not damaged:
                return Update(before, before)
            damaged |= bool(rest.unread)
            # A code page is a guess, and a wrong one would otherwise spoil the names for good.
            backup = (Needs.BACKUP in needs and before != Book()) or (guessed and not damaged)
            rest = rest._replace(unread=[])
            data = ranking_json.serialise(book_json.to_document(book, rest), self.path)
            copies = [
                files.keep_copy(self.path, original, label) if wanted else None
                for label, wanted in (("damaged", damaged), ("backup", backup))
            ]
            try:
                if Needs.NO_COPIES in needs:  # first, so that what stays can be tried again
                    backups.erase(self.path, before, book)
                self._write(data, original)
            except Problem:
                # The original is still in place, and each retry would leave one more copy.
                for copy in filter(None, copies):
                    files.remove(copy)
                raise
        self.last = Reading(book, rest, data)
        return Update(before, book, *copies)

    def _write(self, data: bytes, original: bytes) -> None:
        if sticky.is_needed(self.path):
            sticky.write(self.path, data, original)
        else:
            files.write_atomically(self.path, data, shared=True)
        self.watch.mark()  # under the lock, so the file is the one just written
        files.sweep_drafts(self.path)
        sticky.sweep(self.path)

    def _load(self) -> tuple[bytes, Reading]:
        """A file that was refused is not read again until it changes."""
        if self._refusal and not self.watch.changed():
            raise Problem(self._refusal.key, **self._refusal.fields)
        self._refusal = None
        self.watch.mark()
        try:
            return self._parse()
        except Problem as problem:
            if isinstance(problem.__cause__, OSError):
                self.watch.forget()
                raise
            refusal = problem.message
        except MemoryError:
            refusal = message("file.no_memory", path=self.path)
        self._refusal = refusal
        # Raised afresh, because the first traceback holds on to all that was read.
        raise Problem(refusal.key, **refusal.fields)

    def _parse(self) -> tuple[bytes, Reading]:
        """Only the bytes say whether it has changed: a drive may answer for a stamp from memory."""
        data = sticky.read(self.path, ranking_json.MAX_BYTES)
        if data != self.last.data:
            document = ranking_json.read(data, self.path)
            if document.damaged and not document.entries and self.path.suffix.lower() != ".json":
                raise Problem("ranking.foreign", path=self.path)  # the wrong file, not a broken one
            book, rest = book_json.to_book(document, known=self.last.book)
            self.last = Reading(book, rest, data, document.damaged, bool(document.code_page))
        return data, self.last

    def _lock(self) -> AbstractContextManager[object]:
        """Taken at once, and held until the `with` ends."""
        from filelock import FileLock

        name, seconds = f"{self.path}.lock", self._lock_seconds
        try:
            self.check_folder()  # filelock would create it
            if self._is_in_own_folder:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            if sticky.is_sticky(self.path.parent):
                return sticky.take_lock(name, seconds)
            return FileLock(name, mode=0o666).acquire(seconds, poll_interval=0.01)
        except TimeoutError:
            raise Problem("ranking.locked", path=self.path) from None
        except NotImplementedError:
            raise Problem("ranking.no_locks", path=self.path) from None
        except OSError as error:
            raise files.unwritable(self.path, error) from None
