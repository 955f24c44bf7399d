"""The single changes that would make a function the recipe. Running them shows which does."""

import ast
import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from itertools import permutations
from typing import NamedTuple

from hanoi.homework.run.program import (
    Function,
    name_of,
    nodes,
    one_less,
    parse,
    role_in,
    whole_number,
)
from hanoi.homework.run.sandbox import Fault
from hanoi.homework.verdict import Cause
from hanoi.solver.recipe import RIGHT, ROLES, SOURCE, TARGET

Place = ast.expr | ast.stmt
Edit = tuple[Place, str]
_CALLS = {Cause.FIRST_CALL: RIGHT.first, Cause.SECOND_CALL: RIGHT.second}


class Repair(NamedTuple):
    cause: Cause | None  # None for several changes at once
    line: int
    edits: Sequence[Edit]
    pegs: tuple[str, ...] = ()  # the function's names for the source, the target and the spare
    hint: str = ""

    def shown(self, source: str) -> str:
        """The first line that it changes, if a line can show the change."""
        pairs = zip(source.split("\n"), self.applied_to(source).split("\n"), strict=False)
        return "" if self.hint == "early" else next(new.strip() for old, new in pairs if new != old)

    def applied_to(self, source: str) -> str:
        lines = source.encode().split(b"\n")  # a node's columns count bytes
        for node, text in sorted(self.edits, key=lambda e: (-e[0].lineno, -e[0].col_offset)):
            first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
            before, after = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
            lines[first : last + 1] = [before + text.encode() + after]
        return b"\n".join(lines).decode()

    def culprits(self, source: str) -> tuple[tuple[int, int], ...]:
        """The columns of the names and numbers to change, on its line."""
        line = source.encode().split(b"\n")[self.line - 1]
        return tuple(
            (len(line[: node.col_offset].decode()), len(line[: node.end_col_offset].decode()))
            for node, _ in self.edits
            if isinstance(node, ast.expr) and node.lineno == node.end_lineno == self.line
        )


def repairs(function: Function, fault: Fault | None) -> Iterator[list[Iterable[Repair]]]:
    """In stages: of its pegs, of its flow, and of all its pegs at once.

    A stage has the changes for each reading of the pegs' roles that their names allow.
    """
    size = function.size
    calls = [c for c in function.own_calls if whole_number(function.argument(c, size)) is None]
    passed = [name_of(function.argument(call, peg)) for call in calls for peg in function.pegs]
    names = [*dict.fromkeys([*function.pegs, *filter(None, passed)])]  # the spare may be worked out
    orders = permutations(names) if len(names) == 3 and len(calls) <= 2 else ()
    possible = [pegs for pegs in orders if {*pegs[:2]} <= {*function.pegs}]
    by_name = [r for r in possible if all(role_in(r[role]) in (None, role) for role in ROLES)]
    readings = [_Reading(function, calls, pegs) for pegs in by_name or possible]
    yield [_misspellings(function, fault)]
    yield [reading.repairs() for reading in readings]
    yield [_of_the_flow(function, calls)] if calls and size else []
    yield [reading.all_at_once() for reading in readings]


def _misspellings(function: Function, fault: Fault | None) -> Iterator[Repair]:
    if not (fault and fault.line and fault.text.startswith(("NameError", "AttributeError"))):
        return
    wrong = "".join(re.findall(r"'(\w+)'", fault.text)[-1:])
    known = [function.name, *function.params, "print"]
    # One that is passed on may have been meant for any parameter, however unlike it.
    is_passed = any(wrong in map(name_of, call.args) for call in function.own_calls)
    for right in function.params if is_passed else get_close_matches(wrong, known, 1):
        edits: list[Edit] = [
            (node, ast.unparse(node).removesuffix(wrong) + right)
            for node in nodes(ast.expr, function.node)
            if wrong in (name_of(node), getattr(node, "attr", None))
        ]
        if edits:
            yield Repair(Cause.CRASHED, fault.line, edits)


