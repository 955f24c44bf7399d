"""`hanoi check`."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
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
from hanoi.homework.endings import HOMEWORK
from hanoi.homework.feedback import Sheet, faulty_line, feedback, first_wrong_move
from hanoi.homework.marking import Marked, Marker, with_copies
from hanoi.homework.pile import LARGEST_FILE, files_in, is_pile
from hanoi.homework.platforms import owner_of, submissions
from hanoi.homework.run.sandbox import MOST_DISCS
from hanoi.homework.sources import is_typed_online
from hanoi.homework.verdict import Grade
from hanoi.homework.work import MOST_MARKS, Work, advice_for
from hanoi.printable import printable
from hanoi.rules.towers import MAX_DISCS
from hanoi.solver.guide import minimum_of
from hanoi.storage import files, pages
from hanoi.text.message import Problem, os_cause
from hanoi.text.translator import Translator

_AS_SOLVE_PRINTS = "Move disc {} from {} to {}"
_PAGES, _WORK = (".html", ".htm"), (".txt", *HOMEWORK)
_COLUMNS = ("file", "verdict", "discs", "from", "to", "moves", "line", "runs")


def run(parser: Parser, words: list[str], tr: Translator) -> int:
    parser.add("files", nargs="*", metavar="FILE")
    parser.add("--discs", "check_discs", metavar="N", type=number_in("--discs", 1, MAX_DISCS))
    add_puzzle(parser)
    add_pegs(parser)
    parser.add("--encoding", metavar="NAME", type=checked_encoding)
    parser.add("--json", action="store_true")
    parser.add("--csv", action="store_true")
    parser.add("--output", metavar="FILE")
    parser.add("--run", action="store_true")
    parser.add("--feedback", metavar="FILE.html", type=Path)
    parser.add("--out-of", metavar="N", type=number_in("--out-of", 1, MOST_MARKS), default=10)
    parser.add("--hand-back", metavar="FOLDER", type=Path)
    parser.add("--worksheet", metavar="FILE.csv", type=Path)
    parser.add("--title", metavar="TEXT")
    args, later = parser.parse_known_args(words)  # files may also follow the options
    if unknown := [word for word in later if word.startswith("-") and word != "-"]:
        parser.error(f"unrecognized arguments: {unknown[0]}")
    args.files += later
    if args.json and args.csv:
        raise Problem("usage.either", one="--json", other="--csv")
    for flag in "worksheet", "title":
        if getattr(args, flag) and not args.hand_back:
            raise Problem("usage.goes_with", one=f"--{flag}", other="--hand-back")
    asked = assignment_in(args)
    if not args.files and sys.stdin.isatty():
        raise Problem("check.no_input")
    names = [name for word in args.files or ["-"] for name in matching(word)]
    if args.output:
        _require_other_file(args.output, names)
    if args.run and (asked.discs or 0) > MOST_DISCS:
        raise Problem("run.too_many_discs", n=MOST_DISCS)
    with Marker(asked, args.encoding, run=args.run) as marking:
        marked = with_copies([each for name in names for each in _check(name, marking, args.run)])
    if marking.fault:
        streams.tell(f"hanoi: {tr.say(marking.fault)}")
    if (path := args.feedback) and (
        path.suffix.lower() not in _PAGES or _is_among(path, [m.file for m in marked])
    ):
        raise Problem("work.not_a_page", path=path)
    verdicts = [each.finding.verdict for each in marked]
    facts = [_facts(each, args.out_of, tr) for each in marked]
    table: list[Sequence[Cell]] = [list(facts[0]), *(list(row.values()) for row in facts)]
    with streams.ignoring_closed_pipe():
        if args.output not in (None, "-"):
            output.write_table(args.output, table, tr)
        if args.feedback:
            page = feedback(tr, _sheets(marked, args.out_of))
            files.write_atomically(args.feedback, page.encode(errors="replace"))
            streams.tell(tr("work.saved", path=args.feedback))
        if args.hand_back:
            _hand_back(args, _sheets(marked, args.out_of), names, tr)
        if args.json:
            output.print_data("".join(f"{json_text.dumps(row)}\n" for row in facts))
        elif args.csv or args.output == "-":
            output.write_table("-", table, tr)
        elif len(marked) == 1:
            _print_one(marked[0], args.out_of, tr)
        else:
            _print_table(marked, facts, tr)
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
    if _is_among(table, names) or (table.lower().endswith(_WORK) and os.path.exists(table)):
        raise Problem("check.output_is_input", path=table)


def _is_among(path: str | Path, names: list[str]) -> bool:
    for name in names:
        with suppress(OSError):
            if os.path.samefile(path, name):
                return True
    return False


def _check(name: str, marking: Marker, runs: bool) -> list[Marked]:
    owner = owner_of(Path(name).parts)
    try:
        if is_pile(name):
            marked = marking.all(submissions(files_in(name)))
            return [each._replace(file=f"{name.rstrip('/')}/{each.file}") for each in marked]
        # An output may be far larger than any program, or a pipe that never ends.
        is_small = os.path.isfile(name) and os.path.getsize(name) <= LARGEST_FILE
        if is_small and (runs or is_typed_online(name)):
            return [marking.file(name, owner and owner.name)._replace(file=name)]
        with opened(name) as stream:
            return [marking.output(name, stream)._replace(pupil=owner and owner.name)]
    except Problem as problem:
        return [marking.unreadable(name, problem.message)]


def _sheets(marked: list[Marked], out_of: int) -> list[Sheet]:
    return [Sheet(m.pupil or "/".join(Path(m.file).parts[-2:]), Work.of(m, out_of)) for m in marked]


def _hand_back(args: Namespace, sheets: list[Sheet], names: list[str], tr: Translator) -> None:
    from hanoi.formats.grading_sheet import MAX_BYTES, GradingSheet
    from hanoi.homework.hand_back import DEFAULT_TITLE, parcel

    folder, path = args.hand_back, args.worksheet
    for name in pages.HANDED_BACK:
        if _is_among(folder / name, [*names, path or ""]):
            raise Problem("back.over_input", path=folder / name)
    worksheet = path and GradingSheet(files.read_bytes(path, MAX_BYTES), path)
    made = parcel(tr, sheets, args.title or DEFAULT_TITLE, worksheet)
    pages.save_handed_back(folder, made.marks, made.feedback)
    steps = made.how_to_upload(tr)
    for line in tr("back.saved", path=folder), *steps, *map(tr.say, made.notes(sheets)):
        streams.tell(line)


def _facts(marked: Marked, out_of: int, tr: Translator) -> dict[str, Cell]:
    found, verdict = marked.finding, marked.finding.verdict
    advice = advice_for(verdict.cause, found.pegs, found.hint)
    towers, puzzle, expected = verdict.towers, verdict.puzzle, verdict.expected
    left = verdict.remaining
    return {
        "file": marked.file,
        "verdict": verdict.kind.value,
        "discs": towers.discs if towers else None,
        "moves": verdict.moves,
        "line": verdict.line,
        "from": verdict.labels.get(puzzle.source or "") if puzzle else None,
        "to": verdict.labels.get(puzzle.home or "") if puzzle else None,
        "extra": verdict.moves - minimum_of(puzzle) if puzzle and left == 0 else None,
        "first_wasted_line": verdict.first_wasted_line,
        "remaining": left,
        "detail": f"{tr.say(verdict.detail)} {printable(marked.finding.error)}".rstrip(),
        "assumed": " ".join(map(tr.say, verdict.assumed)),
        "first_wrong_line": verdict.first_wrong_line,
        "expected": _AS_SOLVE_PRINTS.format(*expected) if expected else None,
        "cause": verdict.cause.value if verdict.cause else None,
        "advice": tr.say(advice) if advice else None,
        "runs": verdict.runs,
        "source_line": marked.finding.source_line,
        "pupil": marked.pupil,
        "language": marked.language,
        "recursive": found.recursive,
        "same_as": marked.same_as,
        "mark": None if found.score is None else found.score.out_of(out_of),
    }


def _help_for(marked: Marked, tr: Translator) -> Iterator[str]:
    found, verdict = marked.finding, marked.finding.verdict
    if found.error:
        yield printable(found.error)
    if verdict.expected and verdict.kind != Grade.SOLVED:  # whose detail says it
        move = verdict.in_own_words(verdict.expected)
        line = str(verdict.first_wrong_line)
        yield (
            first_wrong_move(tr, verdict)
            if marked.code
            else tr("check.first_wrong", line=line, move=move)
        )
    if found.source_line:
        yield faulty_line(tr, marked.code, found.source_line)
    if advice := advice_for(verdict.cause, found.pegs, found.hint):
        yield tr.say(advice)


def _print_one(marked: Marked, out_of: int, tr: Translator) -> None:
    verdict = marked.finding.verdict
    # A line of a program's output would be taken for one of its code.
    print(tr.say(verdict._replace(line=None).sentence if marked.code else verdict.sentence))
    for sentence in _help_for(marked, tr):
        print(sentence)
    if verdict.towers and verdict.kind in (Grade.ILLEGAL, Grade.UNFINISHED):
        print(tr("check.towers", n=verdict.moves))
        print(picture(verdict.towers, tuple(verdict.labels.values())), end="")
    for assumption in verdict.assumed:
        print(tr.say(assumption))
    if (score := marked.finding.score) is not None:
        print(tr("work.suggested", mark=tr.decimal(score.out_of(out_of)), n=out_of))


def _print_table(marked: list[Marked], facts: list[dict[str, Cell]], tr: Translator) -> None:
    verdicts = [each.finding.verdict for each in marked]
    has_marks = any(row["mark"] is not None for row in facts)
    columns = (*_COLUMNS, *["mark"] * has_marks, "detail")
    rows = [[tr(f"column.{column}") for column in columns]]
    for each, verdict, row in zip(marked, verdicts, facts, strict=True):
        detail = " ".join((tr.say(verdict.detail), *_help_for(each, tr)))
        row = {**row, "line": each.finding.source_line} if each.code else row
        row = {**row, "verdict": tr(f"verdict.{verdict.kind}"), "detail": detail}
        rows.append(["" if row[c] is None else printable(str(row[c])) for c in columns])
    output.print_table(rows, "<<><<>>>" + ">" * has_marks + "<")
    if assumed := {note.key for verdict in verdicts for note in verdict.assumed}:
        print(f"\n{tr('check.table_assumed')}")
        for key in assumed & {"check.cannot_tell", "check.cannot_tell_start"}:
            print(tr(key, discs=3, more=4))
