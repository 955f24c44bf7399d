"""Thinking that may take longer than a frame, done on another thread."""

from collections.abc import Callable
from typing import Generic, TypeVar

from hanoi.storage.worker import Worker

_Value = TypeVar("_Value")


class Pending(Generic[_Value]):
    """`value` is None until the work is done. It appears between frames, never within one."""

    def __init__(self, value: _Value | None = None) -> None:
        self.value = value


class Background:
    def __init__(self) -> None:
        self._worker = Worker()
        self._queued: list[Callable[[], None]] = []
        self._awaited = 0

    @property
    def busy(self) -> bool:
        """Whether any value has yet to appear."""
        return self._awaited > 0

    def later(self, work: Callable[[], _Value]) -> Pending[_Value]:
        pending: Pending[_Value] = Pending()

        def appear(value: _Value) -> bool:
            pending.value, self._awaited = value, self._awaited - 1
            return True

        self._queued.append(lambda: self._worker.submit(work, appear))
        self._awaited += 1
        return pending

    def start(self) -> None:
        """Call once the frame is shown."""
        while self._queued:
            self._queued.pop(0)()

    def collect(self) -> bool:
        """Returns whether any value appeared."""
        return self._worker.collect()

    def wait(self) -> None:
        self.start()
        self._worker.wait()
