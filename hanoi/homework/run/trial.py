"""Judges one function, or else the whole program, by trying it in several ways.

Any way in which it solves every size counts for it. Only its own way of calling its function, or a
change that mends it, counts against it.
"""

import ast
import re
from collections.abc import Iterable
from contextlib import suppress

from hanoi.homework.run import plans
from hanoi.homework.run.attempt import Attempt, Finding, stopped
from hanoi.homework.run.bench import Bench, Series
from hanoi.homework.run.program import Function, loops, nodes
from hanoi.homework.run.repairs import Repair, repairs
from hanoi.homework.run.sandbox import Fault, Plan
from hanoi.homework.verdict import Cause, Score
from hanoi.text.message import message

_QUICK_DISCS, _TABLE_DISCS = 7, 10
_BEYOND_CHANCE = 14  # names of pegs in a row, as in the moves of three discs


class Trial:
    """Raises TimeoutError."""

    def __init__(self, bench: Bench, function: Function | None) -> None:
        self.function, self._bench = function, bench
        self.is_called = False  # by the program itself, as it ran
        self._tried: list[Attempt] = []  # those that fail, each in a way of its own
        self.finding = self._finding()

    def _finding(self) -> Finding:
        bench, in_part = self._bench, list[Series]()
        for way in plans.ways(bench.program, self.function, bench.first_size):
            before = len(self._tried)
            for plan in way:
                attempt = bench.attempt(plan)
                self.is_called |= attempt.reached and not plan.guess
                if attempt.passes:
                    if (series := Series(bench, attempt)).solves:
                        return self._typed_out(series) or self._right(series)
                    in_part.append(series)
                elif self._is_new(attempt):
                    self._tried.append(attempt)
            for attempt in () if in_part else self._tried[before:]:
                if explained := self._explained(attempt):
                    return explained
        if in_part:
            return self._right_in_part(max(in_part, key=lambda series: len(series.passed)))
        if not self._tried:  # it is nested in another, and never called
            return stopped(Fault(Cause.UNSUPPORTED), bench.asked).in_doubt(
                message("run.not_called")
            )
        return self._unexplained(next((a for a in self._tried if a.reached), self._tried[0]))

    def _is_new(self, attempt: Attempt) -> bool:
        """After moves or the same error it says nothing, unless a mend would have other towers."""
        outcome, earlier = attempt.outcome, [a for a in self._tried if a.reached]
        if outcome.has_stacks and not outcome.fault:
            return True
        return not any(
            a.outcome[:3] == outcome[:3] or (a.finding.has_moves and not a.outcome.fault)
            for a in earlier
        )

    def _right(self, series: Series) -> Finding:
        """But for the peg, or for the rest of the file."""
        found = series.finding
        if not found.passes:
            if series.passed and (explained := self._explained(series.first, series.deciding)):
                return explained
            is_slip = found.verdict.cause == Cause.WRONG_TARGET and not series.passed
            by_parameter = self.function and series.named_at == self.function.node.lineno
            return found._replace(
                source_line=series.named_at if is_slip else None,
                hint="other_peg" if by_parameter else "",
                score=Score.SLIP if is_slip else Score.WRONG,
            )
        found = found.blaming(None)._replace(score=found.verdict.score)
        if not (fault := self._outer_fault(series.first)):
            return found
        key = "run.outer_error" if fault.text else "run.own_call"
        why = message(key, why=found.verdict.detail, line=str(fault.line))
        return found.saying(why)._replace(error=fault.text, score=Score.FLAWED)

    def _outer_fault(self, right: Attempt) -> Fault | None:
        """One that real Python would meet too. With no text, its own call goes wrong."""
        bench, outcome = self._bench, right.outcome
        if outcome.same_pegs:
            return Fault(Cause.CRASHED, line=outcome.same_pegs)
        faults, is_asked = (
            [outcome.outer_fault],
            outcome.questions or "argv" in bench.program.source,
        )
        if self.function and bench.runner.main and (outcome.cut_short or outcome.own_size is None):
            whole = bench.attempt(Plan(right.plan.discs)).outcome
            if whole.fault and whole.fault.cause == Cause.CRASHED and not is_asked:
                return None if whole.questions else whole.fault
            faults.append(whole.fault)
        # Other errors may come of the size, or of the answers that it was given.
        for fault in filter(None, faults):
            is_own = fault.text.startswith("TypeError") or self._is_a_misspelling(fault.text)
            if fault.cause == Cause.CRASHED and is_own:
                return fault
        return None

    def _right_in_part(self, series: Series) -> Finding:
        found, failing = series.finding, series.attempts[series.deciding]
        if known := self._typed_out(series) or self._explained(series.first, series.deciding):
            return known
        # Towers or tables of its own may be too small, or the size may never have reached it.
        follows = len(series.passed) > 1 and series.deciding < max(series.passed)
        has_own = not self.function or any(a.outcome.has_stacks for a in series.attempts.values())
        crashed = failing.outcome.fault and failing.outcome.fault.cause != Cause.NO_BASE_CASE
        if not found.has_moves or ((has_own or crashed) and not follows):
            return found.in_doubt(message("run.own_size", n=max(series.attempts) - 1))
        return self._wrong(found)

    def _unexplained(self, attempt: Attempt) -> Finding:
        bench, outcome = self._bench, attempt.outcome
        outer, found = outcome.outer_fault, attempt.finding
        if outer and outer.cause == Cause.UNSUPPORTED and (outcome.fault or not found.has_moves):
            return stopped(outer, found.asked)
        if bench.doubts:
            return stopped(Fault(Cause.UNSUPPORTED, line=bench.doubts[0]), found.asked)
        if not attempt.reached:
            return found
        series = Series(bench, attempt)
        if typed := self._typed_out(series):
            return typed
        found, smaller = series.finding, range(1, attempt.plan.discs)
        if doubt := self._doubt(series):
            size = outcome.own_size or found.verdict.detail.fields.get("n")
            return found.in_doubt(message(f"run.{doubt}", n=size))
        gives_up = found.verdict.detail.key in ("run.silent", "check.no_moves")
        never_recurses = self.function and self.function.is_recursive and not found.recursive
        if gives_up and series.passed and (never_recurses or {1, 2, *smaller} <= {*series.passed}):
            found = found.as_failure()
        return self._wrong(found)

    def _wrong(self, found: Finding) -> Finding:
        found = found._replace(score=Score.WRONG if found.has_moves else None)
        if found.error or found.verdict.cause == Cause.TOO_LONG:
            return found
        # The moves may fit a recursion's bug, but it has none, or mending it did not help.
        other_size = found.verdict.detail.key == "check.why.other_size"
        return found.blaming(Cause.WRONG_SIZE if other_size else None)

    def _typed_out(self, series: Series) -> Finding | None:
        """It works nothing out, or all of its longest list stands in its text."""
        program, found = self._bench.program, series.finding
        longest = max(series.findings.values(), key=lambda f: (f.has_moves, len(f.output)))
        if not longest.has_moves:
            return None
        pegs = {*longest.verdict.labels.values()}
        remarks = {node.value for node in nodes(ast.Expr, program.tree)}
        literals = (node for node in nodes(ast.Constant, program.tree) if node not in remarks)
        printed = _pegs_in(longest.output, pegs)
        typed = _pegs_in(" ".join(str(node.value) for node in literals), pegs)
        in_order = iter(typed)
        in_text = len(printed) >= _BEYOND_CHANCE and all(peg in in_order for peg in printed)
        recurses = found.recursive or any(f.own_calls for f in program.functions)
        if series.solves:  # so only a size that its text is too short for can tell
            size = min(len(typed).bit_length(), _TABLE_DISCS) if in_text else _TABLE_DISCS
            larger = series.first.plan._replace(discs=size)
            if (not in_text and (recurses or loops(program.tree))) or self._bench.attempt(
                larger
            ).passes:
                return None
            if recurses:
                return found.in_doubt(message("run.fixed_moves"))
        elif recurses or (loops(program.tree) and not in_text):
            return None
        found = found.as_failure().blaming(Cause.FIXED_MOVES).saying(message("run.fixed_moves"))
        return found._replace(error="", source_line=None, score=Score.TYPED_OUT)

    def _explained(self, attempt: Attempt, failing: int = 1) -> Finding | None:
        """If a change mends it. The cause is named only where all such changes have the same."""
        bench, plan, outcome = self._bench, attempt.plan, attempt.outcome
        if not (self.function and attempt.reached) or bench.asked.pegs_differ:
            return None
        if outcome.has_stacks and outcome.own_size != plan.discs and not plan.towers:
            return None  # its towers have yet to be given the size
        for readings in repairs(self.function, outcome.fault):
            mends = (self._first_mend(changes, plan, {1, failing}) for changes in readings)
            if mended := [*filter(None, mends)]:
                break
        else:
            return None
        repair, model = mended[0]
        if not attempt.passes and attempt.is_disputed and repair.cause != Cause.WRONG_PRINT:
            return None  # the change has only silenced what it prints
        found = Series(bench, attempt, model).finding
        if found.passes or not (found.has_moves or found.error):
            return None
        if not repair.cause:
            return self._wrong(found)
        found = found._replace(score=Score.SLIP if found.has_moves else None)
        if len({other.cause for other, _ in mended}) > 1:
            return found.blaming(None)
        return found.blaming(repair.cause)._replace(
            source_line=repair.line,
            culprits=repair.culprits(bench.program.source),
            pegs=repair.pegs,
            hint=repair.hint,
            mended=repair.shown(bench.program.source),
        )

    def _first_mend(
        self, changes: Iterable[Repair], plan: Plan, sizes: set[int]
    ) -> tuple[Repair, Series] | None:
        for repair in changes:
            with suppress(SyntaxError):
                source = repair.applied_to(self._bench.program.source)
                bench = Bench(source, self._bench.asked, self._bench.runner)
                if not (attempt := bench.attempt(plan)).passes:
                    continue
                series = Series(bench, attempt, sizes=sizes)
                blames_the_call = series.named_at == attempt.outcome.called_at
                if series.solves and (series.finding.passes or blames_the_call):
                    return repair, series
        return None

    def _doubt(self, series: Series) -> str | None:
        """Why the way in which it was run may be at fault, and not the program."""
        plan, outcome, found = series.first.plan, series.first.outcome, series.finding
        cause, own, function = found.verdict.cause, outcome.own_size, self.function
        crashed = cause == Cause.CRASHED and not self._is_a_misspelling(found.error)
        if not function and outcome.questions > ("ValueError" not in found.error):
            return "questions"
        if any(other.is_disputed for other in self._tried if not other.outcome.fault):
            return "disputed"
        if not function:
            is_another_size = found.verdict.detail.key == "check.why.other_size"
            return "own_size" if is_another_size else None
        if plan.guess:
            # One that works its spare peg out may know only its own names for them.
            any_names = len(function.pegs) == 3 and not self._bench.asked.pegs_differ
            unsure = found.has_moves and (outcome.has_stacks or not any_names)
            return "not_called" if crashed or unsure else None
        if function.is_recursive and found.has_moves and found.output == outcome.shifted:
            return "own_towers"
        overflows = cause == Cause.NO_BASE_CASE and (own or 0) <= _QUICK_DISCS
        if own not in (None, plan.discs) and (crashed or overflows or outcome.has_stacks):
            # It may be written for its own size, so it must fail at that size too.
            as_written = plan._replace(discs=own, fewer=None)
            fails = 0 < own <= _QUICK_DISCS and not self._bench.attempt(as_written).passes
            return None if fails else "own_size"
        return None

    def _is_a_misspelling(self, error: str) -> bool:
        """A name that nothing in the program ever sets."""
        names = nodes(ast.Name, self._bench.program.tree)
        set_somewhere = (f"'{n.id}'" in error for n in names if isinstance(n.ctx, ast.Store))
        return error.startswith("NameError") and not any(set_somewhere)


def _pegs_in(text: str, pegs: set[str]) -> list[str]:
    words = ([word] if word in pegs else [*word] for word in re.findall(r"\w+", text))
    return [peg for parts in words if {*parts} <= pegs for peg in parts]
