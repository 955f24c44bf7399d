"""Chooses how to read an output, by trying each way on its first lines.

There are four ways: by English or Spanish *words*; by the *shape* that the lines share, in any
language; as discs and their *targets* alone; and from pictures of the *towers*.

A reading whose moves solve the puzzle is no accident: it is *convincing*. One whose moves do not is
*believable* only if it leaves no doubt, because a wrong mark is worse than none. Neither may be a
*half*: the base case without the other moves, or those without it.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import pairwise, permutations

from hanoi.homework.assignment import Assignment
from hanoi.homework.judge.causes import Printed, find_cause
from hanoi.homework.judge.judge import judge_runs
from hanoi.homework.read import doubts
from hanoi.homework.read.move_line import Form, Reader, Said, read_line
from hanoi.homework.read.move_list import MoveList, Run
from hanoi.homework.read.printout import Batch
from hanoi.homework.read.shape_reader import pair_readers, target_readers
from hanoi.homework.read.tower_reader import tower_readers
from hanoi.homework.verdict import Cause
from hanoi.rules.towers import PEGS
from hanoi.text.message import Problem

LONGEST_MENU = 6  # an option for each pair of pegs
_LINES_FOR_SHAPES = 400
_OPENING_MOVES = 64
_BEYOND_CHANCE = 3  # fewer moves than this may be legal by chance
_BEYOND_COUNTERS = 6  # the same, for numbers that nothing shows to be pegs
_HEAD_START_IF_SURE = 2  # in legal moves
# Not the order of the lines, nor a base case: a trace of the calls, or half a list, looks the same.
_TELLING_BUGS = (Cause.FIRST_CALL, Cause.SECOND_CALL, Cause.WRONG_PRINT)
_NUMBER_ROW = re.compile(r"\W*\d[\W\d]*")
_DRAWN_ROW = re.compile(r"[|║│#*=█■▄▀_\-oO+<>\[\]() \d]*")


def choose_reader(lines: Batch, asked: Assignment, *, complete: bool) -> Reader:
    """Raises Problem if the lines hold something like moves that cannot be read with confidence."""
    sample = _Sample(lines, asked, complete)
    reading = _best_reading(sample, asked)
    return reading.reader if reading else sample.word_reader


def reader_of_another_run(lines: Batch, asked: Assignment, *, complete: bool) -> Reader | None:
    """For lines that stand apart from the moves, and are more often a menu, a trace or a table."""
    sample = _Sample(lines, asked, complete)
    try:
        reading = _best_reading(sample, asked)
    except Problem as problem:
        if problem.message.key == "check.doubt" and any(r.may_be_a_run for r in sample.by_shape()):
            raise
        return None
    if not (reading and reading.may_be_a_run):
        return None
    rows_of_numbers = reading.moves.only_bare_pegs and reading.run.move(0).target.isdigit()
    return None if rows_of_numbers and reading.legal < 2 else reading.reader


def _best_reading(sample: "_Sample", asked: Assignment) -> "_Reading | None":
    # 1. The words name every disc, and solve the puzzle.
    words = [reading for reading in sample.by_words() if not _is_a_table(reading, asked)]
    if words and words[0].convincing and _names_every_disc(words[0]):
        return words[0]

    # 2. A shape or the words solve it, with moves that cannot be anything else.
    shapes = sample.by_shape()
    right = _longest_convincing(_without_idle_calls(shapes + _unlike_any(words, shapes), asked))
    # Between the moves of a whole solution, "nothing to move" looks just like moves of a disc 0.
    half = next((each for each in words + shapes if each.is_whole and each.is_a_half), None)
    told = bool(words) and _names_every_disc(words[0]) and not words[0].is_a_half
    if half and not told and (not right or half.run.length.bit_length() == asked.discs):
        raise Problem("check.doubt", line=str(half.run.lines[0]))
    if right and right.unmistakable:
        return right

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
        return towers
    if chosen := right or _most_believable([faulty, *targets]):
        return chosen

    # 5. Nothing can be believed. Say why, unless moves may yet come after these lines.
    _refuse_what_looks_like_moves(sample, shapes)
    return None


@dataclass
class _Reading:
    """What one reader makes of the sample: at least one move."""

    sample: "_Sample"
    moves: MoveList
    run: Run
    legal: int = 0  # the moves before the first illegal one
    solves: bool = False  # every run is solved, or is legal as far as the sample goes
    shortest: bool = False
    runs: int = 1

    @property
    def reader(self) -> Reader:
        return self.moves.reader

    @property
    def convincing(self) -> bool:
        if not self.solves or self.run.length < _BEYOND_CHANCE or self._may_be_a_prompt:
            return False
        if self._may_be_counters and self.run.length < _BEYOND_COUNTERS and self.sample.discs != 2:
            return False
        # Lines that a shortest solution can do without were only commentary.
        return (self.shortest or not self._skips_lines) and not self.is_a_half

    @cached_property
    def believable(self) -> bool:
        if self.is_a_half:
            return False
        if self.shows_a_known_bug:
            return True
        moves, run = self.moves, self.run
        if not (self.reader.sure or self.legal >= _BEYOND_CHANCE or self.opens_rightly):
            return False
        may_go_on = self.legal == run.length and run.lines[-1] + 1 in moves.passed_over
        leaves_moves = self._skips_lines or len(moves.passed_over) > LONGEST_MENU or may_go_on
        return not (leaves_moves or self._may_be_no_moves)

    @property
    def may_be_a_run(self) -> bool:
        """Calls on their way down share a source and count down; returns share a target."""
        moves = self._opening
        if Form.TOWERS in self.moves.forms or len(moves) < _BEYOND_CHANCE:
            return False
        varied = all(len({move[k] for move in moves}) > 1 for k in (0, 1))
        small_first = (moves[0].number or 0) < 2 or self.solves
        other = doubts.moves_one_disc(moves) or doubts.is_a_menu(self.run, self.sample.texts)
        return (varied or self.shows_a_known_bug) and small_first and not other

    @property
    def opens_rightly(self) -> bool:
        """With legal moves of the discs 1 and 2."""
        numbers = [move.number for move in self.run.opening(2)]
        return numbers == [1, 2] and self.legal > 1 and not self.reader.remembers

    @property
    def shows_a_known_bug(self) -> bool:
        """To print just what a wrong recursion prints is no accident either."""
        return not self._causes.isdisjoint(_TELLING_BUGS)

    @property
    def merit(self) -> tuple[bool, bool, int]:
        """Right moves come first: read backwards, they are just what a wrong print prints."""
        legal = 0 if self.shows_a_known_bug else self.legal
        head_start = _HEAD_START_IF_SURE * self.reader.sure
        return Cause.WRONG_TARGET in self._causes, self.shows_a_known_bug, legal + head_start

    @cached_property
    def _causes(self) -> set[Cause]:
        """Those that its pegs fit, between any two of them. A right list fits `WRONG_TARGET`."""
        length = self.run.length
        names = list(dict.fromkeys(name for pair in self.pegs for name in pair))
        if length < 7 or length & (length + 1) or len(names) != len(PEGS):
            return set()
        pegs = dict(zip(names, PEGS, strict=True))
        return _causes_of(tuple((None, pegs[source], pegs[target]) for source, target in self.pegs))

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

    @cached_property
    def pegs(self) -> list[tuple[str, str]]:
        return [move[:2] for move in self.run.opening(self.run.length)]

    @property
    def _skips_lines(self) -> bool:
        """A line between its first move and its last looks like a move, and is not read."""
        lines = self.run.lines
        return any(lines[0] < line < lines[-1] for line in self.moves.passed_over) or any(
            0 < gap < len(lines) for gaps in self._unread for gap in gaps
        )

    @property
    def _opening(self) -> list[Said]:
        return self.run.opening(_OPENING_MOVES)

    @cached_property
    def is_a_half(self) -> bool:
        return any(doubts.is_the_other_half(gaps, self._opening) for gaps in self._unread)

    @property
    def is_whole(self) -> bool:
        """A shortest solution from disc 1, which needs no other base case."""
        numbers = [move.number for move in self.run.opening(3)]
        return self.solves and self.shortest and numbers == [1, 2, 1]

    @cached_property
    def _unread(self) -> list[doubts.Gaps]:
        return [] if self.reader.remembers else doubts.unread_sentences(self.run, self.sample.texts)

    @property
    def _may_be_counters(self) -> bool:
        """Its pegs are numbers, and neither a word nor the numbers of its discs say so."""
        discs = [move.number for move in self.run.opening(4)]
        in_turn = len(discs) > 2 and discs[0] == discs[2] and len(set(discs)) == len(discs) - 1
        numbered = in_turn or (len(discs) > 2 and self.opens_rightly)
        guessed = self.reader.assumed is not None and Form.TOWERS not in self.moves.forms
        return guessed and self.run.move(0).target.isdigit() and not numbered

    @property
    def _may_be_a_prompt(self) -> bool:
        """A menu; or a move or two, or one over and over, among words that no move needs."""
        lines = [self.sample.texts[number] for number in self.run.lines[:_OPENING_MOVES]]
        if doubts.lists_six_options(lines):
            return True
        few = self.run.length < _BEYOND_CHANCE or doubts.menu_options(self._opening) == 1
        said = zip(lines, self._opening, strict=False)
        return few and not all(doubts.says_only_a_move(text, move) for text, move in said)

    @property
    def _may_be_no_moves(self) -> bool:
        """They may be a prompt, a menu, a table, counters, a drawing or a trace of the calls."""
        moves, run, texts = self._opening, self.run, self.sample.texts
        if Form.TOWERS in self.moves.forms:
            return False
        is_a_table = self.opens_like_a_table or doubts.is_a_count(moves)
        if is_a_table or self._may_be_a_prompt or doubts.menu_options(moves) > 3:
            return True
        if doubts.has_words_for_pegs(moves):
            return True
        if self.reader.remembers and self.moves.only_bare_pegs and self.legal < _BEYOND_COUNTERS:
            return True  # "1) Play", "2) Quit"
        if self._may_be_counters:
            opens = self.legal > 1 and moves[0].source == moves[1].source
            if not opens or len(moves) < _BEYOND_COUNTERS or any(a == b for a, b in self.pegs):
                return True
        # Where most rows of numbers are not moves, the few that look like one are chance.
        only_numbers = self.moves.only_bare_pegs and moves[0].target.isdigit()
        cut_short = self.moves.stop and self.legal == run.length
        if only_numbers and not cut_short and 2 * run.length < self.sample.number_rows:
            return True
        drawn = self.sample.draws_discs and not moves[0].firm
        return drawn or doubts.mixes_sentences(run, texts)


class _Sample:
    """The first lines of an output. Each `by_` method gives the readings that find a move."""

    def __init__(self, lines: Batch, asked: Assignment, complete: bool) -> None:
        self.lines, self.pegs, self._complete = lines, len(asked.rules.pegs), complete
        self.word_reader = Reader(lambda: partial(read_line, pegs=self.pegs))
        # How to read a list does not depend on whether it is the one that was asked for.
        self._asked = asked if asked.pegs_differ else Assignment(rules=asked.rules)
        self._top = lines.texts[:_LINES_FOR_SHAPES]
        self.discs = asked.discs
        self.texts = dict(zip(lines.numbers, lines.texts, strict=True))
        self.draws_discs = any(map(doubts.draws_discs, self._top))
        self.number_rows = sum(bool(_NUMBER_ROW.fullmatch(line)) for line in lines.texts)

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
            return _Reading(self, moves, run)
        solves = all(judge.solved or (judge.legal and not complete) for judge in judges)
        # Before the end is seen, a disc that moves twice running shows that lines are missing.
        twice = any(map(doubts.moves_one_disc, pairwise(run.opening(_OPENING_MOVES))))
        wanders = twice and self._asked.rules.unrestricted
        shortest = all(judge.optimal for judge in judges) if complete else not wanders
        legal = sum(judge.count for judge in judges)
        return _Reading(self, moves, run, legal, solves and not moves.stop, shortest, len(judges))


@lru_cache(maxsize=128)  # many readings have the same pegs, and many pupils the same bug
def _causes_of(moves: tuple[Printed, ...]) -> set[Cause]:
    discs, routes = len(moves).bit_length(), permutations(PEGS, 2)
    found = (find_cause(moves, discs, a, b, complete=True) for a, b in routes)
    return {diagnosis.cause for diagnosis in found if diagnosis}


def _longest_convincing(readings: Iterable[_Reading]) -> _Reading | None:
    """Of equals, one solution before several: a loop's three pairs of pegs are a small one."""
    convincing = (reading for reading in readings if reading.convincing)
    return max(convincing, key=lambda r: (r.run.length, r.shortest, -r.runs), default=None)


