"""The user's own files are typed structs, which msgspec reads and checks."""

import re
from copy import deepcopy
from typing import Any, TypeVar

from msgspec import ValidationError, convert

_Record = TypeVar("_Record")
_PLACE = re.compile(r"`\$((?:\.\w+|\[\d+\])+)")


def read(fields: object, kind: type[_Record]) -> _Record:
    """Also takes 7.0 and "7", as other tools write them. Raises ValidationError."""
    return convert(fields, kind, strict=False)


def salvage(fields: dict[str, Any], kind: type[_Record], unusable: list[str]) -> _Record:
    """Without the values that cannot be used, whose places are added to `unusable`."""
    while True:
        try:
            return read(fields, kind)
        except ValidationError as error:
            unusable.append(place := place_of(error))
            *steps, last = (int(s) if s.isdigit() else s for s in re.findall(r"\w+", place))
        holder: Any = (fields := deepcopy(fields))
        for step in steps:
            holder = holder[step]
        del holder[last]


def place_of(error: Exception) -> str:
    """Such as `players[1].discs`, or the field that is missing."""
    found = _PLACE.search(str(error)) or re.search(r"`(\w+)`$", str(error))
    return found[1].lstrip(".") if found else ""
