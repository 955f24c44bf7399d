"""Runs a pupil's program on another thread, and again whenever its file or the discs change."""

from functools import partial
from pathlib import Path

from hanoi.homework.performance import Performance, perform, perform_again, refused
from hanoi.homework.pile import LARGEST_FILE
from hanoi.text.message import message, os_cause
from hanoi.ui import destinations as to
from hanoi.ui.stage.background import Background, Pending

_EVERY = 0.2  # seconds
_MOST_MISSES = 15  # looks in a row that find no file, or an empty one
_Seen = tuple[bytes, int]  # the file and the discs


class Watcher:
    def __init__(self, background: Background, program: to.Program, discs: int) -> None:
        self._background, self._program, self.discs = background, program, discs
        self._seen: _Seen | None = None
        self._looking: Pending[tuple[_Seen | None, Performance | None]] | None = None
        self._waited, self._misses = 0.0, 0
        self.was_saved = False  # the latest is of a new version of the file
        self.update(0)

    def update(self, seconds: float) -> Performance | None:
        """The new one, if there is any."""
        self._waited, news = self._waited + seconds, None
        if self._looking and self._looking.value:
            before, (self._seen, news), self._looking = self._seen, self._looking.value, None
            self.was_saved = (before or [b""])[0] != (self._seen or [b""])[0]
        is_due = self._waited >= _EVERY and isinstance(self._program.source, Path)
        if not self._looking and (is_due or not self._seen or self._seen[1] != self.discs):
            self._looking, self._waited = self._background.later(partial(self._look, self.discs)), 0
        return news

    def _look(self, discs: int) -> tuple[_Seen | None, Performance | None]:
        program, seen = self._program, self._seen
        source, asked = program.source, program.asked._replace(discs=discs)
        if not isinstance(source, Path):
            return (b"", discs), perform_again(source, asked, program.author)
        # An editor may take the file away, or leave it empty, for a moment.
        last = seen[0] if seen and self._misses < _MOST_MISSES else b""
        self._misses += 1
        try:
            if data := _read(source):
                self._misses = 0
            data = data or last
        except OSError as error:
            if not (data := last) and (data, discs) != seen:
                why = message("file.unreadable", path=source.name, cause=os_cause(error))
                return (data, discs), refused(source.name, why, discs)
        if (data, discs) == seen:
            return seen, None
        news = perform(source.name, data, asked, is_a_task=program.ran is not None)
        return (seen, None) if _has_changed(source, data) else ((data, discs), news)


def _read(path: Path) -> bytes:
    """Raises OSError."""
    with open(path, "rb") as file:
        return file.read(LARGEST_FILE)


def _has_changed(path: Path, data: bytes) -> bool:
    """Then what was run may have been half of a save."""
    try:
        return _read(path) not in (data, b"")
    except OSError:
        return False
