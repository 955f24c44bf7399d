"""Chooses how to read an output, by trying each way on its first lines.

A way in which the moves solve the puzzle is no accident. One in which they do not is believed only
if it leaves no doubt, because a wrong mark is worse than none.
"""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from hanoi.homework.assignment import Assignment
from hanoi.homework.judge import judge_runs
from hanoi.homework.move_line import Reader, read_line
from hanoi.homework.move_list import MoveList
from hanoi.homework.printout import Batch
from hanoi.homework.run import Run
from hanoi.homework.shape_reader import LONGEST_MENU, pair_readers, target_readers
from hanoi.homework.tower_reader import tower_readers
from hanoi.text.message import Problem

_LINES_FOR_SHAPES = 400
_ENOUGH = 3  # fewer moves than this may be legal by chance
_NUMBERS = re.compile(r"\W*\d[\W\d]*")
_DRAWN = re.compile(r"[|║│#*=█■▄▀_\-oO+<>\[\]() \d]*")


class _Trial(NamedTuple):
    moves: MoveList
    run: Run
    legal: int
    sound: bool  # every run is solved, or is legal as far as the lines go
    shortest: bool
    numeric_lines: int = 0  # in the whole sample, moves or not

    @property
    def skipped(self) -> int:
        """Lines between the first move and the last that look like moves and are not read."""
        lines = self.run.lines
        return sum(lines[0] < line < lines[-1] for line in self.moves.passed_over)

    @property
    def convincing(self) -> bool:
        elsewhere = len(self.moves.passed_over) > LONGEST_MENU and not self.skipped
        complete = not elsewhere and (self.shortest or not self.skipped)
        return self.sound and self.run.length >= _ENOUGH and complete

    @property
    def believable(self) -> bool:
        passed_over = self.moves.passed_over
        may_go_on = self.legal == self.run.length and self.run.lines[-1] + 1 in passed_over
        doubts = self.skipped or may_go_on or len(passed_over) > LONGEST_MENU
        doubts = doubts or self.lost_among_numbers
        return not (doubts or self.tabular) and (self.moves.reader.sure or self.legal >= _ENOUGH)

    @property
    def tabular(self) -> bool:
        """A table of numbers may open with "1 1", and a list of moves does not."""
        source, target, _, _ = self.run.move(0)
        return source == target and self.moves.forms <= {"bare", "digits"}

    @property
    def lost_among_numbers(self) -> bool:
        """Where most rows of numbers are not moves, the few that look like one are chance."""
        bare = self.moves.forms <= {"bare", "digits"} and self.run.move(0).target.isdigit()
        return bare and not self.moves.stop and 2 * self.run.length < self.numeric_lines

    @property
    def worded(self) -> bool:
        """Whether it cannot be a misreading of towers."""
        named = not self.run.move(0).target.isdigit()
        return self.run.length >= _ENOUGH and (named or "sentence" in self.moves.forms)


def choose_reader(sample: Batch, asked: Assignment, *, complete: bool) -> Reader:
    """Raises Problem if the lines hold something like moves that cannot be read with confidence."""
    pegs, lines = len(asked.rules.pegs), sample.texts[:_LINES_FOR_SHAPES]

    def tried(readers: Iterable[Reader]) -> list[_Trial]:
        return list(_trials(readers, sample, asked, complete=complete))

    by_words = Reader(lambda: partial(read_line, pegs=pegs))
    worded = [trial for trial in tried([by_words]) if not _only_pictures(trial, asked)]
    if worded and worded[0].convincing and all(move.firm for move in worded[0].run.opening(64)):
        return by_words
    clauses = [clause for line in lines for clause in re.split(r"[,.;] ", line)]
    shaped = tried(pair_readers(lines, pegs))
    if not shaped:  # they may be all on one line
        shaped = tried(pair_readers(clauses[:_LINES_FOR_SHAPES], pegs))
        shaped = [trial for trial in shaped if 2 * len(set(trial.run.lines)) < trial.run.length]
    # Where both see the same moves, the shape also knows which number is the disc.
    rival = [one for one in worded if not any(_same_moves(one, other) for other in shaped)]
    best = _convincing(shaped + rival)
    if best and best.moves.reader.sure and best.worded:
        return best.moves.reader
    targets = tried(target_readers(lines, pegs))
    towers = tried(tower_readers(lines, pegs, scrambled=asked.scrambled))
    faulty = _believable(shaped)
    if not (faulty and faulty.moves.reader.sure):
        faulty = _believable(filter(None, [_covering(worded, shaped), faulty]))
    if faulty and _misnamed(faulty, pegs):
        shaped, faulty = [faulty], None
    best = best or _convincing(targets)
    # Right towers do not excuse wrong moves, and some rows of towers may pass for a few moves.
    if best or not (faulty and faulty.worded and faulty.moves.reader.sure):
        shown = _convincing(towers) or _believable(towers)
        other = best or faulty
        if shown and (not other or shown.legal > other.legal or (shown.sound and not best)):
            best = shown
    if best := best or _believable([*filter(None, [faulty]), *targets]):
        return best.moves.reader
    if doubtful := next((trial for trial in shaped if "sentence" in trial.moves.forms), None):
        raise Problem("check.doubt", line=str(doubtful.run.lines[0]))
    if _is_drawn(sample.texts):
        raise Problem("check.drawn")
    if tried([by_words]):
        raise Problem("check.no_moves")
    return by_words


