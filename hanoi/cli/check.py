"""`hanoi check`."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from typing import BinaryIO

from hanoi.cli import output, streams
from hanoi.cli.arguments import (
    Parser,
    add_pegs,
    add_puzzle,
    matching,
    number_in,
    require_two_pegs,
    rules_or_code,
)
from hanoi.formats import json_text
from hanoi.formats.decoding import checked_encoding
from hanoi.formats.solution import picture
from hanoi.formats.spreadsheet import Cell
from hanoi.homework.assignment import Assignment
from hanoi.homework.examine import mark
from hanoi.homework.verdict import Grade, Verdict
from hanoi.printable import printable
from hanoi.rules.towers import MAX_DISCS
from hanoi.solver.guide import minimum_of
from hanoi.text.message import Problem, os_cause
from hanoi.text.translator import Translator

_AS_SOLVE_PRINTS = "Move disc {} from {} to {}"
_COLUMNS = ("file", "verdict", "discs", "from", "to", "moves", "line", "runs", "detail")


def run(parser: Parser, words: list[str], tr: Translator) -> int:
    parser.add("files", nargs="*", metavar="FILE")
    parser.add("--discs", "check_discs", metavar="N", type=number_in("--discs", 1, MAX_DISCS))
    add_puzzle(parser)
    add_pegs(parser)
    parser.add("--encoding", metavar="NAME", type=checked_encoding)
    parser.add("--json", action="store_true")
    parser.add("--csv", action="store_true")
    parser.add("--output", metavar="FILE")
    args, later = parser.parse_known_args(words)  # files may also follow the options
    if unknown := [word for word in later if word.startswith("-") and word != "-"]:
        parser.error(f"unrecognized arguments: {unknown[0]}")
    args.files += later
    if args.json and args.csv:
        raise Problem("usage.either", one="--json", other="--csv")
    asked = assignment_in(args)
    if not args.files and sys.stdin.isatty():
        raise Problem("check.no_input")
    names = [name for word in args.files or ["-"] for name in matching(word)]
    if args.output:
        _require_other_file(args.output, names)
    verdicts = [_check(name, asked, args.encoding) for name in names]
    facts = [_facts(name, verdict, tr) for name, verdict in zip(names, verdicts, strict=True)]
    table: list[Sequence[Cell]] = [list(facts[0]), *(list(row.values()) for row in facts)]
    with streams.ignoring_closed_pipe():
        if args.output not in (None, "-"):
            output.write_table(args.output, table, tr)
        if args.json:
            output.print_data("".join(f"{json_text.dumps(row)}\n" for row in facts))
        elif args.csv or args.output == "-":
            output.write_table("-", table, tr)
        elif len(verdicts) == 1:
            _print_one(verdicts[0], tr)
        else:
            _print_table(verdicts, facts, tr)
    if any(verdict.kind == Grade.UNREADABLE for verdict in verdicts):
        return 2
    return 0 if all(verdict.kind.passes for verdict in verdicts) else 1


def assignment_in(args: Namespace) -> Assignment:
    rules, puzzle = rules_or_code(args)
    if puzzle:
        return Assignment.fixed(puzzle)
    require_two_pegs(args.source, args.target, rules.pegs)
    return Assignment(args.discs, args.source, args.target, rules)


@contextmanager
def opened(name: str) -> Iterator[BinaryIO]:
    """A file, or the standard input for "-"."""
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as stream:
            yield stream
    except OSError as error:
        raise Problem("file.unreadable", path=name, cause=os_cause(error)) from None


def _require_other_file(table: str, names: list[str]) -> None:
    """`--output *.txt` must not cost a pupil's work."""
    for name in names:
        with suppress(OSError):
            if os.path.samefile(table, name):
                raise Problem("check.output_is_input", path=table)
    if table.lower().endswith(".txt") and os.path.exists(table):
        raise Problem("check.output_is_input", path=table)


def _check(name: str, asked: Assignment, encoding: str | None) -> Verdict:
    try:
        with opened(name) as stream:
            return mark(stream, asked, encoding)
    except Problem as problem:
        return Verdict(Grade.UNREADABLE, problem.message)


def _facts(name: str, verdict: Verdict, tr: Translator) -> dict[str, Cell]:
    towers, puzzle, expected = verdict.towers, verdict.puzzle, verdict.expected
    left = verdict.remaining
    return {
        "file": name,
        "verdict": verdict.kind.value,
        "discs": towers.discs if towers else None,
        "moves": verdict.moves,
        "line": verdict.line,
        "from": verdict.labels.get(puzzle.source or "") if puzzle else None,
        "to": verdict.labels.get(puzzle.home or "") if puzzle else None,
        "extra": verdict.moves - minimum_of(puzzle) if puzzle and left == 0 else None,
        "first_wasted_line": verdict.first_wasted_line,
        "remaining": left,
        "detail": tr.say(verdict.detail),
        "assumed": " ".join(map(tr.say, verdict.assumed)),
        "first_wrong_line": verdict.first_wrong_line,
        "expected": _AS_SOLVE_PRINTS.format(*expected) if expected else None,
        "cause": verdict.cause.value if verdict.cause else None,
        "advice": tr.say(verdict.advice) if verdict.advice else None,
        "runs": verdict.runs,
    }


def _help_for(verdict: Verdict, tr: Translator) -> Iterator[str]:
    if verdict.expected and verdict.kind != Grade.SOLVED:  # whose detail says it
        move = verdict.in_own_words(verdict.expected)
        yield tr("check.first_wrong", line=str(verdict.first_wrong_line), move=move)
    if verdict.advice:
        yield tr.say(verdict.advice)


def _print_one(verdict: Verdict, tr: Translator) -> None:
    print(tr.say(verdict.sentence))
    for sentence in _help_for(verdict, tr):
        print(sentence)
    if verdict.towers and verdict.kind in (Grade.ILLEGAL, Grade.UNFINISHED):
        print(tr("check.towers", n=verdict.moves))
        print(picture(verdict.towers, tuple(verdict.labels.values())), end="")
    for assumption in verdict.assumed:
        print(tr.say(assumption))


def _print_table(verdicts: list[Verdict], facts: list[dict[str, Cell]], tr: Translator) -> None:
    rows = [[tr(f"column.{column}") for column in _COLUMNS]]
    for verdict, row in zip(verdicts, facts, strict=True):
        detail = " ".join((tr.say(verdict.detail), *_help_for(verdict, tr)))
        row = {**row, "verdict": tr(f"verdict.{verdict.kind}"), "detail": detail}
        rows.append(["" if row[c] is None else printable(str(row[c])) for c in _COLUMNS])
    output.print_table(rows, "<<><<>>><")
    if assumed := {note.key for verdict in verdicts for note in verdict.assumed}:
        print(f"\n{tr('check.table_assumed')}")
        for key in assumed & {"check.cannot_tell", "check.cannot_tell_start"}:
            print(tr(key, discs=3, more=4))
