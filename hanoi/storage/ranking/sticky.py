"""Saving in a sticky folder, such as /Users/Shared, where only its owner can replace a file.

The file is overwritten instead. Until that is done it starts with a mark, which sends readers to
a copy of what it held. So here too a crash leaves the old ranking or the new.
"""

import os
import stat
import time
from contextlib import ExitStack, suppress
from io import FileIO
from pathlib import Path

from hanoi.storage import files
from hanoi.text.message import Problem

_MARK = b"~"


def is_sticky(folder: Path) -> bool:
    with suppress(OSError):
        return bool(folder.stat().st_mode & stat.S_ISVTX)
    return False


def is_needed(path: Path) -> bool:
    with suppress(OSError):
        if is_sticky(path.parent) and hasattr(os, "geteuid"):
            return os.geteuid() not in (0, path.parent.stat().st_uid, path.stat().st_uid)
    return False


def write(path: Path, data: bytes, original: bytes) -> None:
    """Call with the ranking locked."""
    try:
        with open(path, "r+b") as file:
            copy = path.with_name(f".{path.name}.{_last_number(path) + 1}.before")
            files.write_atomically(copy, original, shared=True)
            for offset, part in ((0, _MARK), (1, data[1:]), (0, data[:1])):
                file.seek(offset)
                file.write(part)
                if offset:
                    file.truncate()
                file.flush()
                os.fsync(file.fileno())
    except PermissionError:
        raise Problem("file.other_account", path=path) from None
    except OSError as error:
        raise files.unwritable(path, error) from None


def read(path: Path, limit: int) -> bytes:
    data = files.read_if_there(path, limit)
    if data.startswith(_MARK):
        copy = _copies(path).get(_last_number(path))
        # With no copy, the writer has just finished.
        return (copy and files.read_if_there(copy, limit)) or files.read_if_there(path, limit)
    return data


def sweep(path: Path) -> None:
    """Call once the ranking is whole. Another account's copy stays until that account saves."""
    for copy in _copies(path).values():
        files.remove(copy)


def _last_number(path: Path) -> int:
    return max(_copies(path), default=0)


def _copies(path: Path) -> dict[int, Path]:
    copies = {}
    with suppress(OSError):
        for copy in path.parent.glob(".*.before"):
            name, _, number = copy.stem.rpartition(".")
            if name == f".{path.name}" and number.isdecimal():
                copies[int(number)] = copy
    return copies


def take_lock(name: str, seconds: float) -> FileIO:
    """Held until it is closed. FileLock refuses another account's lock here, whose owner could
    swap it; but that account can write the ranking anyway."""
    from filelock import lock_descriptor

    deadline = time.monotonic() + seconds
    while time.monotonic() <= deadline:
        with ExitStack() as failing:
            lock = failing.enter_context(FileIO(_open_lock(name), "r+"))
            # filelock may delete the file as it lets go.
            if lock_descriptor(lock.fileno(), blocking=False) and os.fstat(lock.fileno()).st_nlink:
                failing.pop_all()
                return lock
        time.sleep(0.01)
    raise TimeoutError


def _open_lock(name: str) -> int:
    flags = os.O_RDWR | getattr(os, "O_NOFOLLOW", 0)
    try:
        descriptor = os.open(name, flags | os.O_CREAT | os.O_EXCL, 0o666)
    except FileExistsError:  # Linux refuses O_CREAT on another account's file here
        return os.open(name, flags)
    with suppress(OSError):
        os.chmod(descriptor, 0o666)
    return descriptor
