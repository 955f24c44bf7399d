"""A program that is ready to run, and its series: one way of running it, at every size."""

import ast
import time
from collections.abc import Iterable
from functools import cached_property

from hanoi.homework.assignment import Assignment
from hanoi.homework.run.attempt import ANY_ROUTE, Attempt, Finding, Route, Way
from hanoi.homework.run.program import Function, Program, name_of, role_in
from hanoi.homework.run.rewrite import rewritten
from hanoi.homework.run.sandbox import Outcome, Plan, Sandbox
from hanoi.homework.verdict import Cause, Grade
from hanoi.printable import folded
from hanoi.solver.recipe import SOURCE, TARGET
from hanoi.text.message import message

_SURE_SIZE = 3  # the moves of fewer discs are too few to pick out from other lines


class Runner:
    """The sandbox for one program. Waiting on other programs does not count against it."""

    def __init__(self, box: Sandbox, seconds: float) -> None:
        self._box, self._deadline = box, time.thread_time() + seconds
        self.main = True  # whether a guess may follow the whole of the program

    def run(self, code: str, plan: Plan) -> Outcome:
        """Raises TimeoutError."""
        if time.thread_time() > self._deadline:
            raise TimeoutError
        start = time.monotonic()
        outcome = self._box.run(code, plan, main=self.main or not plan.guess)
        self._deadline -= time.monotonic() - start
        # What hangs may be outside the function, so a guess goes without it.
        self.main = self.main and not outcome.killed
        return outcome


class Bench:
    """Raises SyntaxError."""

    def __init__(self, source: str, asked: Assignment, runner: Runner) -> None:
        assert asked.discs
        self.asked, self.discs, self.runner = asked, asked.discs, runner
        self.first_size = min(self.discs + 1, max(self.discs, _SURE_SIZE))
        self.program = Program(source, len(asked.rules.pegs))
        self._code, self.doubts = rewritten(self.program)

    def function(self, plan: Plan) -> Function | None:
        return None if plan.function is None else self.program.functions[plan.function]

    def attempt(self, plan: Plan) -> Attempt:
        """Raises TimeoutError."""
        free = self.asked._replace(discs=plan.discs, source=None, target=None)
        return Attempt(plan, self.runner.run(self._code, plan), free)


