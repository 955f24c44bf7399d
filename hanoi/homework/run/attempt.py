"""What one run of a program shows: its moves, wherever it put them, and how it ended."""

import io
import re
from functools import cached_property, lru_cache
from typing import NamedTuple

from hanoi.homework.assignment import Assignment
from hanoi.homework.examine import mark, mark_with
from hanoi.homework.read.move_line import Reader
from hanoi.homework.run.sandbox import Fault, Outcome, Plan
from hanoi.homework.verdict import Cause, Grade, Score, Verdict
from hanoi.printable import folded
from hanoi.text.message import Message, message

Route = tuple[str | None, str | None]  # the program's own names for the source and the target
ANY_ROUTE: Route = None, None


class Way(NamedTuple):
    """How a finding was come by, so that the demo can run the program just so."""

    source: str  # in Python
    plan: Plan
    route: Route
    main: bool
    reader: Reader | None


class Finding(NamedTuple):
    verdict: Verdict
    asked: Assignment  # what the `output` was judged against
    output: str = ""
    error: str = ""
    source_line: int | None = None
    culprits: tuple[tuple[int, int], ...] = ()  # columns of that line
    pegs: tuple[str, ...] = ()  # the code's names for the source, the target and the spare
    hint: str = ""  # names the advice, where the cause has several
    mended: str = ""  # the line as it should be
    score: Score | None = None
    recursive: bool | None = None
    sizes: tuple[Verdict, ...] = ()  # from 1 disc
    way: Way | None = None

    @property
    def has_moves(self) -> bool:
        return self.verdict.kind != Grade.UNREADABLE

    @property
    def passes(self) -> bool:
        return self.verdict.kind.passes

    @property
    def route(self) -> Route:
        puzzle, labels = self.verdict.puzzle, self.verdict.labels
        source, home = (puzzle.source, puzzle.home) if puzzle else (None, None)
        return labels.get(source or ""), labels.get(home or "")

    def blaming(self, cause: Cause | None) -> "Finding":
        return self._replace(verdict=self.verdict._replace(cause=cause, part=None))

    def saying(self, why: Message) -> "Finding":
        return self._replace(verdict=self.verdict._replace(detail=why))

    def as_failure(self) -> "Finding":
        """Where it is the program's own fault that it has no move to judge."""
        if self.verdict.kind == Grade.ILLEGAL or self.verdict.kind == Grade.UNFINISHED:
            return self
        found = self._replace(verdict=self.verdict._replace(kind=Grade.UNFINISHED))
        return found if self.error else found.saying(message("run.no_move"))

    def in_doubt(self, why: Message) -> "Finding":
        verdict = Verdict(Grade.UNREADABLE, why)
        return Finding(verdict, self.asked, self.output, recursive=self.recursive, way=self.way)