def _most_believable(readings: Iterable[_Reading | None]) -> _Reading | None:
    """The first of equals."""
    ranked = sorted(filter(None, readings), key=lambda reading: reading.merit, reverse=True)
    return next((reading for reading in ranked if reading.believable), None)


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


def _without_idle_calls(readings: list[_Reading], asked: Assignment) -> list[_Reading]:
    """The calls for no discs, between the moves of a whole solution, read as one a disc larger."""
    whole = [each.run.lines[:3] for each in readings if each.is_whole and each.convincing]
    return [
        each
        for each in readings
        if each.run.lines[1:7:2] not in whole or each.run.length.bit_length() == asked.discs
    ]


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
        rows = set(towers.run.lines) & set(faulty.run.lines)  # "Tower 3 -> 1"
        plain = faulty.unmistakable and (faulty.run.move(0).firm or not rows)
        return not plain and (towers.solves or towers.legal > faulty.legal)
    return True


def _refuse_what_looks_like_moves(sample: _Sample, shapes: list[_Reading]) -> None:
    for shape in shapes:
        if Form.SENTENCE in shape.moves.forms:
            raise Problem("check.doubt", line=str(shape.run.lines[0]))
    if sample.draws_discs or _is_a_drawing(sample.lines.texts):
        raise Problem("check.drawn")
    if sample.by_words():
        raise Problem("check.no_moves")


def _is_a_drawing(lines: list[str]) -> bool:
    """Rules and boxes repeat one line; discs have several widths."""
    drawn = [row for row in lines if _DRAWN_ROW.fullmatch(row) and re.search(r"[^\d\s]", row)]
    return len(drawn) > 5 and len(set(drawn)) > 2
