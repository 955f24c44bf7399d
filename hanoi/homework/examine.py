"""From a program's output to its verdict."""

import sys
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, pairwise
from typing import BinaryIO

from hanoi.homework.assignment import Assignment
from hanoi.homework.choose_reader import LONGEST_MENU, choose_reader, reader_of_another_run
from hanoi.homework.judge.judge import Judge, judge_runs
from hanoi.homework.read.move_line import Reader
from hanoi.homework.read.move_list import MoveList, Run
from hanoi.homework.read.printout import Batch, Printout, end_of_source
from hanoi.homework.verdict import Cause, Grade, Verdict
from hanoi.printable import printable
from hanoi.solver.recipe import Part
from hanoi.solver.tracks import Recording
from hanoi.text.message import Message, Problem, message

_SAMPLE_LINES, _SAMPLE_CHARACTERS = 600, 1 << 16
# A pipe may never end, so it is judged after this many moves, and then ever less often.
_FIRST_LOOK = 2048
_MOVES_WITH_TEXT, _LONGEST_TEXT = 4096, 200
_MOST_WORDINGS = 8


def mark(stream: BinaryIO, asked: Assignment, encoding: str | None = None) -> Verdict:
    """Never raises Problem: what cannot be read is a verdict too."""
    printout = Printout(stream, encoding)
    try:
        return _judged(printout, asked, endless=not stream.seekable())[0]
    except Problem as problem:
        return _unreadable(problem.message, printout.report.cause)


def mark_with(reader: Reader, stream: BinaryIO, asked: Assignment) -> Verdict:
    """Many times quicker: as one run, in a known wording, and with no search for a cause."""
    moves = MoveList(reader)
    try:
        for batch in Printout(stream, "utf-8"):
            moves.add(batch)
        if moves.stop or not (run := moves.whole()).length:
            raise Problem("check.no_moves")
        return Judge(run, asked).verdict(complete=True, diagnose=False)._replace(reader=reader)
    except Problem as problem:
        return _unreadable(problem.message, None)


def examine(
    stream: BinaryIO, asked: Assignment, encoding: str | None = None
) -> tuple[Verdict, Recording]:
    """With the legal moves and the pupil's own lines. Raises Problem if there are no moves."""
    printout = Printout(stream, encoding, remember=True)
    try:
        verdict, judge = _judged(printout, asked, endless=not stream.seekable())
    except Problem as problem:
        verdict = _unreadable(problem.message, printout.report.cause)
        raise Problem(verdict.detail.key, **verdict.detail.fields) from None
    lines = judge.run.lines[:_MOVES_WITH_TEXT]
    texts = printout.texts({*lines, verdict.line or 0})
    own = {number: printable(text).strip()[:_LONGEST_TEXT] for number, text in texts.items()}
    verdict = verdict._replace(
        move_texts=[own[line] for line in lines], fault_text=own.get(verdict.line or 0)
    )
    return verdict, Recording(judge.start, judge.legal_pairs())


def _unreadable(why: Message, crash: Cause | None) -> Verdict:
    if crash and why.key in ("check.empty", "check.no_moves"):
        why = message("check.only_a_crash")
    line = int(str(why.fields["line"])) if "line" in why.fields else None
    return Verdict(Grade.UNREADABLE, why, line=line, cause=crash, part=_part_at_fault(crash))


def _part_at_fault(crash: Cause | None) -> Part | None:
    return Part.BASE if crash == Cause.NO_BASE_CASE else None