class Series:
    """The `model` is a run that passes, of this program or of a mended one, if there is any."""

    def __init__(
        self,
        bench: Bench,
        first: Attempt,
        model: "Series | None" = None,
        sizes: Iterable[int] | None = None,
    ) -> None:
        self.first: Attempt = first.read_like(model.first, may_pass=False) if model else first
        self.function, self._bench, self._model = bench.function(first.plan), bench, model
        fault, like = first.outcome.fault, model.first if model else first
        wanted = range(1, bench.discs + 2) if sizes is None else sizes
        if first.outcome.killed or (fault and fault.cause in (Cause.TOO_LONG, Cause.UNSUPPORTED)):
            wanted = ()
        self.attempts = {
            size: bench.attempt(first.plan._replace(discs=size)).read_like(
                like, may_pass=first.passes
            )
            for size in wanted
            if size != first.plan.discs
        } | {first.plan.discs: self.first}
        self.route, self.named_at = self._named_route()
        if model and self.route == ANY_ROUTE:
            self.route = model.first.finding.route if model.route == ANY_ROUTE else model.route

    @property
    def solves(self) -> bool:
        """At every size, on one peg or another."""
        return all(self._at(size, ANY_ROUTE).passes for size in self.attempts)

    @cached_property
    def findings(self) -> dict[int, Finding]:
        return {size: self._at(size, self.route) for size in sorted(self.attempts)}

    @property
    def passed(self) -> list[int]:
        return [size for size, found in self.findings.items() if found.passes]

    @cached_property
    def deciding(self) -> int:
        """The size that was set or, if that is right, the smallest that is not."""

        def fault(size: int) -> tuple[bool, bool, bool]:
            kind = self.findings[size].verdict.kind
            return not kind.passes, kind == Grade.SOLVED, size == self._bench.discs

        return max(self.findings, key=fault)

    @property
    def finding(self) -> Finding:
        size, discs = self.deciding, self._bench.discs
        found = self.findings[size]
        if size != discs and discs in self.passed:
            found = found.saying(message("run.small", n=size, set=discs, why=found.verdict.detail))
        sizes = tuple(each.verdict for each in self.findings.values())
        bench, reader = self._bench, (self._model or self).first.finding.verdict.reader
        way = Way(bench.program.source, self.first.plan, self.route, bench.runner.main, reader)
        return found._replace(recursive=self._is_recursive, sizes=sizes * (len(sizes) > 1), way=way)

    @property
    def _is_recursive(self) -> bool:
        """One that only works out a power, say, moves no disc."""
        functions = self._bench.program.functions
        again = {n for each in self.attempts.values() for n in each.outcome.again}
        seen = (f for n, f in enumerate(functions) if n in again)
        return any(f is self.function or f.pegs or len(f.own_calls) > 1 for f in seen)

    def _at(self, size: int, route: Route) -> Finding:
        attempt, sound = self.attempts[size], self._model.first if self._model else self.first
        found = attempt.along(route)
        if found.verdict.cause == Cause.NO_BASE_CASE:
            return found.as_failure()
        if attempt.outcome.fault or not sound.passes or found.verdict.kind == Grade.OPTIMAL:
            return found
        if attempt.is_silent:
            return found.as_failure()
        if self._model or size > sound.plan.discs:  # where moves would have been read
            return found.as_failure() if found.verdict.detail.key == "check.no_moves" else found
        lines = [line for line in sound.finding.output.split("\n") if line.strip()]
        if found.has_moves and (size >= _SURE_SIZE or len(lines) == sound.finding.verdict.moves):
            return found
        # It may refuse so few discs, or its heading may read as a move.
        return sound.along(route)

    def _named_route(self) -> tuple[Route, int | None]:
        """What the teacher, the call or the parameters say. With the line that says it."""
        first = self._model.first if self._model else self.first
        asked, outcome, function = self._bench.asked, first.outcome, self.function
        unnamed = outcome.pegs_are_lists or first.finding.output == outcome.shifted
        if (asked.source or asked.target) and not (first.plan.guess or unnamed):
            aimed = first.along((asked.source, asked.target))
            source, target = aimed.route
            is_own = folded(asked.target or asked.source or "") in map(
                folded, filter(None, aimed.route)
            )
            if is_own or aimed.asked != first.finding.asked:
                return (asked.source and source, asked.target and target), outcome.called_at
        if not (function and self._are_printed(first)):
            return ANY_ROUTE, None
        calls = [] if first.plan.guess else function.outer_calls
        call = next((call for call in calls if call.lineno == outcome.called_at), None)
        for names, line in (
            (outcome.pegs, outcome.called_at),
            (function.pegs, function.node.lineno),
            ([_name_given(function, call, peg) for peg in function.pegs], outcome.called_at),
        ):
            roles = [role_in(name) for name in names]
            if roles.count(TARGET) == 1 and len(roles) == len(outcome.pegs):
                pegs = dict(zip(roles, outcome.pegs, strict=True))
                return (pegs[SOURCE] if roles.count(SOURCE) == 1 else None, pegs[TARGET]), line
        return ANY_ROUTE, None

    def _are_printed(self, first: Attempt) -> bool:
        """Whether the moves name the pegs as the call does: 0, 1, 2 may be printed as 1, 2, 3."""
        given, found = [*map(folded, first.outcome.pegs)], first.finding
        if first.outcome.pegs_are_lists or not given:
            return bool(given)
        known = {*given} <= {*map(folded, found.verdict.labels.values())}
        starts = len(given) > 2 or folded(found.route[0] or "") == given[0]
        return known and starts and found.output != first.outcome.shifted


def _name_given(function: Function, call: ast.Call | None, param: str) -> str:
    return (call and name_of(function.argument(call, param))) or ""
