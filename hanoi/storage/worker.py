"""Runs slow work off the thread that reads the keys."""

import threading
from collections import deque
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

_Value = TypeVar("_Value")
# Takes a job's value, and returns whether a screen might show the difference.
_Then = Callable[[Any], bool]


class Worker:
    """One job at a time, in order."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], object], _Then | None] | None] = SimpleQueue()
        self._done: deque[Callable[[], bool]] = deque()
        self._thread: threading.Thread | None = None
        self._progress = threading.Condition()
        self._unfinished = 0
        self._crash: Exception | None = None
        self._news = False

    @property
    def busy(self) -> bool:
        self._raise_any_crash()
        return self._unfinished > 0

    def submit(
        self, job: Callable[[], _Value], then: Callable[[_Value], bool] | None = None
    ) -> None:
        """`then` runs later, on the thread that collects. A job's own jobs are done within it."""
        if threading.current_thread() is self._thread:
            return self._do(job, then)
        with self._progress:
            if self._thread is None:
                # A daemon, so that a drive that hangs cannot keep the program from closing.
                self._thread = threading.Thread(target=self._run, daemon=True)
                self._thread.start()
            self._unfinished += 1
            return self._jobs.put((job, then))

    def collect(self) -> bool:
        """Returns whether any `then` has had news since the last call."""
        self._raise_any_crash()
        self._follow_up()
        news, self._news = self._news, False
        return news

    def wait(self, seconds: float | None = None) -> None:
        with self._progress:
            self._progress.wait_for(lambda: not self.busy, seconds)

    def finish(self, seconds: float | None = None) -> None:
        """Waits, and runs the `then` of what is done."""
        self.wait(seconds)
        self._follow_up()

    def close(self, seconds: float) -> None:
        self.finish(seconds)
        if self._thread and not self.busy:
            self._jobs.put(None)
            self._thread.join()
            self._thread = None

    def _follow_up(self) -> None:
        while self._done:
            self._news |= self._done.popleft()()

    def _raise_any_crash(self) -> None:
        """So that a bug is not lost on the other thread."""
        if self._crash:
            raise self._crash

    def _do(self, job: Callable[[], object], then: _Then | None) -> None:
        value = job()
        if then:
            self._done.append(partial(then, value))

    def _run(self) -> None:
        while task := self._jobs.get():
            try:
                self._do(*task)
            except Exception as error:
                self._crash = error
            with self._progress:
                self._unfinished -= 1
                self._progress.notify_all()