def _judged(printout: Printout, asked: Assignment, *, endless: bool) -> tuple[Verdict, Judge]:
    moves, kept, complete = _read_moves(iter(printout), asked, endless=endless)
    crash = printout.report.cause
    runs = _all_runs(moves, kept, asked, complete=complete)
    judges = list(runs)
    finished = complete and not crash
    verdicts = [(each.verdict(complete=finished), each) for each in _runs_asked_for(judges, asked)]
    verdict, judge = max(verdicts, key=lambda pair: list(Grade).index(pair[0].kind))
    notes = tuple(_notes(moves, runs, judge))
    verdict = verdict._replace(
        runs=len(judges), assumed=(*verdict.assumed, *notes), reader=moves.reader
    )
    if complete and not verdict.kind.passes and asked.discs and not asked.puzzle:
        verdict = _with_other_size(verdict, judge.run, asked, moves.announced, crashed=bool(crash))
    size_known = asked.discs or judge.run.stated_discs or judge.start.discs > 1
    if verdict.kind == Grade.SOLVED and verdict.moves > 3 and not (size_known or moves.stop):
        raise Problem("check.one_disc")  # it may be the base case of three discs or more
    if moves.stop and verdict.kind != Grade.ILLEGAL:
        line, why = moves.stop
        verdict = verdict._replace(
            kind=Grade.UNREADABLE, line=line, detail=why, cause=None, part=None
        )
    if crash and verdict.kind.passes and not asked.discs:
        verdict = verdict._replace(kind=Grade.UNFINISHED, detail=message("check.why.crash"))
    if crash and (crash == Cause.NO_BASE_CASE or not verdict.cause):
        verdict = verdict._replace(cause=crash, part=_part_at_fault(crash))
    return verdict, judge


def _with_other_size(
    verdict: Verdict, run: Run, asked: Assignment, announced: set[int], *, crashed: bool
) -> Verdict:
    """A base case that is one out also prints a solution of another size, but does not mean to."""
    free = Judge(run, asked._replace(discs=None))
    discs = free.start.discs
    if not free.optimal or discs == 1:
        return verdict
    says_so = run.stated_discs == discs or (discs in announced and asked.discs not in announced)
    if not crashed and (says_so or not verdict.cause):
        verdict = verdict._replace(cause=Cause.WRONG_SIZE, part=None)
    if verdict.cause == Cause.BASE_CASE_LATE:
        return verdict
    return verdict._replace(detail=message("check.why.other_size", why=verdict.detail, n=discs))


def _all_runs(
    moves: MoveList, kept: list[Batch], asked: Assignment, *, complete: bool
) -> dict[Judge, MoveList]:
    """In order. What stands before, between and after the runs may be one in another wording."""
    judges = judge_runs(moves.whole(), moves.stated, asked, complete=complete)
    if moves.stop or not complete:
        return dict.fromkeys(judges, moves)
    lists, unread = [moves], list(_around(judges, kept))
    while unread and len(lists) < _MOST_WORDINGS:
        lines = unread.pop()
        _, sample, whole = _sample(iter([lines]))
        if reader := reader_of_another_run(sample, asked, complete=whole):
            other = MoveList(reader)
            other.add(lines)
            if other.stop:
                raise Problem("check.doubt", line=str(other.whole().lines[0]))
            lists.append(other)
            unread += _around(_judges_of(other, asked), [lines])
    runs = dict.fromkeys(judges, moves)
    if len(lists) > 1:
        runs = {judge: each for each in lists for judge in _judges_of(each, asked)}
    left = _passed_over(moves, runs)
    lines_of = [judge.run.lines for judge in runs]
    if len(left) > LONGEST_MENU and not any(own[0] < k < own[-1] for own in lines_of for k in left):
        raise Problem("check.doubt", line=str(left[0]))
    return dict(sorted(runs.items(), key=lambda item: item[0].run.lines[0]))


def _judges_of(moves: MoveList, asked: Assignment) -> list[Judge]:
    """Among other runs, only the nearest heading tells its size."""
    run = moves.whole()._replace(stated_discs=moves.stated.get(0))
    return judge_runs(run, moves.stated, asked._replace(discs=None), complete=True)


