"""Numbered files for saved matches, each held by one window at a time."""

import os
import re
from contextlib import suppress
from io import FileIO
from pathlib import Path

from hanoi.storage.system_lock import try_lock  # filelock is too slow for the first frame


class Slot:
    """Held by a lock of the system's, so a window that is killed lets go of it too."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock: FileIO | None = None

    def claim(self) -> bool:
        """False only if another window holds it: a folder without locks must not stop play."""
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._lock = FileIO(self.path.with_suffix(".lock"), "a")
            if not try_lock(self._lock.fileno()):
                self.release()
                return False
        return True

    def release(self) -> None:
        if self._lock:
            self._lock.close()

    __del__ = release


def in_use(folders: list[Path], name: str) -> list[Slot]:
    """Those that have a file, the last one written first."""
    found = []
    for folder in folders:
        with suppress(OSError), os.scandir(folder) as listing:
            for file in listing:
                if re.fullmatch(rf"{name}(-\d+)?\.json", file.name):
                    with suppress(OSError):
                        found.append((file.stat().st_mtime_ns, Path(file.path)))
    return [Slot(path) for _, path in sorted(found, reverse=True)]


def claim_empty(folder: Path, name: str) -> Slot:
    number = 0
    while True:
        number += 1
        slot = Slot(folder / (f"{name}-{number}.json" if number > 1 else f"{name}.json"))
        if slot.claim() and not os.path.exists(slot.path):
            return slot
        slot.release()
