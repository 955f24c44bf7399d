"""Runs a judged program once more, and turns what the harness saw into steps for the demo."""

import ast
import io
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, islice
from typing import Any, NamedTuple

from hanoi.homework.assignment import Assignment
from hanoi.homework.judge.judge import Judge
from hanoi.homework.read.move_list import MoveList
from hanoi.homework.read.printout import Printout
from hanoi.homework.run.attempt import Attempt, Finding, Way
from hanoi.homework.run.plans import places_of
from hanoi.homework.run.program import THIS, Function, Program, nodes, role_in
from hanoi.homework.run.rewrite import rewritten
from hanoi.homework.run.sandbox import Sandbox
from hanoi.homework.verdict import Cause
from hanoi.printable import folded
from hanoi.rules.towers import PEGS, spare_peg, tower_on
from hanoi.solver.recipe import SOURCE, SPARE, TARGET
from hanoi.solver.recursion import Call, outer_call
from hanoi.solver.steps import Frame, Step, StepKind
from hanoi.solver.tracks import Recording, Trace
from hanoi.text.message import Problem

ENDLESS = Cause.NO_BASE_CASE, Cause.TOO_LONG
_ENOUGH = 40  # steps with no move, after which an endless program has made its point
_Value = Sequence[Any]  # its text, and its id if it is a list


class Wording(NamedTuple):
    """From the Python that ran to what the class is shown."""

    line_of: Callable[[int], int | None]
    name_of: Callable[[str], str]
    text_of: Callable[[str], str]


class Traced(NamedTuple):
    trace: Trace
    finding: Finding  # of this run alone
    roles: tuple[str, ...] = ()  # its parameters for the source, the target and any spare
    head: int = 0  # the line of its function


def traced(way: Way, discs: int, box: Sandbox, wording: Wording) -> Traced | None:
    """None if there is nothing to see. Raises SandboxProblem."""
    program, plan = Program(way.source), way.plan._replace(discs=discs)
    outcome = box.run(rewritten(program, traced=True)[0], plan, main=way.main or not plan.guess)
    attempt = Attempt(plan, outcome, Assignment(discs), way.reader)
    found = attempt.along(way.route)
    if not outcome.events or found.verdict.cause == Cause.UNSUPPORTED:
        return None
    return _Run(program, attempt, found, wording).traced()


