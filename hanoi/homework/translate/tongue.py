"""What the one translator needs to be told of a language."""

from collections.abc import Mapping
from typing import NamedTuple


class Type(NamedTuple):
    """With no name it is known only at run time. A class of the pupil's is `#Name`."""

    name: str = ""
    item: "Type | None" = None  # what it holds, or points at

    @property
    def is_number(self) -> bool:
        return self.name in ("int", "uint", "float")

    @property
    def is_whole(self) -> bool:
        """Whether it is made of other values, which can change while it stays the same one."""
        return self.name in CONTAINERS or self.name.startswith("#")

    @property
    def held(self) -> "Type":
        return CHAR if self.name == "str" else self.item or ANY


CONTAINERS = ("array", "list", "stack", "deque", "queue", "map", "pair", "builder")
ANY, FOREIGN = Type(), Type("?")  # the second is of a library that is not known
INT, FLOAT, CHAR, BOOL, STR = map(Type, ("int", "float", "char", "bool", "str"))


class Tongue(NamedTuple):
    """A `library` entry is `"receivers: names": "result code"`.

    A receiver is a type's name, a prefix such as `Math`, or `-` for none. A function's name ends
    in how many arguments it takes. In the code {0} is the receiver, {1} the first argument and
    {all} every one; {item} is the last as the receiver would hold it, {made} an item made of them
    all, and {index} the first, if it is a plain int. The result is a type's name, `item`, `same`
    (as the receiver, or else the first argument) or `any`.
    """

    name: str
    grammar: str
    types: Mapping[str, str]
    library: Mapping[str, str]
    given: str  # names that need no declaration, and that the library does not cover
    opened_by: str  # a pattern for what may declare any other name
    imported: str = ""  # the names that must be, unless they are written in full
    importer: str = ""  # a pattern for what imports the name {}
    unclear: str = r"(?!)"  # a pattern for what the grammar reads otherwise than the language
    copies: bool = False  # a whole value when it is assigned or passed
    typed: bool = True

    def type_named(self, word: str) -> str | None:
        return next((name for name, words in self.types.items() if word in words.split()), None)

    def entries(self) -> dict[tuple[str, str], tuple[str, str]]:
        found: dict[tuple[str, str], tuple[str, str]] = {}
        for key, entry in self.library.items():
            receivers, names = map(str.split, key.split(": "))
            result, code = entry.split(" ", 1)
            found |= {(one, name): (result, code) for one in receivers for name in names}
        return found