def _of_the_flow(function: Function, calls: list[ast.Call]) -> Iterator[Repair]:
    size, node = function.size, function.node
    if edits := _no_smaller(function, calls):
        yield Repair(Cause.NO_BASE_CASE, edits[0][0].lineno, edits, hint="no_smaller")
    tests = [test for test in nodes(ast.Compare, node) if name_of(test.left) == size]
    for test in tests:
        if (number := whole_number(limit := test.comparators[0])) in (0, 1, 2):
            for cause, step in (Cause.BASE_CASE_EARLY, -1), (Cause.BASE_CASE_LATE, 1):
                if (other := (number or 0) + step) >= 0:
                    yield Repair(cause, test.lineno, [(limit, str(other))])
    returns = [each for each in nodes(ast.Return, node) if each.lineno < calls[-1].lineno]
    for branch in nodes(ast.If, node):
        *rest, last = branch.body
        ending: list[Edit] = [(last, f"{ast.unparse(last)}; return")]
        if branch.test in tests and not isinstance(last, ast.Return | ast.If):
            yield Repair(Cause.NO_BASE_CASE, branch.lineno, ending, hint="no_return")
            # Its return may only be indented too little.
            for early in returns:
                if early.lineno > last.lineno:
                    yield _early([early], ending)
        for place, inner in enumerate(rest, 1):
            if inner in returns and not branch.orelse:  # or what follows it too much
                parts = ast.If(branch.test, branch.body[:place], []), *branch.body[place:]
                text = "\n".join(map(ast.unparse, parts)).replace(
                    "\n", f"\n{' ' * branch.col_offset}"
                )
                yield _early([inner], [])._replace(edits=[(branch, text)])
    yield from (_early([early], []) for early in returns)
    if (passed_on := [r for r in returns if r.value in function.own_calls])[1:]:
        yield _early(passed_on, [])
    first = node.body[0]
    base = f"if {size} == 0: return\n{' ' * first.col_offset}{ast.unparse(first)}"
    if not (tests or hasattr(first, "body")):
        yield Repair(Cause.NO_BASE_CASE, node.lineno, [(first, base)])


def _early(returns: Sequence[ast.stmt], more: list[Edit]) -> Repair:
    edits: list[Edit] = [
        (r, ast.unparse(r).removeprefix("return").strip() or "pass") for r in returns
    ]
    return Repair(Cause.BASE_CASE_EARLY, returns[0].lineno, edits + more, hint="early")


def _no_smaller(function: Function, calls: list[ast.Call]) -> list[Edit]:
    given = (function.argument(call, function.size) for call in calls)
    return [(arg, f"{function.size} - 1") for arg in given if arg and not one_less(arg)]


