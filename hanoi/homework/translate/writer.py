"""The Python as it is written: its lines, where each came from, and the names that are in scope."""

import builtins
import keyword
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from tree_sitter import Node

from hanoi.homework.translate.syntax import Clock, Unsupported, line_of, maybe, text, within
from hanoi.homework.translate.tongue import ANY, Tongue, Type

# Before a name or a number, the bytes of the source that it stands for.
ORIGIN = re.compile(r"\0(\d+),(\d+)\0")
_RESERVED = {*keyword.kwlist, *dir(builtins), "exit", "quit", "display", "math", "re", "self"}


class Value(NamedTuple):
    code: str
    type: Type = ANY


class Line(NamedTuple):
    depth: int
    code: str
    source: int


@dataclass(eq=False)
class Frame:
    """A function that is being written, or the top level."""

    taken: set[str]
    boxed: set[str] = field(default_factory=set)  # the names whose address is taken
    result: Type = ANY
    lends: bool = False  # its result is a reference, and so no copy
    returns: str = ""  # what a bare `return` gives
    outer: dict[str, str] = field(default_factory=dict)  # `global` or `nonlocal`, by name


class Variable(NamedTuple):
    code: str
    type: Type
    frame: Frame | None  # with none, it cannot be assigned
    boxed: bool = False  # it lives in a list of one, which is its address
    is_constant: bool = False


class Loop(NamedTuple):
    before_again: Callable[[], None]  # writes what `continue` must do first
    flag: str = ""  # of a switch, which is a loop in Python: set to go on with the real one


class Writer:
    def __init__(self, tongue: Tongue, root: Node) -> None:
        self.clock = Clock()
        self.tongue, self.library = tongue, tongue.entries()
        self.lines: list[Line] = []
        self.own_names: dict[str, str] = {}
        self.gaps: list[Unsupported] = []  # each stops the program if it is reached
        self.errors: list[tuple[int, str]] = []  # what a compiler would refuse
        self.top = self.frame = Frame(set())
        self.scopes: list[dict[str, Variable]] = [{}]
        self.doubtful = {*tongue.given.split()}  # names that something not understood may declare
        unscoped = within(root, "enumerator", "function_declaration")
        self.doubtful.update(text(maybe(each, "name")) for each in unscoped)
        self.source = text(root)
        self.is_open = bool(re.search(tongue.opened_by, self.source))
        self.loops: list[Loop] = []
        self.statics: list[Line] = []  # that set C's static locals, once
        self.depth = 0

    def write(self, code: str, node: Node) -> None:
        self.lines.append(Line(self.depth, code, line_of(node)))

    @contextmanager
    def indented(self, head: str, node: Node) -> Iterator[None]:
        self.write(f"{head}:", node)
        self.depth, count = self.depth + 1, len(self.lines)
        yield
        if len(self.lines) == count:
            self.write("pass", node)
        self.depth -= 1

    @contextmanager
    def scope(self) -> Iterator[None]:
        self.scopes.append({})
        yield
        self.scopes.pop()

    @contextmanager
    def or_a_gap(self, node: Node) -> Iterator[None]:
        """What is not understood is neither guessed at nor skipped: the run ends there."""
        count, scopes, depth, frame = len(self.lines), len(self.scopes), self.depth, self.frame
        loops = [*self.loops]
        try:
            yield
        except Unsupported as gap:
            self.clock.check(node)
            del self.lines[count:], self.scopes[scopes:]
            self.depth, self.frame, self.loops = depth, frame, loops
            self.gaps.append(gap)
            self.doubtful.update(map(text, within(node, "identifier")))
            self.lines.append(Line(depth, f"_unsupported({str(gap)!r})", gap.line))

    def fresh(self, name: str, frame: Frame | None = None) -> str:
        """Python has no blocks and no overloads, so each thing gets a name of its own."""
        code = re.sub(r"^_|[^\w]", "u", name)
        while code in self.frame.taken or code in _RESERVED:
            code += f"_{len(self.frame.taken)}"
        for each in (self.frame, frame or self.frame):
            each.taken.add(code)
        self.own_names[code] = name
        return code

    def declare(
        self, name: str, kind: Type, frame: Frame | None = None, *, is_constant: bool = False
    ) -> Variable:
        boxed = name in self.frame.boxed and not kind.is_whole
        variable = Variable(self.fresh(name, frame), kind, frame or self.frame, boxed, is_constant)
        self.scopes[-1][name] = variable
        return variable

    def assigned(self, variable: Variable) -> str:
        if variable.frame is not self.frame:
            self.frame.outer[variable.code] = "global" if variable.frame is self.top else "nonlocal"
        return variable.code

    def refused(self, node: Node, error: str) -> Value:
        """What a compiler would refuse stops the program there, and counts even if not reached."""
        self.errors.append((line_of(node), error))
        return Value(f"_crash({error!r})")


def from_source(node: Node, code: str) -> str:
    return f"\0{node.start_byte},{node.end_byte}\0{code}"
