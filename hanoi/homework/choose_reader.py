"""Chooses how to read an output, by trying each way on its first lines.

There are four ways: by English or Spanish *words*; by the *shape* that the lines share, in any
language; as discs and their *targets* alone; and from pictures of the *towers*.

A reading whose moves solve the puzzle is no accident: it is *convincing*. One whose moves do not is
*believable* only if it leaves no doubt, because a wrong mark is worse than none.
"""

import re
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from hanoi.homework.assignment import Assignment
from hanoi.homework.judge.judge import judge_runs
from hanoi.homework.read.move_line import Form, Reader, read_line
from hanoi.homework.read.move_list import MoveList, Run
from hanoi.homework.read.printout import Batch
from hanoi.homework.read.shape_reader import LONGEST_MENU, pair_readers, target_readers
from hanoi.homework.read.tower_reader import tower_readers
from hanoi.text.message import Problem

_LINES_FOR_SHAPES = 400
_OPENING_MOVES = 64
_BEYOND_CHANCE = 3  # fewer moves than this may be legal by chance
_HEAD_START_IF_SURE = 2  # in legal moves
_NUMBER_ROW = re.compile(r"\W*\d[\W\d]*")
_DRAWN_ROW = re.compile(r"[|║│#*=█■▄▀_\-oO+<>\[\]() \d]*")


def choose_reader(lines: Batch, asked: Assignment, *, complete: bool) -> Reader:
    """Raises Problem if the lines hold something like moves that cannot be read with confidence."""
    sample = _Sample(lines, asked, complete)

    # 1. The words name every disc, and solve the puzzle.
    words = [reading for reading in sample.by_words() if not _is_a_table(reading, asked)]
    if words and words[0].convincing and _names_every_disc(words[0]):
        return words[0].reader

    # 2. A shape or the words solve it, with moves that cannot be anything else.
    shapes = sample.by_shape()
    right = _longest_convincing(shapes + _unlike_any(words, shapes))
    if right and right.unmistakable:
        return right.reader

    # 3. Failing that, the best reading that solves it, and the best that shows a fault.
    targets = sample.by_targets()
    right = right or _longest_convincing(targets)
    faulty = _best_faulty(words, shapes)
    if faulty and _splits_peg_names(faulty, sample.pegs):
        shapes, faulty = [faulty], None  # no mark, and this is the reading that is in doubt

    # 4. Pictures of the towers may do better than either.
    pictures = sample.by_towers()
    towers = _longest_convincing(pictures) or _most_believable(pictures)
    if towers and _towers_do_better(towers, right, faulty):
        return towers.reader
    if chosen := right or _most_believable([faulty, *targets]):
        return chosen.reader

    # 5. Nothing can be believed. Say why, unless moves may yet come after these lines.
    _refuse_what_looks_like_moves(sample, shapes)
    return sample.word_reader


class _Reading(NamedTuple):
    """What one reader makes of the sample: at least one move."""

    moves: MoveList
    run: Run
    legal: int = 0  # the moves before the first illegal one
    solves: bool = False  # every run is solved, or is legal as far as the sample goes
    shortest: bool = False
    number_rows: int = 0  # in the whole sample, moves or not

    @property
    def reader(self) -> Reader:
        return self.moves.reader

    @property
    def convincing(self) -> bool:
        if not self.solves or self.run.length < _BEYOND_CHANCE:
            return False
        # Lines that a shortest solution can do without were only commentary.
        return self.shortest if self._skips_lines else not self._leaves_more_than_a_menu

    @property
    def believable(self) -> bool:
        moves, run = self.moves, self.run
        may_go_on = self.legal == run.length and run.lines[-1] + 1 in moves.passed_over
        # Where most rows of numbers are not moves, the few that look like one are chance.
        only_numbers = moves.only_bare_pegs and run.move(0).target.isdigit()
        by_chance = only_numbers and not moves.stop and 2 * run.length < self.number_rows
        leaves_moves = self._skips_lines or self._leaves_more_than_a_menu or may_go_on
        in_doubt = leaves_moves or by_chance or self.opens_like_a_table
        return not in_doubt and (self.reader.sure or self.legal >= _BEYOND_CHANCE)

    @property
    def unmistakable(self) -> bool:
        """Its reader is sure, and rows of towers would not pass for these moves."""
        has_words = not self.run.move(0).target.isdigit() or Form.SENTENCE in self.moves.forms
        return self.reader.sure and has_words and self.run.length >= _BEYOND_CHANCE

    @property
    def opens_like_a_table(self) -> bool:
        """A table of numbers may open with "1 1", and a list of moves does not."""
        first = self.run.move(0)
        return self.moves.only_bare_pegs and first.source == first.target

    @property
    def pegs(self) -> list[tuple[str, str]]:
        return [move[:2] for move in self.run.opening(self.run.length)]

    @property
    def _skips_lines(self) -> bool:
        """A line between its first move and its last looks like a move, and is not read."""
        return any(self.run.lines[0] < line < self.run.lines[-1] for line in self.moves.passed_over)

    @property
    def _leaves_more_than_a_menu(self) -> bool:
        return len(self.moves.passed_over) > LONGEST_MENU


