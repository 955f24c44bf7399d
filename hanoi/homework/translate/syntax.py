"""Parsing with tree-sitter, within limits, and small ways to read its nodes."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module

from tree_sitter import Language, Node, Parser

from hanoi.homework.translate.tongue import Tongue

DEEPEST = 120  # levels of the syntax tree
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

    def __init__(self, node: Node) -> None:
        super().__init__(" ".join(text(node).split())[:60])
        self.line = line_of(node)


def parse(source: str, tongue: Tongue) -> Node:
    """Raises SyntaxError or Unsupported."""
    parser = Parser(_grammar(tongue.grammar))
    root = parser.parse(source.encode(errors="replace")).root_node
    if root.has_error and tongue.copies:
        typed = parser.parse(_NO_TYPE.sub("int ", source).encode(errors="replace")).root_node
        root = root if typed.has_error else typed
    level, faults = [root], list[Node]()
    for _ in range(DEEPEST):
        faults += [node for node in level if node.is_error or node.is_missing]
        level = [child for node in level for child in node.children]
    if level or (faults and _MAY_HIDE_SYNTAX.search(source)):
        raise Unsupported((level or faults)[0])
    if root.has_error:
        fault = min(faults or [root], key=lambda node: (node.end_byte, -node.start_byte))
        what = f"'{fault.type}' expected" if fault.is_missing else "invalid syntax"
        line, before = line_of(fault), text(root).encode()[: fault.start_byte - root.start_byte]
        # The grammar trips over what follows a missing semicolon, on the next line.
        if tongue.typed and (ended := re.search(rb"[\w)\]'\"][ \t]*(//.*)?(\s+)\Z", before[-400:])):
            is_code = b"\n" in ended[2] and not before.rstrip().rpartition(b"\n")[
                2
            ].lstrip().startswith((b"#", b"//"))
            what, line = ("';' expected", line - ended[2].count(b"\n")) if is_code else (what, line)
        raise SyntaxError(what, ("", line, 0, source.split("\n")[line - 1]))
    return root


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
