"""The files in a folder or an archive of homework. Nothing is unpacked to disk."""

import io
import os
import time
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO, NamedTuple

from hanoi.formats.decoding import decode_file
from hanoi.text.message import Problem, os_cause

MOST_ENTRIES, MOST_BYTES, LARGEST_FILE = 2000, 200_000_000, 32_000_000
DEEPEST = 2  # a pupil's zip, in the platform's
ARCHIVES = (".zip", ".tar.gz", ".tgz", ".tar")

_CLUTTER = {"__macosx", "__pycache__", "venv", "node_modules", "thumbs.db", "desktop.ini"}
_OF_AN_ENVIRONMENT = "pyvenv.cfg"  # whatever its folder is called
# These hold for clutter too, but only a bomb reaches them.
_MOST_LISTED, _LARGEST_ARCHIVE, _LIKELY_PACKING = 0xFFFE, 1_000_000_000, 20
_LEAST_SIZE = 4096  # that a file counts for
# A zip need not say how its names are written. A Mac's are UTF-8, and Windows uses its console's.
_NAME_ENCODINGS, _NAME_IS_UTF_8 = ("ascii", "utf-8", "cp850"), 0x800
_END_RECORD, _LONGEST_END = b"PK\5\6", 66_000
_BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)


class File(NamedTuple):
    parts: tuple[str, ...]  # of its path in the pile
    read: Callable[[], bytes]  # raises Problem
    saved_at: float = 0


class _Entry(NamedTuple):
    file: File
    size: int
    packed: int  # the room that it takes


def is_pile(path: str) -> bool:
    return os.path.isdir(path) or path.lower().endswith(ARCHIVES)


def files_in(path: str) -> list[File]:
    """Or the one file that is no pile. Raises Problem if it is empty, broken or past a limit."""
    pile = _Pile()
    with _reading(path):
        if os.path.isdir(path):
            files = pile.take(path, [*_in_folder(path)], (), 0)
        elif is_pile(path):
            with open(path, "rb") as stream:
                files = pile.take(path, _in_archive(stream, path), (), 1)
        else:
            files = pile.unpacked(_on_disk(path, os.path.basename(path)), (), 0)
    if not files:
        raise Problem("pile.empty", path=path)
    return sorted(files, key=lambda file: [part.casefold() for part in file.parts])


