"""JSON as all stored files use it."""

import json
import re
from typing import Any

MAX_NESTING = 32

# What json leaves raw but a terminal would obey, or UTF-8 cannot hold.
_UNSAFE = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_CONTAINERS = {dict, list}
_ENCODER = json.JSONEncoder(ensure_ascii=False, check_circular=False)


class TooDeepError(ValueError):
    pass


def loads(text: str) -> Any:
    """Raises ValueError for anything that is not JSON within the nesting limit."""
    try:
        value = json.loads(text, strict=False)
    except RecursionError:
        raise TooDeepError from None
    level: list[Any] = [[value]]
    for _ in range(MAX_NESTING + 1):
        contents = (item.values() if type(item) is dict else item for item in level)
        if not (level := [v for values in contents for v in values if type(v) in _CONTAINERS]):
            return value
    raise TooDeepError


def dumps(value: object) -> str:
    """One line that a person can read, and that is safe to print."""
    text = _ENCODER.encode(value)
    if text.isascii() and "\x7f" not in text:  # far quicker than the search, over a large ranking
        return text
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def as_text(value: object) -> str | None:
    """Someone who edits the file may leave the quotes off a number."""
    return str(value) or None if type(value) in (str, int) else None
