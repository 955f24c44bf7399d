"""Parsing with tree-sitter, within limits, and small ways to read its nodes."""

import re
import time
from collections.abc import Iterator
from functools import cache
from importlib import import_module

from tree_sitter import Language, Node, Parser

from hanoi.homework.translate.tongue import Tongue

DEEPEST = 120  # levels of the syntax tree
SECONDS = 1.0  # for parsing, and again for translating. A pupil's program takes a hundredth of it.
_STEP = 2000  # characters
_MOST_SIGNS = 1000
_NO_SIGN = re.compile(r"""//.*|/\*[\s\S]*?(\*/|\Z)|(["'`])(\\.|(?!\2).)*\2?|[\w \t\r,]+""")
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "\n": ""}
_ESCAPE = re.compile(r"(?s)\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|[0-7]{1,3}|.)")
# Old C lets a function have no type, which the grammar does not know.
_NO_TYPE = re.compile(r"(?m)^(?!(?:if|for|while|switch)\b)(?=\w+ ?\([\w\s,*]*\)\s*\{)")
# A macro may stand for any piece of syntax, and these old or rare forms may not be parsed.
_MAY_HIDE_SYNTAX = re.compile(
    r"#\s*(define(?!\s+\w+\s+[\d'\"])|if)|\b(__\w+|asm|far|WINAPI)\b|<!--"
)


class Unsupported(Exception):
    """Something that the translator does not fully understand."""

    def __init__(self, node: Node, limit: str = "") -> None:
        super().__init__(limit or " ".join(text(node)[:400].split())[:60])
        self.line = line_of(node)


class Clock:
    """Of this thread's own work, so that a busy machine changes nothing."""

    def __init__(self, share: float = 1) -> None:
        self._seconds = SECONDS * share
        self._end = time.thread_time() + self._seconds

    @property
    def has_run_out(self) -> bool:
        return time.thread_time() > self._end

    def check(self, node: Node) -> None:
        if self.has_run_out:
            raise Unsupported(node, f"more than {self._seconds:g} s to read")


def parse(source: str, tongue: Tongue) -> Node:
    """Raises SyntaxError or Unsupported."""
    root = _tree(source, tongue, clock := Clock())
    if root.has_error and tongue.copies and _NO_TYPE.search(source):
        typed = _tree(_NO_TYPE.sub("int ", source), tongue, clock)
        root = root if typed.has_error else typed
    level, faults = [root], list[Node]()
    for _ in range(DEEPEST):
        faults += [node for node in level if node.is_error or node.is_missing]
        level = [child for node in level for child in node.children]
    if level:
        raise Unsupported(level[0], f"more than {DEEPEST} levels of nesting")
    if faults and _MAY_HIDE_SYNTAX.search(source):
        raise Unsupported(faults[0])
    if root.has_error:
        fault = min(faults or [root], key=lambda node: (node.end_byte, -node.start_byte))
        what = f"'{fault.type}' expected" if fault.is_missing else "invalid syntax"
        line, before = line_of(fault), (root.text or b"")[: fault.start_byte - root.start_byte]
        # The grammar trips over what follows a missing semicolon, on the next line.
        if tongue.typed and (ended := re.search(rb"[\w)\]'\"][ \t]*(//.*)?(\s+)\Z", before[-400:])):
            last = before.rstrip().rpartition(b"\n")[2].lstrip()
            if b"\n" in ended[2] and not last.startswith((b"#", b"//")):
                what, line = "';' expected", line - ended[2].count(b"\n")
        raise SyntaxError(what, ("", line, 0, source.split("\n")[line - 1]))
    if unclear := re.search(tongue.unclear, source):
        start = len(source[: unclear.start()].encode(errors="replace"))
        raise Unsupported(root.descendant_for_byte_range(start, start) or root)
    for name in _never_declared(root, source, tongue):
        why = "is a blank to fill in" if text(name) == "___" else "is not declared"
        raise SyntaxError(f"'{text(name)}' {why}", ("", line_of(name), 0, ""))
    return root


def _never_declared(root: Node, source: str, tongue: Tongue) -> Iterator[Node]:
    """A starter's blank, or a name of the library that is neither imported nor the pupil's own."""
    wanted = {word for word in ("___", *tongue.imported.split()) if word in source}
    names = (
        [n for n in within(root, "identifier", "type_identifier") if text(n) in wanted]
        if wanted
        else []
    )
    own = {
        text(n)
        for n in names
        if n.parent
        and n == maybe(n.parent, "name", "declarator")
        and "scope" not in n.parent.type
        and "qualified" not in n.parent.type
    }
    for name in names:
        in_full = name.parent and name.parent.type.startswith(("scoped", "qualified", "field"))
        is_imported = text(name) != "___" and re.search(tongue.importer.format(text(name)), source)
        if not (in_full or is_imported or text(name) in own):
            yield name


def _tree(source: str, tongue: Tongue, clock: Clock) -> Node:
    """Recovery from errors can take minutes and gigabytes, some of it after the last byte is read.

    So ever longer starts are tried first, and each is cut short when its time is up.
    """
    parser, data = Parser(_grammar(tongue.grammar)), source.encode(errors="replace")

    def read(start: int, _: object) -> bytes:
        return b"" if trial.has_run_out else data[start : min(start + 64, end)]

    for count in range(_STEP, len(source) + _STEP, _STEP):
        trial, end = Clock(share=0.2), len(source[:count].encode(errors="replace"))
        root = parser.parse(read).root_node
        trial.check(root)
        clock.check(root)
        signs = _NO_SIGN.sub("", source[:count])
        statements = signs.replace("\n", "" if tongue.typed else ";").split(";")
        if max(map(len, statements)) > _MOST_SIGNS:  # the last cost grows as the square of this
            raise Unsupported(root, f"more than {_MOST_SIGNS} signs in one statement")
    return parser.parse(data).root_node


@cache
def _grammar(module: str) -> Language:
    return Language(import_module(module).language())


def text(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def parts(node: Node | None) -> list[Node]:
    return [child for child in node.named_children if not child.is_extra] if node else []


def maybe(node: Node, *names: str) -> Node | None:
    """The grammars give one part different names."""
    return next(filter(None, map(node.child_by_field_name, names)), None)


def part(node: Node, *names: str) -> Node:
    if found := maybe(node, *names):
        return found
    raise Unsupported(node)


def only(node: Node) -> Node:
    if len(inner := parts(node)) == 1:
        return inner[0]
    raise Unsupported(node)


def within(node: Node | None, *kinds: str, stop: tuple[str, ...] = ()) -> Iterator[Node]:
    for child in parts(node):
        if child.type in kinds:
            yield child
        if child.type not in stop:
            yield from within(child, *kinds, stop=stop)


def has_word(node: Node, word: str) -> bool:
    """Among the modifiers of a declaration."""
    kinds = "modifiers", "storage_class_specifier", "type_qualifier", word
    return any(word in text(child).split() for child in node.children if child.type in kinds)


def unescaped(quoted: str) -> str:
    def meant(found: re.Match[str]) -> str:
        sign = found[1]
        if sign[0] in "ux" and sign[1:]:
            return chr(int(sign[1:], 16))
        return chr(int(sign, 8)) if sign[0] in "01234567" else _ESCAPES.get(sign, sign)

    return _ESCAPE.sub(meant, quoted).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
