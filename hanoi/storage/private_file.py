"""Small versioned JSON files in the user's own folders, written in order on another thread."""

import json
from collections.abc import Callable
from functools import cached_property, reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from hanoi.formats import json_text, records
from hanoi.storage import files
from hanoi.storage.worker import Worker
from hanoi.text.message import Message, Problem

if TYPE_CHECKING:
    from filelock import BaseFileLock

MAX_BYTES = 16 << 20
RETRY_SECONDS = 15.0
_LOCK_SECONDS = 5
_Record = TypeVar("_Record")


class PrivateFile:
    """Keeps the fields that it does not know, and never writes over what it could not read."""

    def __init__(self, path: Path, version: int) -> None:
        self.path = path
        self.behind = False  # the last write failed
        self._version = version
        self._fields: dict[str, Any] = {}
        self._refusal: Problem | None = None

    @cached_property
    def _lock(self) -> "BaseFileLock":
        from filelock import FileLock

        # The system's own kind of lock, so that a window that is killed lets go too.
        return FileLock(self.path.with_suffix(".lock"), thread_local=False, fallback_to_soft=False)

    @property
    def is_writable(self) -> bool:
        read_only = self.path.exists() and not self.path.stat().st_mode & 0o222
        return not (self._refusal or self.behind or read_only)

    def lock(self, seconds: float = 0) -> bool:
        """False only if another window holds it: a folder without locks must not stop play."""
        try:
            self._lock.acquire(seconds, poll_interval=0.01)
        except (OSError, NotImplementedError) as error:
            return not isinstance(error, TimeoutError)
        return True

    def unlock(self) -> None:
        self._lock.release()

    def read(
        self, to_record: Callable[[dict[str, Any]], _Record], upgrade: Callable[[Any], Any] = dict
    ) -> _Record | None:
        """None if there is no file. Raises Problem, once, for one that is of no use.

        The fields of an earlier version go through `upgrade`. Both raise ValueError.
        """
        self._fields = {}
        try:
            data = files.read_if_there(self.path, MAX_BYTES)
            if not (fields := records.read(json.loads(data.strip(b" \r\n") or b"{}"), dict)):
                return None
            version = records.read(fields.get("version", 1), int)
            if version > self._version:
                raise Problem("file.newer", path=self.path, version=version)
            record = to_record(fields := upgrade(fields) if version < self._version else fields)
        except Problem as problem:
            self._refusal = problem
            raise
        except (ValueError, RecursionError) as error:
            raise self._set_aside(records.place_of(error)) from None
        self._fields = fields
        return record

    def _set_aside(self, field: str) -> Problem:
        """Move a damaged file out of the way, and return what to tell the user."""
        try:
            copy = files.keep_copy(self.path, files.read_bytes(self.path, MAX_BYTES), "damaged")
        except Problem as problem:
            self._refusal = problem
            return problem
        files.remove(self.path)
        key = "file.set_aside_for" if field else "file.set_aside"
        return Problem(key, path=self.path.name, copy=copy, field=field)

    def write(self, fields: dict[str, Any]) -> None:
        self.behind = True
        if self._refusal:
            raise self._refusal.with_traceback(None)
        data = f"{json_text.dumps(self._fields | {'version': self._version} | fields)}\n".encode()
        if len(data) > MAX_BYTES:
            raise Problem("file.too_full", path=self.path, limit=MAX_BYTES >> 20)
        files.write_atomically(self.path, data, make_folder=True)
        self.behind = False

    def remove(self) -> None:
        if not self._refusal:
            self._fields, self.behind = {}, False
            files.remove(self.path)


class PrivateWriter:
    """What goes wrong in reading or writing is appended, once, to `notices`."""

    def __init__(self, notices: list[Message]) -> None:
        self.worker = Worker()
        self._notices = notices
        self._told: set[tuple[str, object]] = set()

    def attempt(self, work: Callable[[], _Record]) -> _Record | None:
        try:
            return work()
        except Problem as problem:
            self.tell(problem.message)
            return None

    def submit(self, write: Callable[[], object]) -> None:
        self.worker.submit(lambda: self.attempt(write))

    def tell(self, notice: Message) -> None:
        if (topic := (notice.key, notice.fields.get("path"))) not in self._told:
            self._told.add(topic)
            self._notices.append(notice)


class SharedRecord(Generic[_Record]):
    """Each edit is made again to the file as it is by then, so two windows keep each other's."""

    def __init__(self, writer: PrivateWriter, file: PrivateFile, empty: _Record) -> None:
        self.file, self._writer, self._empty = file, writer, empty
        self._unsaved: list[Callable[[_Record], _Record]] = []  # the writer's
        self._next_retry = 0.0
        self.current = self._stored()

    def read(self) -> _Record | None:
        raise NotImplementedError

    def write(self, record: _Record) -> None:
        raise NotImplementedError

    def update(self, edit: Callable[[_Record], _Record]) -> None:
        self.current = edit(self.current)
        self._writer.submit(lambda: self._save(edit))

    @property
    def is_unsaved(self) -> bool:
        return bool(self._unsaved)

    def retry(self, now: float) -> None:
        """Call on every step. What could not be written is tried again now and then."""
        if not self._unsaved or self._writer.worker.busy:
            self._next_retry = now + RETRY_SECONDS
        elif now >= self._next_retry:
            self._next_retry = now + RETRY_SECONDS
            self.close()

    def close(self) -> None:
        self._writer.submit(self._save)

    def _stored(self) -> _Record:
        return self._writer.attempt(self.read) or self._empty

    def _save(self, *edits: Callable[[_Record], _Record]) -> None:
        self._unsaved += edits
        if not self._unsaved:
            return
        if not self.file.lock(_LOCK_SECONDS):
            raise Problem("file.held", path=self.file.path)
        try:
            stored = self._stored()
            if (record := reduce(lambda old, make: make(old), self._unsaved, stored)) != stored:
                self.write(record)
            self._unsaved.clear()
        finally:
            self.file.unlock()
