"""Runs slow work off the thread that reads the keys."""

import threading
from collections.abc import Callable
from queue import SimpleQueue


class Worker:
    """One job at a time, in order."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._submitted = self._finished = 0
        self._progress = threading.Condition()
        self._crash: Exception | None = None

    @property
    def busy(self) -> bool:
        self.raise_any_crash()
        return self._finished < self._submitted

    def raise_any_crash(self) -> None:
        """So that a bug is not lost on the other thread."""
        if self._crash:
            raise self._crash

    def submit(self, job: Callable[[], object]) -> None:
        if self._thread is None:
            # A daemon, so that a drive that hangs cannot keep the program from closing.
            self._thread = threading.Thread(target=self._run, daemon=True)
            self._thread.start()
        self._submitted += 1
        self._jobs.put(job)

    def wait(self, seconds: float | None = None) -> None:
        with self._progress:
            self._progress.wait_for(lambda: not self.busy, seconds)

    def close(self, seconds: float) -> None:
        if self._thread:
            self._jobs.put(None)
            self._thread.join(seconds)
            self._thread = None

    def _run(self) -> None:
        while job := self._jobs.get():
            try:
                job()
            except Exception as error:
                self._crash = error
            with self._progress:
                self._finished += 1
                self._progress.notify_all()
