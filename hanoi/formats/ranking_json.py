"""The text of `highscores.json`."""

import re
from collections.abc import Iterator
from typing import Any

from hanoi.formats import json_text
from hanoi.formats.result_entry import Entry, give_ids
from hanoi.text.message import Problem

VERSION = 1
MAX_BYTES = 256 << 20
MAX_RESULTS = 500_000

_STATED_VERSION = re.compile(r'"version"\s*:\s*"?(\d{1,9})')
_FLAT_OBJECT = re.compile(r"\{[^{}]*+\}")


class Document:
    """The file's entries and other top-level fields exactly as read, so that none is lost."""

    def __init__(
        self, entries: list[Any], fields: dict[str, Any] | None = None, *, damaged: bool = False
    ) -> None:
        give_ids(entries)
        self.entries = entries
        self.fields = fields or {}
        self.damaged = damaged

    @property
    def results(self) -> list[Entry]:
        return [entry for entry in self.entries if isinstance(entry, dict)]

    def add(self, entries: list[Entry]) -> int:
        """Append the entries whose id is new, and say how many those were."""
        known = {entry["id"] for entry in self.results}
        new = {entry["id"]: entry for entry in entries if entry["id"] not in known}
        self.entries.extend(new.values())
        return len(new)


def parse(text: str, path: object) -> Document:
    """Broken JSON gives a `damaged` document with the results that are still whole."""
    if not text.strip():
        return Document([])
    try:
        fields = json_text.loads(text)
    except json_text.TooDeepError:
        raise Problem("ranking.too_deep", path=path, limit=json_text.MAX_NESTING) from None
    except ValueError:
        if stated := _STATED_VERSION.search(text):
            _check_version(stated[1], path)
        whole = list(_salvage(text)) if '"moves"' in text else []
        return Document(_within_limit(whole, path), damaged=True)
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
    entries = _within_limit(document.entries, path)
    lines = ",".join(f"\n  {json_text.dumps(entry)}" for entry in entries)
    data = f'{head}, "results": [{lines}\n]}}\n'.encode()
    if len(data) > MAX_BYTES:
        raise Problem("file.too_big", path=path, limit=MAX_BYTES >> 20)
    return data


def _within_limit(entries: list[Any], path: object) -> list[Any]:
    if len(entries) > MAX_RESULTS:
        raise Problem("ranking.too_many", path=path, limit=MAX_RESULTS)
    return entries


def _check_version(stated: object, path: object) -> None:
    try:
        version = json_text.whole_number(stated, 1, 1 << 80)
    except ValueError:
        raise Problem("ranking.unknown_version", path=path) from None
    if version > VERSION:
        raise Problem("file.newer", path=path, version=version)


def _salvage(text: str) -> Iterator[Entry]:
    """Whole lines first; between them, results that were re-indented or run together."""
    broken: list[str] = []
    for line in text.split("\n"):
        if entry := _entry(line[line.find("{") : line.rfind("}") + 1]):
            yield from _entries_among(broken)
            yield entry
            broken = []
        else:
            broken.append(line)
    yield from _entries_among(broken)


def _entries_among(lines: list[str]) -> Iterator[Entry]:
    return filter(None, (_entry(found[0]) for found in _FLAT_OBJECT.finditer("\n".join(lines))))


def _entry(text: str) -> Entry | None:
    if '"moves"' not in text:
        return None
    try:
        value = json_text.loads(text)
    except ValueError:
        return None
    return value if isinstance(value, dict) and "name" in value and "moves" in value else None
