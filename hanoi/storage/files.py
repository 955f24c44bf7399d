"""Reading with a size limit, and writing so that a crash leaves the old file or the new."""

import errno
import os
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import chain, count, filterfalse
from pathlib import Path

from hanoi.text.message import Problem, os_cause

DATED = "%Y%m%d-%H%M%S"
_REPLACE_TRIES = 20
_STALE_SECONDS = 600


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with open(path, "rb") as file:
            size = os.fstat(file.fileno()).st_size
            # A pipe or a device has no size, so the read is bounded too.
            data = b"" if size > limit else file.read() if size else file.read(limit + 1)
    except OSError as error:
        raise Problem("file.unreadable", path=path, cause=os_cause(error)) from error
    if max(size, len(data)) > limit:
        raise Problem("file.too_big", path=path, limit=limit >> 20)
    return data


def read_if_there(path: Path, limit: int) -> bytes:
    try:
        return read_bytes(path, limit)
    except Problem as problem:
        if isinstance(problem.__cause__, (FileNotFoundError, NotADirectoryError)):
            return b""
        raise


def unwritable(path: Path, error: OSError) -> Problem:
    return Problem("file.unwritable", path=path, cause=os_cause(error))


def write_atomically(
    path: Path, data: bytes, *, make_folder: bool = False, shared: bool = False
) -> None:
    """A `shared` file is for every account that may write in its folder."""
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        old = _replaceable(path, shared)
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if old:
            _copy_access(old, draft)
        if shared:
            _share(draft, is_new=old is None)
        _replace(draft, path)
    except OSError as error:
        raise unwritable(path, error) from None
    finally:
        remove(draft)
    _sync_folder(path.parent)


def free_path(
    folder: Path,
    stem: str,
    suffix: str,
    numbered: str = "-{}",
    is_taken: Callable[[Path], bool] = os.path.exists,
) -> Path:
    """The plain name, or else the first that is free with a number from 2."""
    endings = chain([""], map(numbered.format, count(2)))
    return next(filterfalse(is_taken, (folder / f"{stem}{end}{suffix}" for end in endings)))


def keep_copy(path: Path, data: bytes, label: str) -> Path:
    """Write `data` beside `path`, under a dated name that is not yet taken."""
    copy = free_path(path.parent, f"{path.stem}.{label}-{time.strftime(DATED)}", path.suffix)
    write_atomically(copy, data)
    return copy


def remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def erase(path: Path) -> None:
    """As `remove`, where it matters if the file stays."""
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(path, error) from None


def sweep_drafts(path: Path) -> None:
    """Remove what writers that were killed long ago left beside `path`."""
    with suppress(OSError):
        for draft in path.parent.glob(".*.????????.tmp"):
            old = draft.stat().st_mtime < time.time() - _STALE_SECONDS
            if old and draft.name.startswith(f".{path.name}."):
                remove(draft)


def _replaceable(path: Path, shared: bool) -> os.stat_result | None:
    """A rename would replace a read-only file, or a device, without complaint."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    if stat.S_ISDIR(status.st_mode):
        raise OSError(errno.EISDIR, "")
    # Another account's file is 0644 by default, which is not a wish to keep others out.
    allowed = os.access(path, os.W_OK) or (shared and status.st_mode & stat.S_IWUSR)
    if not (stat.S_ISREG(status.st_mode) and status.st_mode & 0o222 and allowed):
        raise OSError(errno.EACCES, "")
    return status


def _copy_access(old: os.stat_result, draft: Path) -> None:
    """Everyone who could write the old file must be able to write the new one."""
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(draft, -1, old.st_gid)
            os.chown(draft, old.st_uid, -1)
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(old.st_mode))


def _share(draft: Path, *, is_new: bool) -> None:
    """Takes the folder's write bits. An old file stays closed to whoever could not read it."""
    if not hasattr(os, "chown"):
        return  # on Windows a file inherits its folder's permissions
    with suppress(OSError):
        folder, mode = draft.parent.stat(), stat.S_IMODE(draft.stat().st_mode)
        writers = folder.st_mode & 0o022
        if writers == stat.S_IWGRP:
            os.chown(draft, -1, folder.st_gid)
        draft.chmod(mode | (writers | writers << 1 if is_new else writers & mode >> 1))


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while another program, such as a virus scanner, has the file open."""
    for _ in range(_REPLACE_TRIES - 1):
        with suppress(PermissionError):
            return os.replace(draft, path)
        time.sleep(0.05)
    return os.replace(draft, path)


def _sync_folder(folder: Path) -> None:
    """Makes the rename survive a power cut, on systems that can open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
