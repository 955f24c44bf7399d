"""The one writer of the ranking: it locks, reads, changes and replaces."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from hanoi.formats import ranking_json
from hanoi.formats.ranking_json import Document
from hanoi.storage import files, paths
from hanoi.storage.ranking import in_place
from hanoi.storage.ranking.sticky_lock import StickyLock
from hanoi.storage.ranking.watch import FileWatch
from hanoi.text.message import Message, Problem, message

LOCK_SECONDS = 10.0

# Changes a document and returns how many results it touched.
Change = Callable[[Document], int]


class Update(NamedTuple):
    document: Document
    found: int  # entries, before the change
    changed: int
    damaged_copy: Path | None = None
    backup: Path | None = None


class LockedFile:
    def __init__(self, path: Path, lock_seconds: float = LOCK_SECONDS) -> None:
        self.path = path
        self.watch = FileWatch(path)
        self._lock_seconds = lock_seconds
        self._refusal: Message | None = None  # of the file as it was last read

    def check_folder(self) -> None:
        """Only the user's own folder is made when needed: any other may be a drive that is away."""
        if not (os.path.isdir(self.path.parent) or self._is_in_own_folder):
            raise Problem("ranking.no_folder", path=self.path.parent)

    @property
    def _is_in_own_folder(self) -> bool:
        return self.path.parent == paths.resolved(paths.data_folder())

    def read(self) -> Document:
        with ExitStack() as held:
            if os.name == "nt":  # there, a reader makes a writer's rename fail
                with suppress(Problem):
                    held.enter_context(self._lock())
            return self._load()[1]

    def update(self, change: Change, *, backup: bool = False) -> Update:
        with self._lock():
            original, document = self._load()
            found = len(document.entries)
            changed = change(document)
            if not changed and not document.damaged:
                return Update(document, found, 0)
            data = ranking_json.serialise(document, self.path)
            damaged_copy = backup_copy = None
            if document.damaged:
                damaged_copy = files.keep_copy(self.path, original, "damaged")
            if backup:
                backup_copy = files.keep_copy(self.path, original, "backup")
            try:
                if in_place.is_needed(self.path):
                    in_place.write(self.path, data, original)
                else:
                    files.write_atomically(self.path, data, shared=True)
            except Problem:
                # The original is still in place, and each retry would leave one more copy.
                for copy in filter(None, (damaged_copy, backup_copy)):
                    files.remove(copy)
                raise
            self.watch.mark()  # under the lock, so the file is the one just written
            files.sweep_drafts(self.path)
            in_place.sweep(self.path)
        document.damaged = False
        return Update(document, found, changed, damaged_copy, backup_copy)

    def _load(self) -> tuple[bytes, Document]:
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

    def _parse(self) -> tuple[bytes, Document]:
        data = in_place.read(self.path, ranking_json.MAX_BYTES)
        document = ranking_json.read(data, self.path)
        if document.damaged and not document.entries and self.path.suffix.lower() != ".json":
            raise Problem("ranking.foreign", path=self.path)  # the wrong file, not a broken one
        return data, document

    @contextmanager
    def _lock(self) -> Iterator[None]:
        from filelock import FileLock  # slow to import, and not needed to start

        name, seconds = f"{self.path}.lock", self._lock_seconds
        sticky = in_place.is_sticky(self.path.parent)
        lock = StickyLock(name, seconds) if sticky else FileLock(name, timeout=seconds, mode=0o666)
        try:
            self.check_folder()  # filelock would create it
            if self._is_in_own_folder:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            lock.acquire(poll_interval=0.01)
        except TimeoutError:
            raise Problem("ranking.locked", path=self.path) from None
        except NotImplementedError:
            raise Problem("ranking.no_locks", path=self.path) from None
        except OSError as error:
            raise files.unwritable(self.path, error) from None
        try:
            yield
        finally:
            lock.release()