class _Pile:
    def __init__(self) -> None:
        self._bytes = 0

    def take(
        self, name: str, listed: list[_Entry], above: tuple[str, ...], depth: int
    ) -> list[File]:
        """Clutter counts against no limit."""
        if depth > DEEPEST:
            raise Problem("pile.too_deep", path=name, n=DEEPEST)
        paths = [entry.file.parts for entry in listed]
        environments = {path[:-1] for path in paths if path[-1:] == (_OF_AN_ENVIRONMENT,)} - {()}
        entries = [
            entry
            for entry, path in zip(listed, paths, strict=True)
            if path and not any(map(_is_clutter, path))
            if environments.isdisjoint(path[:n] for n in range(len(path)))
        ]
        if len(entries) > MOST_ENTRIES:
            raise Problem("pile.too_many", path=name, n=MOST_ENTRIES)
        size = sum(map(_cost, entries)) * (depth > 0)
        if self._bytes + size > MOST_BYTES:
            raise Problem("pile.too_large", path=name, n=MOST_BYTES // 10**6)
        self._bytes += size
        return [file for entry in entries for file in self.unpacked(entry, above, depth)]

    def unpacked(self, entry: _Entry, above: tuple[str, ...], depth: int) -> list[File]:
        """One pupil's bad file is refused alone."""
        file, name = entry.file._replace(parts=above + entry.file.parts), entry.file.parts[-1]
        is_archive = name.lower().endswith(ARCHIVES)
        try:
            _require_small(name, entry.size, _LARGEST_ARCHIVE if is_archive else LARGEST_FILE)
            if not is_archive:
                return [file._replace(read=partial(bytes, file.read())) if depth else file]
            with _reading(name):
                listed = _in_archive(io.BytesIO(file.read()), name)
                if inner := self.take(name, listed, file.parts, depth + 1):
                    return [each._replace(saved_at=file.saved_at) for each in inner]
            raise Problem("pile.empty", path=name)
        except Problem as problem:
            return [file._replace(read=partial(_refuse, problem))]


def _cost(entry: _Entry) -> int:
    """An archive counts by what is taken out of it."""
    is_archive = entry.file.parts[-1].lower().endswith(ARCHIVES)
    return max(_LEAST_SIZE, entry.size - _LIKELY_PACKING * entry.packed * is_archive)


def _in_folder(top: str) -> Iterator[_Entry]:
    os.listdir(top)  # walking says nothing of a folder that it may not read
    listed = 0
    for folder, inner, names in os.walk(top):
        if _OF_AN_ENVIRONMENT in names and folder != top:
            inner[:] = names = []
        inner[:] = [name for name in inner if not _is_clutter(name)]
        if (listed := listed + len(inner) + len(names)) > _MOST_LISTED:
            raise Problem("pile.too_many", path=top, n=MOST_ENTRIES)
        paths = filter(os.path.isfile, (os.path.join(folder, name) for name in names))
        yield from (_on_disk(path, os.path.relpath(path, top)) for path in paths)


def _on_disk(path: str, name: str) -> _Entry:
    def read() -> bytes:
        with _reading(path), open(path, "rb") as stream:
            return stream.read(size + 1)

    size, saved_at = os.path.getsize(path), os.path.getmtime(path)
    return _Entry(File(_parts(name), read, saved_at), size, size)


def _in_archive(stream: IO[bytes], name: str) -> list[_Entry]:
    if not name.lower().endswith(".zip"):
        return _in_tar(stream, name)
    # Listing a million entries takes seconds, and the end of the zip says how many there are.
    stream.seek(max(0, stream.seek(0, os.SEEK_END) - _LONGEST_END))
    _, found, record = stream.read().rpartition(_END_RECORD)
    if found and int.from_bytes(record[6:8], "little") > _MOST_LISTED:
        raise Problem("pile.too_many", path=name, n=MOST_ENTRIES)
    archive = zipfile.ZipFile(stream)

    def listed(info: zipfile.ZipInfo) -> _Entry:
        saved_at = time.mktime((*info.date_time, 0, 0, -1))
        file = File(_parts(_name_of(info)), partial(_unzipped, archive, info), saved_at)
        return _Entry(file, info.file_size, info.compress_size)

    return [listed(info) for info in archive.infolist() if not info.is_dir()]


def _in_tar(stream: IO[bytes], name: str) -> list[_Entry]:
    """It has no index, so all of it is unpacked, in memory."""
    import gzip
    import tarfile

    packed = stream.read(_LARGEST_ARCHIVE)
    most = min(_LARGEST_ARCHIVE, LARGEST_FILE + _LIKELY_PACKING * len(packed))
    is_gzip = packed.startswith(b"\x1f\x8b")
    data = gzip.GzipFile(fileobj=io.BytesIO(packed)).read(most + 1) if is_gzip else packed
    _require_small(name, len(data), most)

    def listed(info: tarfile.TarInfo) -> _Entry:
        place = slice(info.offset_data, info.offset_data + info.size)
        return _Entry(File(_parts(info.name), lambda: data[place], info.mtime), info.size, 0)

    try:
        with tarfile.open(fileobj=io.BytesIO(data), mode="r:", errors="replace") as archive:
            return [listed(info) for info in archive if info.isfile()]
    except tarfile.TarError:
        raise Problem("pile.broken", path=name) from None


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Problem("file.unreadable", path=name, cause=os_cause(error)) from None
    except _BROKEN:
        raise Problem("pile.broken", path=name) from None


def _unzipped(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    name = _parts(_name_of(entry))[-1]
    # Only these two are unpacked no further than the size that the zip states.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Problem("pile.broken", path=name)
    with _reading(name), archive.open(entry) as stream:
        return stream.read(entry.file_size + 1)


def _require_small(name: str, size: int, limit: int) -> None:
    if size > limit:
        raise Problem("pile.too_large", path=name, n=limit // 10**6)


def _refuse(problem: Problem) -> bytes:
    raise problem


def _name_of(entry: zipfile.ZipInfo) -> str:
    if entry.flag_bits & _NAME_IS_UTF_8 or entry.filename.isascii():
        return entry.filename
    return decode_file(entry.orig_filename.encode("cp437"), _NAME_ENCODINGS).text


def _parts(path: str) -> tuple[str, ...]:
    parts = unicodedata.normalize("NFC", path).replace("\\", "/").split("/")
    return tuple(part for part in parts if part.strip("."))


def _is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in _CLUTTER
