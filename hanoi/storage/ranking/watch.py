"""Tells whether a file has changed since it was read, without reading it."""

import os
from pathlib import Path
from time import monotonic
from typing import NamedTuple

# FAT keeps times to two seconds, some servers to one, and exFAT to a hundredth.
_COARSE_NANOSECONDS = 10_000_000
_LONGEST_TICK = 2.0


class Stamp(NamedTuple):
    size: int
    modified: int
    status_changed: int
    identity: tuple[int, int]


class FileWatch:
    """Stamps are compared only with each other: a shared drive's clock is not this machine's."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._marked = False
        self._stamp: Stamp | None = None
        self._doubt_until: float | None = None

    def mark(self) -> None:
        """Call before reading, so that a change during the read still counts as one."""
        stamp, now = _stamp_of(self._path), monotonic()
        if stamp != self._stamp:
            # Within one tick of a coarse clock, a second change can leave the same stamp.
            coarse = stamp is not None and stamp.modified % _COARSE_NANOSECONDS == 0
            self._doubt_until = now + _LONGEST_TICK if coarse else None
        elif self._doubt_is_due(now):
            self._doubt_until = None
        self._stamp, self._marked = stamp, True

    def forget(self) -> None:
        """The read failed, and may work next time though the file is the same."""
        self._marked = False

    def changed(self) -> bool:
        if not self._marked or self._doubt_is_due(monotonic()):
            return True
        return _stamp_of(self._path) != self._stamp

    def _doubt_is_due(self, now: float) -> bool:
        return self._doubt_until is not None and now >= self._doubt_until


def _stamp_of(path: Path) -> Stamp | None:
    try:
        status = _status(path)
    except OSError:
        return None
    identity = status.st_dev, status.st_ino
    return Stamp(status.st_size, status.st_mtime_ns, status.st_ctime_ns, identity)


def _status(path: Path) -> os.stat_result:
    if os.name == "nt":  # there, an open file makes a writer's rename fail
        return path.stat()
    # NFS answers `stat` from a cache that may be a minute old, but asks the server on opening.
    descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    try:
        return os.fstat(descriptor)
    finally:
        os.close(descriptor)
