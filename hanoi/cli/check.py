"""`hanoi check`."""

import glob
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext

from hanoi.cli import output
from hanoi.cli.arguments import Parser, add_pegs, number_in, require_two_pegs
from hanoi.cli.puzzle_option import add_puzzle, rules_or_code
from hanoi.formats import json_text
from hanoi.formats.solution import picture
from hanoi.formats.spreadsheet import Cell
from hanoi.homework.assignment import Assignment
from hanoi.homework.move_list import MoveList
from hanoi.homework.verdict import Verdict, judge
from hanoi.printable import printable
from hanoi.rules.towers import MAX_DISCS
from hanoi.solver.guide import minimum_of
from hanoi.text.message import Problem, os_cause
from hanoi.text.translator import Translator

_EXIT_CODES = {"optimal": 0, "solved": 0, "illegal": 1, "unfinished": 1, "unreadable": 2}
_COLUMNS = ("file", "verdict", "discs", "from", "to", "moves", "line", "detail")


def run(parser: Parser, words: list[str], tr: Translator) -> int:
    parser.add("files", nargs="*", metavar="FILE")
    parser.add("--discs", "check_discs", metavar="N", type=number_in("--discs", 1, MAX_DISCS))
    add_puzzle(parser)
    add_pegs(parser)
    parser.add("--json", action="store_true")
    parser.add("--csv", action="store_true")
    args, later = parser.parse_known_args(words)  # files may also follow the options
    if unknown := [word for word in later if word.startswith("-") and word != "-"]:
        parser.error(f"unrecognized arguments: {unknown[0]}")
    args.files += later
    if args.json and args.csv:
        raise Problem("usage.either", one="--json", other="--csv")
    asked = assignment_in(args)
    if not args.files and sys.stdin.isatty():
        raise Problem("check.no_input")
    verdicts = [(name, _check(name, asked)) for name in _expanded(args.files or ["-"])]
    facts = [_facts(name, verdict, tr) for name, verdict in verdicts]
    if args.json:
        output.print_data("".join(f"{json_text.dumps(row)}\n" for row in facts))
    elif args.csv:
        rows = [list(row.values()) for row in facts]
        output.print_data(output.spreadsheet([list(facts[0]), *rows], tr))
    elif len(verdicts) == 1:
        _print_one(verdicts[0][1], tr)
    else:
        _print_table(verdicts, facts, tr)
    return max(_EXIT_CODES[verdict.kind] for _, verdict in verdicts)


def assignment_in(args: Namespace) -> Assignment:
    rules, puzzle = rules_or_code(args)
    if puzzle:
        return Assignment.fixed(puzzle)
    require_two_pegs(args.source, args.target, rules.pegs)
    return Assignment(args.discs, args.source, args.target, rules)


@contextmanager
def move_list_in(name: str, asked: Assignment) -> Iterator[MoveList]:
    """Of a file, or of the standard input for "-"."""
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as stream:
            moves = MoveList(stream, len(asked.rules.pegs), scrambled=asked.scrambled)
    except OSError as error:
        raise Problem("file.unreadable", path=name, cause=os_cause(error)) from None
    with closing(moves):
        yield moves


def _expanded(names: list[str]) -> Iterator[str]:
    """Windows shells leave `*.txt` to the program."""
    for name in names:
        yield from [name] if os.path.exists(name) else sorted(glob.glob(name)) or [name]


def _check(name: str, asked: Assignment) -> Verdict:
    try:
        with move_list_in(name, asked) as moves:
            return judge(moves, asked)
    except Problem as problem:
        return Verdict("unreadable", problem.message)


def _facts(name: str, verdict: Verdict, tr: Translator) -> dict[str, Cell]:
    towers, waste, puzzle = verdict.towers, verdict.first_waste, verdict.puzzle
    left = verdict.remaining
    return {
        "file": name,
        "verdict": verdict.kind,
        "discs": towers.discs if towers else None,
        "moves": verdict.moves,
        "line": verdict.line,
        "from": verdict.labels.get(puzzle.source or "") if puzzle else None,
        "to": verdict.labels.get(puzzle.home or "") if puzzle else None,
        "extra": verdict.moves - minimum_of(puzzle) if puzzle and left == 0 else None,
        "first_wasted_line": waste.line if waste else None,
        "remaining": left,
        "detail": tr.say(verdict.detail),
        "assumed": " ".join(map(tr.say, verdict.assumed)),
    }


def _print_one(verdict: Verdict, tr: Translator) -> None:
    print(tr.say(verdict.sentence))
    if verdict.towers and verdict.kind in ("illegal", "unfinished"):
        print(tr("check.towers", n=verdict.moves))
        print(picture(verdict.towers, tuple(verdict.labels.values())), end="")
    for assumption in verdict.assumed:
        print(tr.say(assumption))


def _print_table(
    verdicts: list[tuple[str, Verdict]], facts: list[dict[str, Cell]], tr: Translator
) -> None:
    rows = [[tr(f"column.{column}") for column in _COLUMNS]]
    for row in facts:
        row = {**row, "verdict": tr(f"verdict.{row['verdict']}")}
        rows.append(["" if row[c] is None else printable(str(row[c])) for c in _COLUMNS])
    output.print_table(rows, "<<><<>><")
    if assumed := {note.key for _, verdict in verdicts for note in verdict.assumed}:
        print(f"\n{tr('check.table_assumed')}")
        for key in assumed & {"check.cannot_tell", "check.cannot_tell_start"}:
            print(tr(key, discs=3, more=4))
