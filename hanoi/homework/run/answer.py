"""Judges a program by the function that it calls with the size, or else by one that it defines."""

import sys

from hanoi.homework.assignment import Assignment
from hanoi.homework.run.attempt import Finding, stopped
from hanoi.homework.run.bench import Bench, Runner
from hanoi.homework.run.program import Function, Program
from hanoi.homework.run.sandbox import Fault, Sandbox, scale
from hanoi.homework.run.trial import Trial
from hanoi.homework.sources import PYTHON
from hanoi.homework.verdict import Cause
from hanoi.text.message import message

DEFAULT_DISCS = 4
_MOST_FUNCTIONS = 5
_PATIENCE = 1.2  # seconds of a program, after which no further run starts
_PASTED = {"curly": "“”‘’", "hard_space": "\xa0\u202f\u200b"}


def try_program(source: str, asked: Assignment, box: Sandbox, language: str = PYTHON) -> Finding:
    """Raises SandboxProblem."""
    asked = asked._replace(discs=(discs := asked.discs or DEFAULT_DISCS))

    def judge(python: str) -> Finding:
        return _finding(Bench(python, asked, Runner(box, _PATIENCE * scale(discs + 1))))

    try:
        if language == PYTHON:
            return judge(source)
        from hanoi.homework.run.translated import try_translated  # and so the grammars

        return try_translated(source, language, asked, judge)
    except SyntaxError as error:
        return unparsed(error, asked)
    except (RecursionError, MemoryError, ValueError) as error:  # too tangled to parse, or a NUL
        return stopped(Fault(Cause.UNSUPPORTED, type(error).__name__), asked)
    except TimeoutError:
        return stopped(Fault(Cause.TOO_LONG), asked)


def unparsed(error: SyntaxError, asked: Assignment) -> Finding:
    # Python 3.12 lifted the limits on what an f-string may hold.
    newer = sys.version_info < (3, 12) and error.msg.startswith("f-string")
    cause = Cause.UNSUPPORTED if newer else Cause.CRASHED
    fault = Fault(cause, f"{type(error).__name__}: {error.msg}", error.lineno)
    hints = (hint for hint, signs in _PASTED.items() if {*signs} & {*(error.text or "")})
    return stopped(fault, asked)._replace(hint=next(hints, ""))


def _finding(bench: Bench) -> Finding:
    program, trials = bench.program, list[Trial]()
    for function in program.solvers[:_MOST_FUNCTIONS]:
        if _may_count(function, trials, program):
            trials.append(Trial(bench, function))
    told = _counting([trial for trial in trials if trial.finding.has_moves], program)
    if right := [trial for trial in told if trial.finding.passes]:
        disputed = [t for t in trials if t.finding.verdict.detail.key == "run.disputed"]
        return _undisputed(right[0], told + disputed, program)
    findings = [trial.finding for trial in told or trials if _is_a_solver(trial)]
    if not any(found.has_moves or found.verdict.cause for found in findings):
        others = (t for t in told or trials if t.is_called or t.finding.verdict.cause)
        findings += [trial.finding for trial in (Trial(bench, None), *others)]
    return max(findings, key=lambda f: (f.passes, f.has_moves, bool(f.verdict.cause)))


def _is_a_solver(trial: Trial) -> bool:
    """And not a helper of a loop at the top level, which makes one move at a time."""
    found, is_recursive = trial.finding, trial.function and trial.function.is_recursive
    return bool(is_recursive or found.recursive) or any(size.moves > 2 for size in found.sizes)


def _may_count(function: Function, trials: list[Trial], program: Program) -> bool:
    """Beside a right one, only another recursion does, or what is built on it."""
    if function not in program.in_use:
        return not any(t.finding.has_moves and t.function in program.in_use for t in trials)
    right = {trial.function for trial in trials if trial.finding.passes}
    return function.is_recursive or not right or bool(function.wrapped & right)


def _counting(told: list[Trial], program: Program) -> list[Trial]:
    """Those most surely used. A helper counts only to say why both it and its user fail."""

    def use(trial: Trial) -> tuple[bool, bool]:
        return trial.is_called, trial.function in program.in_use

    def overrules(outer: Trial, inner: Trial) -> bool:
        assert outer.function and inner.function
        rewrites = outer.function.name == inner.function.name and outer.finding.passes
        if rewrites:  # as a notebook's later cell does
            return outer.function.node.lineno > inner.function.node.lineno
        differ = outer.finding.passes or inner.finding.passes
        return inner.function in outer.function.wrapped - {outer.function} and differ

    used = [trial for trial in told if use(trial) == max(map(use, told))]
    return [inner for inner in used if not any(overrules(outer, inner) for outer in used)] or used


def _undisputed(right: Trial, told: list[Trial], program: Program) -> Finding:
    """Or left to the teacher, if the pupil's answer may well be another function."""
    assert right.function
    rivals = [t.function for t in told if t.finding.recursive and not t.finding.passes]
    if right.function not in program.in_use:
        rivals += [f for f in program.functions if f in program.in_use and f.size]
    if rival := next(filter(None, rivals), None):
        why = message("run.two_functions", right=right.function.name, other=rival.name)
        return right.finding.in_doubt(why)
    return right.finding