class _Sample:
    """The first lines of an output. Each `by_` method gives the readings that find a move."""

    def __init__(self, lines: Batch, asked: Assignment, complete: bool) -> None:
        self.lines, self.pegs, self._complete = lines, len(asked.rules.pegs), complete
        self.word_reader = Reader(lambda: partial(read_line, pegs=self.pegs))
        # How to read a list does not depend on whether it is the one that was asked for.
        self._asked = asked if asked.pegs_differ else Assignment(rules=asked.rules)
        self._top = lines.texts[:_LINES_FOR_SHAPES]
        self._number_rows = sum(bool(_NUMBER_ROW.fullmatch(line)) for line in lines.texts)

    def by_words(self) -> list[_Reading]:
        """One at most."""
        return self._readings([self.word_reader])

    def by_shape(self) -> list[_Reading]:
        if readings := self._readings(pair_readers(self._top, self.pegs)):
            return readings
        # The moves may be the clauses of a few long lines.
        clauses = [clause for line in self._top for clause in re.split(r"[,.;] ", line)]
        readings = self._readings(pair_readers(clauses[:_LINES_FOR_SHAPES], self.pegs))
        return [each for each in readings if each.run.length > 2 * len(set(each.run.lines))]

    def by_targets(self) -> list[_Reading]:
        return self._readings(target_readers(self._top, self.pegs))

    def by_towers(self) -> list[_Reading]:
        return self._readings(tower_readers(self._top, self.pegs, scrambled=self._asked.scrambled))

    def _readings(self, readers: Iterable[Reader]) -> list[_Reading]:
        return [reading for reader in readers if (reading := self._read_with(reader))]

    def _read_with(self, reader: Reader) -> _Reading | None:
        moves, complete = MoveList(reader), self._complete
        moves.add(self.lines)
        if not (run := moves.whole()).length:
            return None
        try:
            judges = judge_runs(run, moves.stated, self._asked, complete=complete)
        except Problem:  # read this way, it lacks a peg that was asked for
            return _Reading(moves, run)
        solves = all(judge.solved or (judge.legal and not complete) for judge in judges)
        shortest = not complete or all(judge.optimal for judge in judges)
        legal = sum(judge.count for judge in judges)
        return _Reading(moves, run, legal, solves and not moves.stop, shortest, self._number_rows)


def _longest_convincing(readings: Iterable[_Reading]) -> _Reading | None:
    convincing = (reading for reading in readings if reading.convincing)
    return max(convincing, key=lambda reading: reading.run.length, default=None)


def _most_believable(readings: Iterable[_Reading | None]) -> _Reading | None:
    """The one that stays legal for longest, and the first of equals."""
    believable = (reading for reading in readings if reading and reading.believable)
    return max(
        believable, key=lambda r: r.legal + _HEAD_START_IF_SURE * r.reader.sure, default=None
    )


def _is_a_table(words: _Reading, asked: Assignment) -> bool:
    """Rows of digits that open as a table or a tower does ("1 1", "3 2 1"), and not as a move."""
    large_disc_first = (words.run.move(0).number or 0) > 1 and not asked.scrambled
    return words.opens_like_a_table or (large_disc_first and words.moves.forms == {Form.DIGITS})


def _names_every_disc(words: _Reading) -> bool:
    return all(move.firm for move in words.run.opening(_OPENING_MOVES))


def _unlike_any(words: list[_Reading], shapes: list[_Reading]) -> list[_Reading]:
    """Where both see the same moves, the shape is kept: it also knows which number is the disc."""
    seen = [(shape.run.lines, shape.pegs) for shape in shapes]
    return [reading for reading in words if (reading.run.lines, reading.pegs) not in seen]


def _best_faulty(words: list[_Reading], shapes: list[_Reading]) -> _Reading | None:
    """A shape whose reader is sure; or else the better of the words and an unsure shape."""
    shape = _most_believable(shapes)
    if shape and shape.reader.sure:
        return shape
    thorough = [each for each in words if not any(_misses_moves(each, s) for s in shapes)]
    return _most_believable([*thorough, shape])


def _misses_moves(words: _Reading, shape: _Reading) -> bool:
    """The shape stays legal for longer, with sentences that the words went past unread."""
    if Form.SENTENCE not in shape.moves.forms or shape.legal <= words.legal:
        return False
    stopped_at = words.moves.stop[0] if words.moves.stop else None
    unread = set(shape.run.lines) - set(words.run.lines)
    return any(stopped_at is None or line < stopped_at for line in unread)


def _splits_peg_names(reading: _Reading, pegs: int) -> bool:
    """More words than pegs are more likely parts of longer names than slips."""
    names = {name for pair in reading.pegs[:_OPENING_MOVES] for name in pair}
    return len(names) > pegs and all(len(name) > 1 and name.isalpha() for name in names)


def _towers_do_better(towers: _Reading, right: _Reading | None, faulty: _Reading | None) -> bool:
    if right:  # some rows of towers may pass for a few right moves
        return towers.legal > right.legal
    if faulty:  # right towers do not excuse moves that are plainly wrong
        return not faulty.unmistakable and (towers.solves or towers.legal > faulty.legal)
    return True


def _refuse_what_looks_like_moves(sample: _Sample, shapes: list[_Reading]) -> None:
    for shape in shapes:
        if Form.SENTENCE in shape.moves.forms:
            raise Problem("check.doubt", line=str(shape.run.lines[0]))
    if _is_a_drawing(sample.lines.texts):
        raise Problem("check.drawn")
    if sample.by_words():
        raise Problem("check.no_moves")


def _is_a_drawing(lines: list[str]) -> bool:
    """Rules and boxes repeat one line; discs have several widths."""
    drawn = [row for row in lines if _DRAWN_ROW.fullmatch(row) and re.search(r"[^\d\s]", row)]
    return len(drawn) > 5 and len(set(drawn)) > 2