class _Reading(NamedTuple):
    function: Function
    calls: list[ast.Call]
    pegs: tuple[str, ...]

    def repairs(self) -> Iterator[Repair]:
        if len(self.calls) == 1:
            yield from self._missing_call(self.calls[0])
            return
        edits = self._of_calls()
        for cause, call, own, other in zip(_CALLS, self.calls, edits, edits[::-1], strict=False):
            if own and not other:
                yield Repair(cause, call.lineno, own, self.pegs)
        if edits == [[], []]:
            yield from self._order()
            yield from self._printing(SOURCE, TARGET)
            yield from self._printing(TARGET, SOURCE)

    def all_at_once(self) -> Iterator[Repair]:
        """Which proves it wrong, and shows how its moves are to be read."""
        printing = [*self._printing(SOURCE, TARGET)][-1:]
        edits = [
            edit for each in (*self._of_calls(), *(r.edits for r in printing)) for edit in each
        ]
        if len(self.calls) == 2 and (edits := edits + _no_smaller(self.function, self.calls)):
            yield Repair(None, self.function.node.lineno, edits)

    def _of_calls(self) -> list[list[Edit]]:
        return [self._to(*pair) for pair in zip(self.calls, _CALLS.values(), strict=False)]

    def _to(self, call: ast.Call, roles: Sequence[int]) -> list[Edit]:
        """What to change so that the call passes these of its own pegs as source, target, spare."""
        wanted = {param: self.pegs[role] for param, role in zip(self.pegs, roles, strict=True)}
        given = {param: self.function.argument(call, param) for param in self.function.pegs}
        return [(arg, wanted[p]) for p, arg in given.items() if arg and name_of(arg) != wanted[p]]

    def _order(self) -> Iterator[Repair]:
        first, second = map(self._statement_of, self.calls)
        if not (moves := self._moves_beside(first)):
            return
        if moves[-1].lineno < first.lineno:
            edits = [(first, "pass"), (moves[0], _joined(first, moves[0]))]
            yield Repair(Cause.MOVE_FIRST, moves[-1].lineno, edits, self.pegs)
        if moves[0].lineno > second.lineno:
            edits = [(second, "pass"), (moves[-1], _joined(moves[-1], second))]
            yield Repair(Cause.MOVE_LAST, moves[0].lineno, edits, self.pegs)

    def _missing_call(self, call: ast.Call) -> Iterator[Repair]:
        """Its line is the move's, beside which the call belongs."""
        moves = self._moves_beside(self._statement_of(call))
        for has, lacks, end in (RIGHT.first, RIGHT.second, -1), (RIGHT.second, RIGHT.first, 0):
            if moves and not self._to(call, has):
                changes = {ast.unparse(old): new for old, new in self._to(call, lacks)}
                added = parse(ast.unparse(call)).body[0]
                for name in nodes(ast.Name, added):
                    name.id = changes.get(name.id, name.id)
                text = _joined(moves[end], added) if end else _joined(added, moves[end])
                yield Repair(Cause.MISSING_CALL, moves[end].lineno, [(moves[end], text)], self.pegs)

    def _printing(self, *roles: int) -> Iterator[Repair]:
        """Each move that names two pegs, and then all of them at once."""
        wanted = [self.pegs[role] for role in roles]
        pairs = (named for named in map(self._pegs_in, self._moves()) if len(named) == 2)
        each = [[(n, w) for n, w in zip(pair, wanted, strict=True) if n.id != w] for pair in pairs]
        each = [edits for edits in each if edits]
        together = [[edit for edits in each for edit in edits]] * (len(each) > 1)
        for edits in each + together:
            yield Repair(Cause.WRONG_PRINT, edits[0][0].lineno, edits, self.pegs)

    def _simple_statements(self) -> list[ast.stmt]:
        return [s for s in nodes(ast.stmt, self.function.node) if not hasattr(s, "body")]

    def _statement_of(self, call: ast.Call) -> ast.stmt:
        holders = (s for s in self._simple_statements() if call in ast.walk(s))
        return next(holders, self.function.node)

    def _pegs_in(self, statement: ast.stmt) -> list[ast.Name]:
        passed = {node for call in self.calls for node in ast.walk(call)}
        names = [n for n in nodes(ast.Name, statement) if n.id in self.pegs and n not in passed]
        return [] if any(isinstance(name.ctx, ast.Store) for name in names) else names

    def _moves(self) -> list[ast.stmt]:
        return [statement for statement in self._simple_statements() if self._pegs_in(statement)]

    def _moves_beside(self, statement: ast.stmt) -> list[ast.stmt]:
        blocks = (
            getattr(node, part, [])
            for node in nodes(ast.stmt, self.function.node)
            for part in ("body", "orelse")
        )
        block = next((block for block in blocks if statement in block), [])
        return [move for move in self._moves() if move in block and move != statement]


def _joined(*statements: ast.stmt) -> str:
    return "; ".join(map(ast.unparse, statements))
