"""The text of `highscores.json`."""

import io
import json
import re
from itertools import islice
from typing import Any

from hanoi.formats import json_text, ranking_salvage, records
from hanoi.formats.decoding import Decoded, decode_file
from hanoi.formats.result_entry import Fields, give_ids
from hanoi.text.message import Problem

VERSION = 1
MAX_BYTES = 256 << 20
MAX_RESULTS = 500_000

_STATED_VERSION = re.compile(r'"version"\s*:\s*"?(\d{1,9})')
# A crash can leave a run of NULs in the file, with half a character on either side.
_HOLE = re.compile(rb"[\x80-\xff]{0,3}\0{4,}[\x80-\xbf]{0,3}")


class Document:
    """The file's entries and other top-level fields exactly as read, so that none is lost."""

    def __init__(
        self, entries: list[Any], fields: dict[str, Any] | None = None, *, damaged: bool = False
    ) -> None:
        give_ids(entries)
        self.entries = entries
        self.fields = fields or {}
        self.damaged = damaged
        self.code_page: str | None = None  # how the file was read, unless it is Unicode

    @property
    def results(self) -> list[Fields]:
        return [entry for entry in self.entries if isinstance(entry, dict)]


def read(data: bytes, path: object, encoding: str | None = None) -> Document:
    text, code_page = decoded(data, path, encoding)
    document = parse(text, path)
    # A stray NUL can make chardet name the wrong encoding, and a repair would garble the names.
    doubtful = code_page or (document.damaged and not document.entries)
    if doubtful and not encoding and b"\0" in _HOLE.sub(b"", data):
        raise Problem("ranking.not_text", path=path)
    document.code_page = code_page
    return document


def decoded(data: bytes, path: object, encoding: str | None) -> Decoded:
    if b"\0" in data:  # damage, to be salvaged like any other. UTF-16 stays in step.
        data = _HOLE.sub(lambda hole: b"?" * (4 + len(hole[0]) % 4), data)
    try:
        return decode_file(data, encoding=encoding)
    except Problem as problem:
        raise problem if encoding else Problem("ranking.not_text", path=path) from None


def parse(text: str, path: object) -> Document:
    """Broken JSON gives a `damaged` document with the results that are still whole."""
    if not text or text.isspace():
        return Document([])
    if _may_be_too_many(text) and _count_results(text) > MAX_RESULTS:
        _check_stated_version(text, path)
        raise _too_many(path)
    try:
        fields = json_text.loads(text)
    except json_text.TooDeepError:
        raise Problem("ranking.too_deep", path=path, limit=json_text.MAX_NESTING) from None
    except ValueError:
        _check_stated_version(text, path)
        whole = list(ranking_salvage.results(text)) if '"moves"' in text else []
        return Document(_within_limit(whole, path), ranking_salvage.fields(text), damaged=True)
    if fields in ([], {}):
        return Document([])
    if not isinstance(fields, dict):
        raise Problem("ranking.foreign", path=path)
    _check_version(fields.pop("version", VERSION), path)
    entries = fields.pop("results", None)
    if not isinstance(entries, list):
        raise Problem("ranking.foreign", path=path)
    return Document(_within_limit(entries, path), fields)


def serialise(document: Document, path: object) -> bytes:
    """Refuses to write what `parse` would refuse to read."""
    head = json_text.dumps({"version": VERSION, **document.fields})[:-1]
    head = head.replace('{"id": ', '\n    {"id": ').replace(" \n", "\n")  # a line for each person
    entries = _within_limit(document.entries, path)
    data = io.BytesIO()  # joining would copy a large ranking twice more
    data.write(f'{head}, "results": ['.encode())
    for index, entry in enumerate(entries):
        data.write(f"{',' * (index > 0)}\n  {json_text.dumps(entry)}".encode())
    data.write(b"\n]}\n")
    if data.tell() > MAX_BYTES:
        raise Problem("file.too_big", path=path, limit=MAX_BYTES >> 20)
    return data.getvalue()


def _within_limit(entries: list[Any], path: object) -> list[Any]:
    if len(entries) > MAX_RESULTS:
        raise _too_many(path)
    return entries


def _too_many(path: object) -> Problem:
    return Problem("ranking.too_many", path=path, limit=MAX_RESULTS)


def _may_be_too_many(text: str) -> bool:
    """To parse. No real result is under 100 characters, and one brace is the file's own."""
    return len(text) > 100 * MAX_RESULTS and text.count("{") > MAX_RESULTS + 1


def _count_results(text: str) -> int:
    """Each is dropped as soon as it is read, so this takes little more memory than the text."""
    try:
        listed = json.loads(text, strict=False, object_hook=lambda fields: fields.get("results"))
    except RecursionError:
        return 0
    except ValueError:
        return sum(1 for _ in islice(ranking_salvage.results(text), MAX_RESULTS + 1))
    return len(listed) if isinstance(listed, list) else 0


def _check_stated_version(text: str, path: object) -> None:
    if stated := _STATED_VERSION.search(text):
        _check_version(stated[1], path)


def _check_version(stated: object, path: object) -> None:
    if not (version := records.or_none(stated, records.Count)):
        raise Problem("ranking.unknown_version", path=path)
    if version > VERSION:
        raise Problem("file.newer", path=path, version=version)
