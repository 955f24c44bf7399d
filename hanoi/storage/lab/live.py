"""A shared class in a running game. Its folder has a thread, so that nothing else waits for it."""

from collections.abc import Callable
from pathlib import Path

from hanoi.storage.lab.teacher import Lab, View
from hanoi.storage.ranking.locked_file import LockedFile
from hanoi.storage.worker import Worker
from hanoi.text.message import Message

_LOOK_SECONDS, _GLANCE_SECONDS = 0.25, 15.0
_HUNG_SECONDS = 10.0


class LiveLab:
    def __init__(self, class_file: Path, tell: Callable[[Message], object]) -> None:
        self.view, self.worker = View({}), Worker()
        self._lab, self._tell = Lab(LockedFile(class_file)), tell
        self._asked_at = -_LOOK_SECONDS
        self._due = True

    def look_soon(self) -> None:
        self._due = True

    def step(self, now: float, *, watched: bool) -> bool:
        """Returns whether the view changed."""
        before = self.view
        self.worker.collect()
        if self.worker.busy:
            if now > self._asked_at + _HUNG_SECONDS:
                self.view = View({}, away=True)
        elif self._due or now >= self._asked_at + (_LOOK_SECONDS if watched else _GLANCE_SECONDS):
            self._asked_at, self._due = now, False
            self.worker.submit(self._lab.look, self._take)
        return self.view != before

    def close(self) -> None:
        """A task that was just set must still reach the notice."""
        if self._due and not self.view.away:
            self.worker.submit(self._lab.look)
        self.worker.close(seconds=0 if self.view.away else 2)

    def _take(self, view: View) -> bool:
        for notice in view.notices:
            self._tell(notice)
        self.view = view
        return True