class Attempt:
    def __init__(
        self, plan: Plan, outcome: Outcome, asked: Assignment, reader: Reader | None = None
    ) -> None:
        self.plan, self.outcome, self._asked = plan, outcome, asked
        self._reader, self._may_pass = reader, False
        self.reached = plan.function is None or outcome.called_at is not None
        printed, *others = outcome.outputs
        texts = _spaced(printed, outcome.pegs), *others, *filter(None, [outcome.shifted])
        self._texts = texts if self.reached else ("",)

    @cached_property
    def finding(self) -> Finding:
        """Of what it prints or, if that holds no moves, of the next place that does."""
        known = self._reader and self._read(self._reader)
        if known and (known.passes or (known.has_moves and not self._may_pass)):
            return known
        found = self._read(None)
        if known and known.has_moves and not found.passes:
            return known
        if self.outcome.called_at and found.verdict.detail.key == "check.empty":
            return found.saying(message("run.silent"))
        return found

    @property
    def passes(self) -> bool:
        return self.reached and not self.outcome.fault and self.finding.passes

    @property
    def is_silent(self) -> bool:
        return not (self.outcome.fault or "".join(self._texts).strip())

    @property
    def is_disputed(self) -> bool:
        """Whether any place holds a right solution."""
        return any(_judged(text, None, self._asked).passes for text in self._texts)

    def read_like(self, other: "Attempt", *, may_pass: bool) -> "Attempt":
        """A move or two may not show its wording. If it `may_pass`, no other is left untried."""
        again = Attempt(self.plan, self.outcome, self._asked, other.finding.verdict.reader)
        again._may_pass = may_pass
        return again

    def along(self, route: Route) -> Finding:
        """Judged between those pegs, if it has them."""
        free, shifted = self.finding, self.outcome.shifted
        if route == ANY_ROUTE or not free.has_moves:
            return free
        if self.outcome.pegs_are_lists:
            aimed = _judged(shifted, self.outcome.fault, self._aiming(route))
            return aimed if free.output == shifted or (free.passes and not aimed.passes) else free
        pairs = zip(route, free.route, strict=True)
        if all(folded(wanted) == folded(own or "") for wanted, own in pairs if wanted):
            return free
        text = next((text for text in self._texts if text and free.output.startswith(text)), "")
        reader = None if free.verdict.runs and free.passes else free.verdict.reader
        aimed = _read(text, self.outcome.fault, self._aiming(route), reader)
        if (
            free.passes and free.verdict.moves == 1 and not aimed.has_moves
        ):  # it never names the peg
            why = message("check.why.wrong_peg", peg=free.route[1], home=route[1])
            return free.as_failure().saying(why)
        return aimed if aimed.has_moves else free

    def _aiming(self, route: Route) -> Assignment:
        return self._asked._replace(source=route[0], target=route[1])

    def _read(self, reader: Reader | None) -> Finding:
        fault, asked = self.outcome.fault, self._asked
        found = (
            _read(text, fault, asked, reader) if reader else _judged(text, fault, asked)
            for text in self._texts
        )
        first = next(found)
        if not first.passes and self._prints_lists_for_names():
            return _judged(self.outcome.shifted, fault, asked)
        return first if first.has_moves else next((f for f in found if f.has_moves), first)

    def _prints_lists_for_names(self) -> bool:
        """So its lists alone show the moves."""
        if not (self.outcome.pegs_are_lists and self.outcome.shifted and self.reached):
            return False
        others, count = re.subn(r".*\[[\d, ]*\].*", "", self._texts[0])
        return count > 0 and not _judged(others, None, self._asked).has_moves


def _spaced(printed: str, pegs: tuple[str, ...]) -> str:
    """A space that is missing in one message, as in "to pegC", is no fault of the function."""
    letters = "".join(peg for peg in pegs if len(peg) == 1 and peg.isupper())
    return re.sub(rf"(?<=[a-z]{{2}})(?=[{letters}]\b)", " ", printed) if letters else printed


def stopped(fault: Fault, asked: Assignment) -> Finding:
    verdict = Verdict(Grade.UNREADABLE, message(f"run.{fault.cause}"), cause=fault.cause)
    return Finding(verdict, asked, error=fault.text, source_line=fault.line)


def _read(
    output: str, fault: Fault | None, asked: Assignment, reader: Reader | None = None
) -> Finding:
    if fault and (fault.cause == Cause.UNSUPPORTED or not output):
        return stopped(fault, asked)
    if fault and fault.text:
        output += f"\nTraceback (most recent call last):\n{fault.text}\n"
    stream = io.BytesIO(output.encode(errors="replace"))
    verdict = mark_with(reader, stream, asked) if reader else mark(stream, asked, "utf-8")
    if not fault:
        return Finding(verdict, asked, output)
    cut_off = fault.cause == Cause.TOO_LONG and verdict.kind != Grade.ILLEGAL
    if cut_off or verdict.kind == Grade.UNREADABLE:
        return stopped(fault, asked)._replace(output=output)
    if verdict.kind.passes:  # up to the error
        verdict = verdict._replace(kind=Grade.UNFINISHED, detail=message(f"run.{fault.cause}"))
    return Finding(verdict, asked, output, fault.text, fault.line).blaming(fault.cause)


_judged = lru_cache(maxsize=64)(_read)
