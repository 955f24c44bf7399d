"""Rewrites a program for the harness to watch, and without the syntax that the sandbox lacks.

The result only ever runs in the sandbox. `_marker` is the object of assets/sandbox/harness.py.
"""

import ast
from typing import Any

from hanoi.homework.run.program import Program, name_of, parse, whole_number

_LIST_METHODS = {"append": "put", "insert": "put_at", "pop": "take", "remove": "take_out"}
_STOOD_IN_FOR = ("sys", "os", "colorama")
_ONLY_TYPES = ("Generic[", "ABC")
# The sandbox passes over any other special method in silence, so a stack is never false.
_SPECIAL_METHODS = {"__init__", "__str__", "__repr__", "__eq__", "__getitem__", "__call__"}


def rewritten(program: Program, *, traced: bool = False) -> tuple[str, list[int]]:
    """With the lines whose meaning the sandbox may change."""
    rewriter = _Rewriter(program, traced=traced)
    tree = parse(program.source)
    guarded = []
    for statement in tree.body:
        if not (isinstance(statement, ast.ImportFrom) and statement.module == "__future__"):
            # What follows an error may still define the function.
            defines = not isinstance(statement, ast.Expr | ast.For | ast.While | ast.If | ast.Try)
            # As each question is answered with the size, so is what the sandbox cannot fetch.
            name = name_of(statement.targets[0]) if isinstance(statement, ast.Assign) else None
            guarded += _around(
                f"try:\n if _marker.begin({defines}): ...\n"
                f"except BaseException as _error: _marker.fail(_error); {name or '_'} = _discs",
                rewriter.visit(statement),
            )
    return ast.unparse(ast.Module(guarded, [])), rewriter.doubts


def _place(node: Any) -> tuple[int, int]:
    return node.lineno, node.col_offset


def _marker(method: str, *arguments: ast.expr | int) -> ast.Call:
    values = [a if isinstance(a, ast.expr) else ast.Constant(a) for a in arguments]
    return ast.Call(ast.Attribute(ast.Name("_marker"), method), values, [])


def _around(template: str, body: list[ast.stmt]) -> list[ast.stmt]:
    """The `body` takes the place of the `...` that ends the template's first block."""
    statements = parse(template).body
    holder: Any = statements[0]
    while not isinstance(holder.body[0], ast.Expr):
        holder = holder.body[0]
    holder.body = body
    return statements


class _Rewriter(ast.NodeTransformer):
    def __init__(self, program: Program, *, traced: bool) -> None:
        self._at, self._call = ("reach", "follow") if traced else ("at", "call")
        self.doubts: list[int] = []
        self._functions = {_place(f.node): (n, f) for n, f in enumerate(program.functions)}
        self._sizes = {_place(number): n for n, number in enumerate(program.sizes)}
        self._yields, self._has_colours = False, "from colorama import" in program.source

    def visit(self, node: ast.AST) -> Any:
        """Each statement first says its line, which also counts the steps."""
        changed = super().visit(node)
        if not isinstance(node, ast.stmt):
            return changed
        statements = changed if isinstance(changed, list) else [changed]
        return [ast.Expr(_marker(self._at, node.lineno)), *statements]

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.FunctionDef:
        index, function = self._functions[_place(node)]
        outer, self._yields = self._yields, False
        self.generic_visit(node)
        taken = node.args
        every = *taken.posonlyargs, *taken.args, taken.vararg, *taken.kwonlyargs, taken.kwarg
        names = [arg.arg for arg in every if arg]
        size = names.index(function.size) if function.size else None
        pegs = [names.index(peg) for peg in function.pegs]
        listed = ", ".join(names)
        if self._yields:  # a generator becomes a function that returns a list
            self.doubts.append(node.lineno)
            steps = f"def _steps({listed}): ...\n_made = []\n_steps({listed})\nreturn _made"
            node.body = _around(steps, node.body)
        call = f"_marker.{self._call}({index}, _body, [{listed}], {size}, {pegs})"
        node.body = _around(f"def _body({listed}): ...\nreturn {call}", node.body)
        self._yields = outer
        return node

    def visit_Yield(self, node: ast.Yield | ast.YieldFrom) -> ast.expr:
        self.generic_visit(node)
        self._yields = True
        method = "append" if isinstance(node, ast.Yield) else "extend"
        return ast.Call(
            ast.Attribute(ast.Name("_made"), method), [node.value or ast.Constant(None)], []
        )

    visit_YieldFrom = visit_Yield

    def visit_ClassDef(self, node: ast.ClassDef) -> list[ast.stmt]:
        after: list[ast.stmt] = []
        node.bases = [base for base in node.bases if not ast.unparse(base).startswith(_ONLY_TYPES)]
        for member in node.body:
            if isinstance(member, ast.FunctionDef):
                decorators, member.decorator_list = member.decorator_list, []
                method = f"{node.name}.{member.name}"
                special = member.name.endswith("__") and member.name not in _SPECIAL_METHODS
                match list(map(name_of, decorators)):
                    case ["staticmethod" | "classmethod" as kind]:
                        first = f", {node.name}" * (kind == "classmethod")
                        after += parse(f"{method} = _Unbound({method}{first})").body
                    case others if others or special:
                        self.doubts.append(member.lineno)
        # A class may hold nothing but its members.
        node.body = [self.visit(member)[-1] for member in node.body]
        return [node, *after]

    def visit_Delete(self, node: ast.Delete) -> list[ast.stmt]:
        self.generic_visit(node)
        return [
            ast.Assign([target], ast.List([]), lineno=0)
            if isinstance(target.slice, ast.Slice)
            else ast.Expr(_marker("take", target.value, target.slice))
            for target in node.targets
            if isinstance(target, ast.Subscript)
        ] or [ast.Pass()]

    def visit_Import(self, node: ast.Import) -> list[ast.stmt]:
        return [
            parse(f"{alias.asname or alias.name} = _{alias.name}").body[0]
            if alias.name in _STOOD_IN_FOR
            else ast.Import([alias])
            for alias in node.names
        ]

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        if node.module not in _STOOD_IN_FOR or node.names[0].name == "*":
            return [node]
        lines = (f"{name.asname or name.name} = _{node.module}.{name.name}" for name in node.names)
        return [*parse("\n".join(lines)).body]

    def visit_Call(self, node: ast.Call) -> ast.Call:
        self.generic_visit(node)
        method = node.func
        if isinstance(method, ast.Attribute) and method.attr in _LIST_METHODS and not node.keywords:
            return _marker(_LIST_METHODS[method.attr], method.value, *node.args)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        is_colour = name_of(node.value) in ("Fore", "Back", "Style") and node.attr.isupper()
        return ast.Constant("") if is_colour and self._has_colours else self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        index = self._sizes.get(_place(node))
        return node if index is None else _marker("size_or", index, node)

    def visit_List(self, node: ast.List) -> ast.AST:
        discs = [whole_number(item) or 0 for item in node.elts]
        is_tower = len(discs) > 1 and sorted(discs) == [*range(1, len(discs) + 1)]
        return _marker("tower", node) if is_tower else self.generic_visit(node)

    def visit_match_case(self, node: ast.match_case) -> ast.match_case:
        node.body = [changed for statement in node.body for changed in self.visit(statement)]
        return node
