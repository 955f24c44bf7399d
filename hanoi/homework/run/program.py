"""What a pupil's code shows without being run: its functions, and what their parameters are for."""

import ast
import re
import warnings
from collections.abc import Iterator
from functools import cached_property, lru_cache
from threading import Lock
from typing import TypeVar

from hanoi.homework.read import peg_names
from hanoi.printable import folded
from hanoi.solver.recipe import SOURCE, SPARE, TARGET

_Node = TypeVar("_Node", bound=ast.AST)
THIS = "_this"  # the first parameter of a translated method
_FILE = "<pupil>"
_PARSING = Lock()  # some releases of Python 3.11 fail when two threads parse at once
_SIZE_NAME = re.compile(r"(?i)^n\b|^n_|^num|^nb|dis[ckq]|height|altura|size|rings|level|cant")
_ROLE_WORDS = {
    word: role
    for role, words, more in zip(
        (SOURCE, SPARE, TARGET),
        peg_names.ROLES,
        ("from frm fr origem", "with using by other extra free", "to"),
        strict=True,
    )
    for word in f"{words} {more}".split()
}

warnings.filterwarnings("ignore", module=_FILE)


def parse(source: str) -> ast.Module:
    """Raises SyntaxError."""
    with _PARSING:
        return ast.parse(source, _FILE)


def nodes(kind: type[_Node], tree: ast.AST) -> list[_Node]:
    """Statements or expressions, in the order in which they are written."""
    return [node for node in _in_order(tree) if isinstance(node, kind)]


@lru_cache(maxsize=64)
def _in_order(tree: ast.AST) -> list[ast.stmt | ast.expr]:
    found = (node for node in ast.walk(tree) if isinstance(node, ast.stmt | ast.expr))
    return sorted(found, key=lambda node: (node.lineno, node.col_offset))


def name_of(node: ast.AST | None) -> str | None:
    return node.id if isinstance(node, ast.Name) else None


def whole_number(node: ast.AST | None) -> int | None:
    return node.value if isinstance(node, ast.Constant) and type(node.value) is int else None


