"""Where things are in a lab's folder, and how to handle what anyone may have put there."""

import os
import stat
from contextlib import suppress
from glob import escape
from pathlib import Path

from hanoi.storage import files, paths
from hanoi.text.message import Problem

MAX_BYTES = 1 << 20
TURNS, SEATS = "turns", "seats"


def letterbox(notice: Path, class_id: str) -> Path:
    return notice.with_name(f"{notice.stem}.lab-{class_id}")


def letterboxes(notice: Path, class_id: str) -> list[Path]:
    """With any that a sync has doubled, or that lie beside a renamed notice."""
    return [*notice.parent.glob(f"*.lab-{class_id}*")]


def make_letterbox(notice: Path, class_id: str) -> None:
    """For everyone who may write in the lab's folder, which is never made: it may be away."""
    box = letterbox(notice, class_id)
    for folder in (box, box / TURNS, box / SEATS):
        with suppress(OSError):
            folder.mkdir()
            folder.chmod(stat.S_IMODE(notice.parent.stat().st_mode))


def read(path: Path) -> bytes:
    """Nothing of what is missing or no plain file. Raises Problem."""
    try:
        return files.read_if_there(path, MAX_BYTES) if _is_plain(path) else b""
    except Problem as problem:
        if problem.message.key != "file.too_big":
            raise
        raise Problem("lab.too_big", path=path, limit=MAX_BYTES >> 20) from None


def write(path: Path, data: bytes) -> None:
    """Never through a link, which could lead to one of the writer's own files."""
    if not (_is_plain(path) and os.access(path, os.W_OK)):
        files.remove(path)
    if os.path.islink(path):
        raise Problem("file.other_account", path=path)
    files.write_atomically(path, data, shared=True)


def pinned_notice(notice: Path) -> Path:
    """Where a pupil's computer keeps the last sound notice that it saw at that path."""
    return paths.folder_as_named(notice) / "notice.json"


def is_notice(path: Path) -> bool:
    """Also if one has been seen there, or belongs there: then no ranking may be saved over it."""
    with suppress(OSError):
        if pinned_notice(path).exists() or any(path.parent.glob(f"{escape(path.stem)}.lab-*")):
            return True
        if os.path.isfile(path):
            with open(path, "rb") as file:
                return b'"revision"' in (head := file.read(1000)) and b'"key"' in head
    return False


def _is_plain(path: Path) -> bool:
    with suppress(OSError):
        return stat.S_ISREG(path.lstat().st_mode)
    return False
