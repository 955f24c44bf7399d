"""Reads and writes the user's own files. Writing happens in the background, in order."""

from collections.abc import Callable
from typing import Any

from hanoi.storage.private_file import PrivateFile
from hanoi.storage.worker import Worker
from hanoi.text.message import Message, Problem


class PrivateWriter:
    """What goes wrong is appended, once, to `notices`."""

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
