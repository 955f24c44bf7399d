"""From a program's output to its verdict."""

from collections.abc import Iterator
from itertools import accumulate, chain
from typing import BinaryIO

from hanoi.homework.assignment import Assignment
from hanoi.homework.choose_reader import choose_reader
from hanoi.homework.judge.judge import Judge, judge_runs
from hanoi.homework.read.move_list import MoveList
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


def mark(stream: BinaryIO, asked: Assignment, encoding: str | None = None) -> Verdict:
    """Never raises Problem: what cannot be read is a verdict too."""
    printout = Printout(stream, encoding)
    try:
        return _judged(printout, asked, endless=not stream.seekable())[0]
    except Problem as problem:
        return _unreadable(problem.message, printout.report.cause)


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
    moves, complete = _read_moves(iter(printout), asked, endless=endless)
    crash = printout.report.cause
    judges = judge_runs(moves.whole(), moves.stated, asked, complete=complete)
    finished = complete and not crash
    verdicts = [(each.verdict(complete=finished), each) for each in _runs_asked_for(judges, asked)]
    verdict, judge = max(verdicts, key=lambda pair: list(Grade).index(pair[0].kind))
    notes = tuple(_notes(moves, judges, judge))
    verdict = verdict._replace(runs=len(judges), assumed=(*verdict.assumed, *notes))
    if complete and not verdict.kind.passes and asked.discs and not asked.puzzle:
        free = Judge(judge.run, asked._replace(discs=None))
        if free.optimal and free.start.discs > 1 and verdict.cause != Cause.BASE_CASE_LATE:
            why = message("check.why.other_size", why=verdict.detail, n=free.start.discs)
            verdict = verdict._replace(detail=why)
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


def _read_moves(
    batches: Iterator[Batch], asked: Assignment, *, endless: bool
) -> tuple[MoveList, bool]:
    """At least one move, and whether they are all that the program printed."""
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
    for batch in chain(opening, batches):
        moves.add(batch)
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
    return moves, complete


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
    return [Judge(judge.run, asked) for judge in wanted or by_length or judges]


def _notes(moves: MoveList, judges: list[Judge], judge: Judge) -> Iterator[Message]:
    if moves.reader.assumed:
        yield moves.reader.assumed
    if moves.passed_over:
        yield message("check.passed_over", n=len(moves.passed_over), line=str(moves.passed_over[0]))
    if len(judges) > 1:
        yield message("check.runs", n=len(judges), line=str(judge.run.lines[0]))
