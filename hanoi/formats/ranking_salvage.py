"""What is still whole in a ranking that is no longer JSON."""

import json
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from hanoi.formats import json_text
from hanoi.formats.result_entry import Fields

_FLAT_OBJECT = re.compile(r"\{[^{}]*+\}")
_LINE = re.compile(r"[^\n]+")
_NAME = r'"(?:[^"\\\n]|\\.){0,200}+"'
_KEY = re.compile(rf"({_NAME})\s*+:\s*+")
_LIST_END = re.compile(rf"[}}\[\n][ \t]*+\](?=[\s,]*+{_NAME}\s*+:)")
_DECODER = json.JSONDecoder(strict=False)
_TRIES = 20  # each failure costs a pass over the text
_MOST_OBJECTS = 10_000  # a line with more is a whole ranking, too costly to try as one result


def results(text: str) -> Iterator[Fields]:
    """Whole lines first; between them, results that were re-indented or run together."""
    broken_from = 0
    for found in _LINE.finditer(text):
        line = found[0]
        if entry := _entry(line[line.find("{") : line.rfind("}") + 1]):
            yield from _entries_between(text, broken_from, found.start())
            yield entry
            broken_from = found.end()
    yield from _entries_between(text, broken_from, len(text))


def fields(text: str) -> dict[str, Any]:
    """The top-level fields on either side of the results."""
    found, results_at = _pairs(text, 0)
    for end in deque(_LIST_END.finditer(text, results_at), _TRIES):
        if _is_inside_a_result(text, end.end()):
            continue
        after, stop = _pairs(text, end.end())
        if "moves" not in after and text.find('"moves"', stop) < 0 and text.count("}", stop) < 2:
            found |= after
            break
    found.pop("version", None)
    if not isinstance(found.get("group"), dict) and (people := _people(text)):
        inner = _pairs(text, text.find("{", text.find('"group"')))[0]
        found["group"] = inner | {"people": people}
    return found


def _people(text: str) -> list[dict[str, Any]]:
    """Those that are whole, in a group that is not."""
    people = []
    if (start := text.find('"people"')) >= 0:
        end = text.find('"results"', start)
        for found in _FLAT_OBJECT.finditer(text, start, end if end > 0 else len(text)):
            with suppress(ValueError):
                people.append(json_text.loads(found[0]))
    return [person for person in people if "id" in person and "moves" not in person]


def _is_inside_a_result(text: str, list_end: int) -> bool:
    last = text.rfind('"moves"', 0, list_end)
    unclosed = last >= 0 and text.count("}", last, list_end) <= text.count("{", last, list_end)
    return unclosed and not text.endswith("\n]", 0, list_end)


def _pairs(text: str, at: int) -> tuple[dict[str, Any], int]:
    """The fields from `at` until the results or the object's end, and where they stop."""
    found: dict[str, Any] = {}
    first, failures = True, 0
    while failures < _TRIES and (key := _KEY.search(text, at)):
        gap = text[at : key.start()]
        if key[1] == '"results"' or "[" in gap or gap.count("{") > first or "}" in gap:
            break
        first = False
        try:
            at = _DECODER.raw_decode(text, key.end())[1]
            found |= json_text.loads(f"{{{text[key.start() : at]}}}")
        except (ValueError, RecursionError):
            at, failures = max(at, key.end()), failures + 1
    return found, at


def _entries_between(text: str, start: int, end: int) -> Iterator[Fields]:
    return filter(None, (_entry(found[0]) for found in _FLAT_OBJECT.finditer(text, start, end)))


def _entry(text: str) -> Fields | None:
    if '"moves"' not in text or text.count("{") > _MOST_OBJECTS:
        return None
    try:
        value = json_text.loads(text)
    except ValueError:
        return None
    return value if isinstance(value, dict) and "name" in value and "moves" in value else None