class _Run:
    def __init__(self, program: Program, ran: Attempt, found: Finding, wording: Wording) -> None:
        self._functions, self._found, self._wording = program.functions, found, wording
        self._outcome, verdict = ran.outcome, found.verdict
        # A docstring is no step.
        texts = {n.lineno for n in nodes(ast.Expr, program.tree) if type(n.value) is ast.Constant}
        self._events = [e for e in ran.outcome.events if e.kind != "line" or e.what not in texts]
        self._lines: Sequence[int] = ()  # of the output, for each move
        self._pairs: list[tuple[str, str]] = []
        if verdict.reader and found.has_moves:
            self._read_moves()
        self._wrong = None if verdict.kind.passes else verdict.first_wrong_move
        self._pairs = self._pairs[: self._wrong - 1 if self._wrong else None]
        calls = [event.what for event in self._events if event.kind == "call"]
        recursive = (call for call in calls if self._functions[call[0]].is_recursive)
        index, values = next(recursive, calls[0] if calls else (None, ()))
        self._solver = None if index is None else self._functions[index]
        given = _given(self._solver, values) if self._solver else {}
        pegs = {n: value for n, value in given.items() if self._solver and n in self._solver.pegs}
        names = sorted({text for text, is_list in pegs.values() if not is_list} - {"…"})
        own = dict(zip(PEGS, names if len(names) == len(PEGS) else PEGS, strict=True))
        self._labels = verdict.labels if verdict.puzzle else own
        self._pegs = self._pegs_by_value([*pegs.values()], names)
        at = {self._peg(value): name for name, value in pegs.items()}
        ends = verdict.puzzle and (verdict.puzzle.source, verdict.puzzle.home)
        if not ends:  # no move shows them
            placed = dict(zip(places_of([*pegs]), map(self._peg, pegs.values()), strict=True))
            ends = placed.get(0), placed.get(2)
        source, target = ends if all(ends) and ends[0] != ends[1] else "AC"
        self._outer = outer_call(ran.plan.discs, str(source), str(target))
        self._roles = [at[peg] for peg in self._outer[1:] if peg in at and {*ends} <= {*at}]
        named = {role_in(name): name for name in self._roles}
        if {*named} == {SOURCE, TARGET, SPARE}:  # a wrong program's moves may not show its aim
            self._roles = [named[SOURCE], named[TARGET], named[SPARE]]

    def traced(self) -> Traced:
        wording = self._wording
        moves = Recording(tower_on(self._outer.source, self._outer.discs), self._pairs)
        labels = {peg: wording.text_of(label) for peg, label in self._labels.items()}
        head = wording.line_of(self._solver.node.lineno) if self._solver else 0
        trace = Trace(self._steps(moves), moves, labels)
        return Traced(trace, self._found, tuple(map(wording.name_of, self._roles)), head or 0)

    def _read_moves(self) -> None:
        found = self._found
        assert found.verdict.reader
        moves = MoveList(found.verdict.reader)
        try:
            for batch in Printout(io.BytesIO(found.output.encode(errors="replace")), "utf-8"):
                moves.add(batch)
            judge = Judge(moves.whole(), found.asked)
        except Problem:
            return
        self._lines, self._pairs = judge.run.lines, [*judge.legal_pairs()][: found.verdict.moves]

    def _pegs_by_value(self, values: list[_Value], names: list[str]) -> dict[object, str]:
        """By their names; lists by the first move; and 0, 1, 2 may be printed as 1, 2, 3."""
        by_label: dict[object, str] = {folded(name): peg for peg, name in self._labels.items()}
        lists, moved = {value[1] for value in values} - {0}, self._outcome.moved
        source = next((change[0] for change in moved if len(change) == 1), None)
        target = next((change[0] for change in moved if change[0] in lists - {source}), None)
        if source in lists and target and self._pairs:
            spare = dict.fromkeys(lists, spare_peg(*self._pairs[0]))
            return spare | dict(zip((source, target), self._pairs[0], strict=True))
        if len(names) == len(PEGS) and not {*map(folded, names)} <= {*by_label}:
            return dict(zip(map(folded, names), PEGS, strict=True))
        return by_label

    def _peg(self, value: _Value) -> str | None:
        return self._pegs.get(value[1] or folded(value[0]))

    def _frames(self) -> dict[int, Frame]:
        """By the events that begin them."""
        frames, stack = dict[int, Frame](), list[Frame]()
        for number, (kind, what, *_) in enumerate(self._events):
            if kind == "call":
                around = stack[-1].call if stack else self._outer
                frames[number] = frame = self._frame(self._functions[what[0]], what[1], around)
                frame.begins = number
                if stack:
                    stack[-1].inner.append(frame)
                stack.append(frame)
            elif kind == "return":
                frame = stack.pop()
                frame.ends, frame.result = number, what
        return frames

    def _frame(self, function: Function, values: Sequence[_Value], around: Call) -> Frame:
        wording, given, call = self._wording, _given(function, values), around._replace(discs=0)
        size = given[function.size][0] if function.size in given else ""
        pegs = [self._peg(given[role]) for role in self._roles if function is self._solver]
        if has_pegs := bool(pegs) and all(pegs) and size.removeprefix("-").isdecimal():
            spare = (peg for peg in PEGS if peg not in pegs)
            call = Call(int(size), *islice((*filter(None, pegs), *spare), 3))
        shown = {
            wording.name_of(name): wording.text_of(
                self._labels[self._pegs[is_list]] if is_list in self._pegs else text
            )
            for name, (text, is_list) in given.items()
        }
        head = wording.line_of(function.node.lineno) or 0
        frame = Frame(wording.name_of(function.name), shown, head, call)
        frame.size, frame.has_pegs = wording.text_of(size), has_pegs
        frame.recurs = function.is_recursive
        return frame

    def _times(self, root: Frame | None) -> Iterator[tuple[int, int]]:
        """For each move, the event that it follows, and the one that has its line."""
        events, outcome, text = self._events, self._outcome, self._found.output
        starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        offsets = [starts[min(line, len(starts) - 1)] - 2 for line in self._lines]
        changes = [n for n, change in enumerate(outcome.moved) if len(change) == 1]
        # Towers that are printed only show what the lists have done.
        shifts = outcome.pegs_are_lists and len(changes) == len(offsets)
        if not (shifts or (outcome.shifted and text.startswith(outcome.shifted))):
            puts = Counter(change[0] for change in outcome.moved)
            longest = max(puts, key=puts.__getitem__, default=None)
            changes = [n for n, change in enumerate(outcome.moved) if change[0] == longest]
        if outcome.outputs[0] and text.startswith(outcome.outputs[0]) and not shifts:
            counts = [event.written - outcome.events[0].written for event in events]
        elif len(changes) == len(offsets):
            counts, offsets = [event.moved for event in events], changes
        elif root and root.result and text.startswith(root.result):
            yield from (self._maker(root, offset) for offset in offsets)
            return
        else:  # they are printed once it has returned
            counts = [0] * len(events)
        for offset in offsets:
            yield (time := bisect_right(counts, offset) - 1), time

    def _maker(self, frame: Frame, offset: int) -> tuple[int, int]:
        """Of a place in its result. What none of its calls returned is its own, made between them.

        The board needs the moves in order, even if the list is put together only at the end.
        """
        end, last = 0, frame.ends - 1
        for inner in frame.inner:
            start = frame.result.find(inner.result, end) if inner.result else -1
            if not inner.result and inner is frame.inner[-1] and frame.inner[1:]:
                start = len(frame.result)  # the second call, at the base case
            if start >= 0:
                if offset < start:
                    time = inner.begins - 1 - (self._events[inner.begins - 1].kind == "line")
                    return time, time if self._events[time].kind == "line" else last
                if offset < (end := start + len(inner.result)):
                    return self._maker(inner, offset - start)
        return last, last

    def _steps(self, moves: Recording) -> list[Step]:
        frames, verdict = self._frames(), self._found.verdict
        due = [*islice(self._times(frames.get(0)), self._wrong or moves.length)][::-1]
        steps = [Step(StepKind.START, self._outer, (), 0, (frames[0],) if 0 in frames else ())]
        stack, line, done, last_move = list[Frame](), 0, 0, 0

        def add(kind: StepKind, line: int, call: Call | None, *returned: Frame) -> None:
            before = steps[-1]
            # A call and a move show their own line, so it needs no step before them.
            repeats = before.kind == StepKind.LINE and kind != StepKind.RETURN
            if repeats and before.line == (stack[-1].called_at if kind == StepKind.CALL else line):
                steps.pop()
            calls = tuple(frame.call for frame in stack)
            call = call or (calls[-1] if calls else self._outer)
            steps.append(Step(kind, call, calls, done, (*stack, *returned), line, number))

        for number, (kind, what, *_) in enumerate(self._events):
            if kind == "call":
                frames[number].called_at, line = line, frames[number].head
                stack.append(frames[number])
                add(StepKind.CALL, line, None)
            elif kind == "return":
                line = (frame := stack.pop()).called_at
                add(StepKind.RETURN, line, frame.call, frame)
            elif (own := self._wording.line_of(what)) and (own != line or steps[-1].line != own):
                add(StepKind.LINE, line := own, None)
            while due and due[-1][0] <= number:
                maker = self._events[due.pop()[1]]
                at = (maker.kind == "line" and self._wording.line_of(maker.what)) or line
                if done == moves.length:  # the wrong one, which is shown but not made
                    made = _call_for(moves, verdict.made)
                    add(StepKind.MOVE if made else StepKind.LINE, at, made)
                    return steps
                done, last_move = done + 1, len(steps)
                move = moves.move_at(done)
                add(StepKind.MOVE, at, Call(*move, spare_peg(move.source, move.target)))
            if verdict.cause in ENDLESS and not due and len(steps) > last_move + _ENOUGH:
                break
        return steps


def _given(function: Function, values: Sequence[_Value]) -> dict[str, _Value]:
    """Without the object of a method."""
    taken = function.node.args
    names = (arg.arg for arg in (*taken.posonlyargs, *taken.args))
    pairs = zip(names, values, strict=False)
    return {name: value for name, value in pairs if name in function.params and name != THIS}


def _call_for(moves: Recording, made: tuple[str, str] | None) -> Call | None:
    """Of a wrong move, if it has two pegs and a disc."""
    towers = moves.towers_at(moves.length)
    if made and all(made) and made[0] != made[1] and towers[made[0]]:
        return Call(towers[made[0]][-1], *made, spare_peg(*made))
    return None