def _trials(
    readers: Iterable[Reader], sample: Batch, asked: Assignment, *, complete: bool
) -> Iterator[_Trial]:
    # How to read a list does not depend on whether it is the one that was asked for.
    free = asked if asked.pegs_differ else Assignment(rules=asked.rules)
    numeric = sum(bool(_NUMBERS.fullmatch(line)) for line in sample.texts)
    for reader in readers:
        moves = MoveList(reader)
        moves.add(sample)
        if not (run := moves.whole()).length:
            continue
        try:
            judges = judge_runs(run, moves.stated, free, complete=complete)
        except Problem:  # read this way, it lacks a peg that was asked for
            yield _Trial(moves, run, 0, sound=False, shortest=False)
            continue
        sound = all(judge.solved or (judge.legal and not complete) for judge in judges)
        legal = sum(judge.count for judge in judges)
        shortest = not complete or all(judge.optimal for judge in judges)
        yield _Trial(moves, run, legal, sound and not moves.stop, shortest, numeric)


def _convincing(trials: Iterable[_Trial]) -> _Trial | None:
    return max((t for t in trials if t.convincing), key=lambda t: t.run.length, default=None)


def _believable(trials: Iterable[_Trial]) -> _Trial | None:
    """The first that is sure, unless another stays legal for clearly longer."""

    def merit(trial: _Trial) -> int:
        return trial.legal + (2 if trial.moves.reader.sure else 0)

    return max((trial for trial in trials if trial.believable), key=merit, default=None)


def _covering(worded: list[_Trial], shaped: list[_Trial]) -> _Trial | None:
    """The reading by words, unless the words miss lines that have the shape of a move."""
    for trial in worded:
        last = trial.moves.stop[0] if trial.moves.stop else None
        read = set(trial.run.lines)
        for other in shaped:
            missed = [k for k in other.run.lines if k not in read and k < (last or k + 1)]
            if "sentence" in other.moves.forms and other.legal > trial.legal and missed:
                return None
        return trial
    return None


def _misnamed(trial: _Trial, pegs: int) -> bool:
    """More words than pegs are more likely parts of longer names than slips."""
    names = {name for move in trial.run.opening(64) for name in move[:2]}
    return len(names) > pegs and all(len(name) > 1 and name.isalpha() for name in names)


def _same_moves(one: _Trial, other: _Trial) -> bool:
    def pegs(trial: _Trial) -> list[tuple[str, str]]:
        return [move[:2] for move in trial.run.opening(trial.run.length)]

    return one.run.lines == other.run.lines and pegs(one) == pegs(other)


def _only_pictures(trial: _Trial, asked: Assignment) -> bool:
    """Rows of digits that open as a tower does ("3 2 1", "1 0 0") and not as a move."""
    too_large = (trial.run.move(0).number or 0) > 1 and not asked.scrambled
    return trial.tabular or (too_large and trial.moves.forms == {"digits"})


def _is_drawn(lines: list[str]) -> bool:
    """Rules and boxes repeat one line; discs have several widths."""
    drawn = [line for line in lines if _DRAWN.fullmatch(line) and re.search(r"[^\d\s]", line)]
    return len(drawn) > 5 and len(set(drawn)) > 2
