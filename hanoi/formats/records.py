"""The user's own files are typed structs, which msgspec reads and checks."""

import re
from copy import deepcopy
from typing import Annotated, Any, TypeVar

from msgspec import Meta, ValidationError, convert

Count = Annotated[int, Meta(ge=1)]
Id = Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]  # of a class, which names folders
Key = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
Seconds = Annotated[float, Meta(ge=0, le=1e9)]
_Record = TypeVar("_Record")
_PLACE = re.compile(r"`\$((?:\.\w+|\[[\d.]+\])+)")


def read(fields: object, kind: type[_Record]) -> _Record:
    """Also takes 7.0 and "7", as other tools write them. Raises ValidationError."""
    return convert(fields, kind, strict=False)


def or_none(value: object, kind: Any) -> Any:
    try:
        return read(value, kind)
    except ValueError:
        return None


def salvage(fields: dict[str, Any], kind: type[_Record], unusable: list[str]) -> _Record:
    """Without the values that cannot be used, whose places are added to `unusable`."""
    while True:
        try:
            return read(fields, kind)
        except ValidationError as error:
            place = place_of(error)
        steps = [int(step) if step.isdigit() else step for step in re.findall(r"\w+|\.{3}", place)]
        if "..." in steps:  # msgspec does not say which entry of a mapping
            name, entries = steps[0], fields[str(steps[0])]
            steps[1] = next(k for k in entries if not or_none({name: {k: entries[k]}}, kind))
            place = place.replace("...", str(steps[1]))
        unusable.append(place)
        holder: Any = (fields := deepcopy(fields))
        for step in steps[:-1]:
            holder = holder[step]
        del holder[steps[-1]]


def place_of(error: Exception) -> str:
    """Such as `players[1].discs`, or the field that is missing."""
    found = _PLACE.search(str(error)) or re.search(r"`(\w+)`$", str(error))
    return found[1].lstrip(".") if found else ""
