"""Small versioned JSON files in the user's own folders, written in order on another thread."""

import json
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hanoi.formats import json_text
from hanoi.storage import files
from hanoi.storage.worker import Worker
from hanoi.text.message import Message, Problem

if TYPE_CHECKING:
    from filelock import BaseFileLock

MAX_BYTES = 16 << 20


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

    def lock(self, seconds: float = 0) -> bool:
        """False only if another window holds it: a folder without locks must not stop play.

        Each call needs its own `unlock`.
        """
        try:
            self._lock.acquire(seconds, poll_interval=0.01)
        except (OSError, NotImplementedError) as error:
            return not isinstance(error, TimeoutError)
        return True

    def unlock(self) -> None:
        self._lock.release()

    def read(self) -> dict[str, Any]:
        """No fields if there is no file. Raises Problem, once, for one that is of no use."""
        try:
            data = files.read_if_there(self.path, MAX_BYTES)
            text = data.decode(json.detect_encoding(data))
            fields: dict[str, Any] = json_text.loads(text.strip() or "{}")
            version = json_text.whole_number(fields.get("version", 1), 1, 1 << 80)
            if version > self._version:
                raise Problem("file.newer", path=self.path, version=version)
        except Problem as problem:
            self._refusal = problem
            raise
        except (ValueError, AttributeError):
            raise self.set_aside() from None
        self._fields = fields
        return self._fields

    def forget(self, *names: str) -> None:
        """Fields of an earlier version, which must not be carried on as unknown ones."""
        self._fields = {name: value for name, value in self._fields.items() if name not in names}

    def set_aside(self) -> Problem:
        """Move a damaged file out of the way, and return what to tell the user."""
        self._fields = {}
        try:
            copy = files.keep_copy(self.path, files.read_bytes(self.path, MAX_BYTES), "damaged")
        except Problem as problem:
            self._refusal = problem
            return problem
        files.remove(self.path)
        return Problem("file.set_aside", path=self.path.name, copy=copy)

    def write(self, fields: dict[str, Any]) -> None:
        self.behind = True
        if self._refusal:
            raise self._refusal.with_traceback(None)
        text = json_text.dumps({**self._fields, "version": self._version, **fields})
        files.write_atomically(self.path, f"{text}\n".encode(), make_folder=True)
        self.behind = False

    def remove(self) -> None:
        if not self._refusal:
            self._fields = {}
            files.remove(self.path)


class PrivateWriter:
    """What goes wrong in reading or writing is appended, once, to `notices`."""

    def __init__(self, notices: list[Message]) -> None:
        self.worker = Worker()
        self._notices = notices
        self._told: set[tuple[str, object]] = set()

    def read(self, file: PrivateFile) -> dict[str, Any]:
        try:
            return file.read()
        except Problem as problem:
            self.tell(problem)
            return {}

    def submit(self, write: Callable[[], None]) -> None:
        def job() -> None:
            try:
                write()
            except Problem as problem:
                self.tell(problem)

        self.worker.submit(job)

    def tell(self, problem: Problem) -> None:
        topic = problem.message.key, problem.message.fields.get("path")
        if topic not in self._told:
            self._told.add(topic)
            self._notices.append(problem.message)
