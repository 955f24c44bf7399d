"""The one writer of the ranking: it locks, reads, changes and replaces."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from hanoi.formats import ranking_json
from hanoi.formats.decoding import decode
from hanoi.formats.ranking_json import Document
from hanoi.storage import files, paths
from hanoi.storage.ranking.watch import FileWatch
from hanoi.text.message import Problem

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
                files.write_atomically(self.path, data)
            except Problem:
                # The original is still in place, and each retry would leave one more copy.
                for copy in filter(None, (damaged_copy, backup_copy)):
                    files.remove(copy)
                raise
            self.watch.mark()  # under the lock, so the file is the one just written
            files.sweep_drafts(self.path)
        document.damaged = False
        return Update(document, found, changed, damaged_copy, backup_copy)

    def _load(self) -> tuple[bytes, Document]:
        self.watch.mark()
        try:
            data = files.read_if_there(self.path, ranking_json.MAX_BYTES)
        except Problem as problem:
            if isinstance(problem.__cause__, OSError):
                self.watch.forget()
            raise
        document = ranking_json.parse(decode(data), self.path)
        if document.damaged and not document.entries and self.path.suffix.lower() != ".json":
            raise Problem("ranking.foreign", path=self.path)  # the wrong file, not a broken one
        return data, document

    @contextmanager
    def _lock(self) -> Iterator[None]:
        from filelock import FileLock, Timeout  # slow to import, and not needed to start

        lock = FileLock(f"{self.path}.lock", timeout=self._lock_seconds, mode=0o666)
        try:
            if self.path.parent == Path(os.path.realpath(paths.data_folder())):
                self.path.parent.mkdir(parents=True, exist_ok=True)
            # filelock would create the folder, and so hide a drive that is not mounted.
            if not self.path.parent.is_dir():
                raise Problem("ranking.no_folder", path=self.path.parent)
            lock.acquire(poll_interval=0.01)
        except Timeout:
            raise Problem("ranking.locked", path=self.path) from None
        except NotImplementedError:
            raise Problem("ranking.no_locks", path=self.path) from None
        except OSError as error:
            raise files.unwritable(self.path, error) from None
        try:
            yield
        finally:
            lock.release()