def _around(judges: Sequence[Judge], batches: list[Batch]) -> Iterator[Batch]:
    """Each stretch of these lines that is outside the runs, unless it is blank."""
    spans = [(0, 0), *((j.run.lines[0], j.run.lines[-1]) for j in judges), (sys.maxsize, 0)]
    for (_, after), (before, _) in pairwise(spans):
        numbers: list[int] = []
        texts: list[str] = []
        for batch in batches:
            part = slice(bisect_right(batch.numbers, after), bisect_left(batch.numbers, before))
            numbers += batch.numbers[part]
            texts += batch.texts[part]
        if any(texts):
            yield Batch(numbers, texts, 0)


def _passed_over(moves: MoveList, runs: dict[Judge, MoveList]) -> list[int]:
    others = [judge.run.lines for judge, own in runs.items() if own is not moves]
    return [k for k in moves.passed_over if not any(own[0] <= k <= own[-1] for own in others)]


def _read_moves(
    batches: Iterator[Batch], asked: Assignment, *, endless: bool
) -> tuple[MoveList, list[Batch], bool]:
    """At least one move, the lines round the first and the last, and whether those are all."""
    opening, sample, complete = _sample(batches)
    if complete and not any(text.strip("\x1a \t") for text in sample.texts):
        raise Problem("check.empty")
    # A session pasted from an editor has the source, and then what it printed.
    source_lines = end_of_source(sample.texts)
    for batch in (sample, opening[0]):
        batch.texts[:source_lines] = [""] * len(batch.texts[:source_lines])
    try:
        moves = MoveList(choose_reader(sample, asked, complete=complete))
    except Problem as problem:
        raise Problem("check.source") if source_lines else problem from None
    look_at, complete = _FIRST_LOOK, False
    ending: list[Batch] = []  # from the last move on, which the limit on idle output keeps short
    for index, batch in enumerate(chain(opening, batches)):
        count = len(moves)
        moves.add(batch)
        if len(moves) > count:
            ending.clear()
        if index >= len(opening):
            ending.append(batch)
        if moves.stop:
            break
        if endless and len(moves) >= look_at:
            look_at = 4 * len(moves)
            if not judge_runs(moves.whole(), moves.stated, asked, complete=False)[-1].legal:
                break
    else:
        complete = True
    if source_lines and len(moves) < 3:
        raise Problem("check.source")
    if not moves.whole().length:
        line, why = moves.stop or (None, message("check.no_moves"))
        raise Problem(why.key, **why.fields, **({"line": line} if line else {}))
    return moves, opening + ending, complete


def _sample(batches: Iterator[Batch]) -> tuple[list[Batch], Batch, bool]:
    """The batches that were taken, their first lines, and whether those are all there is."""
    opening, ended = [], True
    for batch in batches:
        opening.append(batch)
        if sum(len(taken.texts) for taken in opening) > _SAMPLE_LINES or len(opening) > 3:
            ended = False
            break
    numbers = [number for batch in opening for number in batch.numbers]
    texts = [text for batch in opening for text in batch.texts]
    sizes = accumulate(map(len, texts[:_SAMPLE_LINES]))
    count = sum(size <= _SAMPLE_CHARACTERS for size in sizes)
    return opening, Batch(numbers[:count], texts[:count], 0), ended and count == len(texts)


def _runs_asked_for(judges: list[Judge], asked: Assignment) -> list[Judge]:
    """The runs with the discs that were asked for, or else all of them."""
    if len(judges) == 1 or not asked.discs:
        return judges
    wanted = [judge for judge in judges if judge.start.discs == asked.discs]
    # A faulty run may not show its size, but its length does.
    by_length = [j for j in judges if not j.solved and j.run.length == (1 << asked.discs) - 1]
    return [Judge(judge.run, asked) for judge in dict.fromkeys(wanted + by_length) or judges]


def _notes(moves: MoveList, runs: dict[Judge, MoveList], judge: Judge) -> Iterator[Message]:
    own = next(own for each, own in runs.items() if each.run is judge.run)
    if own.reader.assumed:
        yield own.reader.assumed
    if left := _passed_over(moves, runs):
        yield message("check.passed_over", n=len(left), line=str(left[0]))
    if len(runs) > 1:
        yield message("check.runs", n=len(runs), line=str(judge.run.lines[0]))