def one_less(node: ast.AST | None) -> ast.expr | None:
    """The `n` of `n - 1`."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub):
        return node.left if whole_number(node.right) == 1 else None
    return None


def role_in(name: str) -> int | None:
    """What a name such as `fromPole` says that the peg is for."""
    words = re.findall("[a-z]+", folded(re.sub("(?<=[a-z])(?=[A-Z])", " ", name)))
    return next((_ROLE_WORDS[word] for word in words if word in _ROLE_WORDS), None)


class Function:
    def __init__(self, node: ast.FunctionDef, parent: ast.AST, program: "Program") -> None:
        self.node, self.name, self._program = node, node.name, program
        self.owner = parent if isinstance(parent, ast.ClassDef) else None
        self.nested = isinstance(parent, ast.FunctionDef)
        static = "staticmethod" in map(name_of, node.decorator_list)
        by_place = [arg.arg for arg in (*node.args.posonlyargs, *node.args.args)]
        self.params = by_place[bool(self.owner and not static) :]
        # A translation says what type each parameter is, or that JavaScript lets it be missing.
        defaults = [each for each in node.args.defaults if name_of(each) != "_missing"]
        self.required = self.params[: max(0, len(self.params) - len(defaults))]
        notes = ((arg.arg, arg.annotation) for arg in node.args.args if program.is_translated)
        self.types = {p: str(note.value) for p, note in notes if isinstance(note, ast.Constant)}
        self.all_calls = nodes(ast.Call, node)

    @cached_property
    def callees(self) -> list["Function"]:
        return [f for f in self._program.functions if any(map(f.is_called_by, self.all_calls))]

    @cached_property
    def own_calls(self) -> list[ast.Call]:
        return [call for call in self.all_calls if self.is_called_by(call)]

    @cached_property
    def outer_calls(self) -> list[ast.Call]:
        calls = (call for call in self._program.calls if call not in self.own_calls)
        return [call for call in calls if _callee(call) == self.name]

    @cached_property
    def is_recursive(self) -> bool:
        return any(self in callee.callees for callee in self.callees)

    @cached_property
    def wrapped(self) -> set["Function"]:
        """The solvers that it leaves the work to, if its parameter is surely the size."""
        given = (name_of(arg) for call in self.all_calls for arg in call.args)
        if self.is_recursive or not (self.size in given or _SIZE_NAME.search(self.size or "")):
            return set()
        return self._program.reached_from(self.node.body) - {self}

    @cached_property
    def size(self) -> str | None:
        """The parameter that counts the discs."""
        lowered = [one_less(self.argument(c, p)) for c in self.all_calls for p in self.params]
        counted = [
            *(test.left for test in nodes(ast.Compare, self.node) if _has_number(test)),
            *(power.right for power in nodes(ast.BinOp, self.node) if type(power.op) is ast.Pow),
            *(a for call in self.all_calls if _callee(call) in ("range", "pow") for a in call.args),
        ]

        def likeness(param: str) -> int:
            signs = param in map(name_of, counted), bool(_SIZE_NAME.search(param))
            return 2 * (param in map(name_of, lowered)) + sum(signs)

        numbers = (param for param in self.params if likeness(param) and param != self.tower)
        return max(numbers, key=likeness, default=None)

    @cached_property
    def tower(self) -> str | None:
        """The parameter that lists the discs, if it passes a part of them on."""
        given = ((p, self.argument(call, p)) for call in self.own_calls for p in self.params)
        parts = (
            p for p, arg in given if isinstance(arg, ast.Subscript) and name_of(arg.value) == p
        )
        return next(parts, None)

    @cached_property
    def pegs(self) -> list[str]:
        """The other parameters, without those that gather or count the moves."""
        others = [param for param in self.params if param not in (self.size, self.tower)]

        def is_log(param: str) -> bool:
            gathers = self.methods_of(param) == {"append"} or param == THIS or self._is_whole(param)
            return gathers and not self.passes_round(param)

        likeliest = sorted(
            others, key=lambda p: (not self.passes_round(p), self._is_whole(p), role_in(p) is None)
        )
        chosen = [param for param in likeliest if not is_log(param) or role_in(param) is not None]
        return [param for param in others if param in chosen[: self._program.pegs]]

    def passes_round(self, param: str) -> bool:
        return any(
            name_of(self.argument(call, other)) == param
            for call in self.own_calls
            for other in self.params
            if other not in (param, self.size, self.tower)
        )

    def _is_whole(self, param: str) -> bool:
        return self.types.get(param, "") not in ("", "int", "uint", "char", "str", "enum")

    def methods_of(self, param: str) -> set[str]:
        return {a.attr for a in nodes(ast.Attribute, self.node) if name_of(a.value) == param}

    def is_called_by(self, call: ast.Call) -> bool:
        """`self.items.pop()` is no call of a method `pop`."""
        if isinstance(call.func, ast.Attribute) and self.owner:
            on_itself = name_of(call.func.value) in ("self", "cls", self.owner.name)
            return on_itself and call.func.attr == self.name
        return name_of(call.func) == self.name and not self.owner

    def argument(self, call: ast.Call, param: str | None) -> ast.expr | None:
        given = dict(zip(self.params, call.args, strict=False))
        return (given | {word.arg: word.value for word in call.keywords}).get(param)


class Program:
    """Raises SyntaxError. Compiling runs none of it."""

    def __init__(self, source: str, pegs: int = 3) -> None:
        self.source, self.pegs = source, pegs
        self.is_translated = source.startswith("_speak(")
        self.tree = parse(source)
        compile(self.tree, _FILE, "exec", dont_inherit=True)
        self.calls = nodes(ast.Call, self.tree)
        self.functions = list(self._functions_in(self.tree, self.tree))

    @cached_property
    def solvers(self) -> list[Function]:
        """Those that may move a tower: in use first, then recursive, and a later version first."""
        able = [
            function
            for function in reversed(self.functions)
            if function.is_recursive
            or (function.size and (function.callees or loops(function.node)))
        ]
        return sorted(
            able,
            key=lambda f: (f not in self.in_use, not f.is_recursive, -min(2, len(f.own_calls))),
        )

    @cached_property
    def in_use(self) -> set[Function]:
        """Those that the top level names, or that these name in turn. Python calls `__init__`."""
        special = (s for f in self.functions if f.name.startswith("__") for s in f.node.body)
        return self.reached_from([*self.tree.body, *special])

    def reached_from(self, statements: list[ast.stmt]) -> set[Function]:
        reached: set[Function] = set()
        unread: list[ast.AST] = [*statements]
        while unread:
            if not isinstance(node := unread.pop(), ast.FunctionDef):
                name = node.attr if isinstance(node, ast.Attribute) else name_of(node)
                named = {f for f in self.functions if f.name == name} - reached
                reached |= named
                unread += [*ast.iter_child_nodes(node), *(s for f in named for s in f.node.body)]
        return reached

    @cached_property
    def sizes(self) -> list[ast.Constant]:
        """The numbers outside the recursion that may say how many discs there are."""
        inside = {n for f in self.functions if f.is_recursive for n in nodes(ast.Constant, f.node)}
        places = [
            *(statement.value for statement in nodes(ast.Assign, self.tree)),
            *(statement.value for statement in nodes(ast.AnnAssign, self.tree)),
            *(
                arg
                for call in self.calls
                for arg in (*call.args, *(k.value for k in call.keywords))
            ),
            *(each.right for each in nodes(ast.BinOp, self.tree) if type(each.op) is ast.Pow),
            *(first for each in nodes(ast.Tuple, self.tree) for first in each.elts[:1]),
            *(default for f in self.functions for default in f.node.args.defaults),
        ]
        numbers = (n for n in places if isinstance(n, ast.Constant) and n not in inside)
        return [number for number in numbers if 1 < (whole_number(number) or 0) <= 64]

    def _functions_in(self, node: ast.AST, parent: ast.AST) -> Iterator[Function]:
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.FunctionDef):
                yield Function(child, parent, self)
            if not isinstance(child, ast.expr):
                holds = isinstance(child, ast.FunctionDef | ast.ClassDef)
                yield from self._functions_in(child, child if holds else parent)


def _callee(call: ast.Call) -> str | None:
    return call.func.attr if isinstance(call.func, ast.Attribute) else name_of(call.func)


def _has_number(test: ast.Compare) -> bool:
    return whole_number(test.comparators[0]) is not None


def loops(tree: ast.AST) -> bool:
    kinds = ast.For, ast.While, ast.ListComp, ast.GeneratorExp, ast.Lambda
    found = (node for node in _in_order(tree) if isinstance(node, kinds))
    return any(name_of(getattr(node, "iter", None)) != "_once" for node in found)  # as a switch is
