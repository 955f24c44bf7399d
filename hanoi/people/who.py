"""A person, and a name that has yet to be found to be someone's."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from hanoi.match.looks import Look
from hanoi.match.players import Age, name_key, whole_name
from hanoi.printable import folded

MAX_TWINS = 99
Twin = Annotated[int, Meta(ge=1, le=MAX_TWINS)]
Signature = tuple[str, str | int]


class Name(NamedTuple):
    """As it is typed, given as a flag, or read from a list or an old file."""

    text: str
    twin: int = 1
    pupil_id: str | None = None  # from a class list

    @property
    def label(self) -> str:
        return twin_label(whole_name(self.text), self.twin)

    @property
    def signature(self) -> Signature:
        """Two pupils with one name stay two, by their class list's id or else by their number."""
        return name_key(whole_name(self.text)), self.pupil_id or self.twin


class Person(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    twin: Twin = 1
    pupil_id: str | None = None
    look: Look | None = None
    hidden: bool = False
    rings: str | None = None  # the place whose set they chose
    number: int | None = None  # their place in the class list, from 1
    age: Age | None = None  # until they say, they play as an adult

    @property
    def label(self) -> str:
        return twin_label(whole_name(self.name), self.twin)

    @property
    def as_name(self) -> Name:
        return Name(self.name, self.twin, self.pupil_id)


def twin_label(name: str, twin: int) -> str:
    return name if twin == 1 else f"{name} ({twin})"


def numbered(names: Iterable[Name]) -> list[Name]:
    """Whoever has the name and number of an earlier one gets the lowest number that is free."""
    names = list(names)
    claimed = {(name_key(name.text), name.twin) for name in names}
    seen: set[tuple[str, int]] = set()
    for index, name in enumerate(names):
        key, twin = name_key(name.text), name.twin
        if (key, twin) in seen:
            twin = next(n for n in count(2) if (key, n) not in claimed | seen)
            names[index] = name._replace(twin=twin)
        seen.add((key, twin))
    return names


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """Only a comma turns a name round: José María is not María José."""
    surname, _, given = whole_name(name).partition(",")
    return name_key(f"{given} {surname}")


def words_of(name: str) -> list[str]:
    return folded(plain(name)).split()
