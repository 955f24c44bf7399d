"""What the checker says of one output."""

from collections.abc import Mapping, Sequence
from enum import IntEnum, StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple

from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import Move, Towers
from hanoi.solver.guide import guide_for
from hanoi.solver.recipe import Part
from hanoi.text.message import Message, message

if TYPE_CHECKING:
    from hanoi.homework.read.move_line import Reader


class Grade(StrEnum):
    """From best to worst."""

    OPTIMAL = auto()
    SOLVED = auto()
    UNFINISHED = auto()
    ILLEGAL = auto()
    UNREADABLE = auto()

    @property
    def passes(self) -> bool:
        return self in (Grade.OPTIMAL, Grade.SOLVED)


class Cause(StrEnum):
    """The bug in the program."""

    NO_BASE_CASE = auto()
    BASE_CASE_EARLY = auto()
    BASE_CASE_LATE = auto()
    FIRST_CALL = auto()
    SECOND_CALL = auto()
    MISSING_CALL = auto()
    MOVE_FIRST = auto()
    MOVE_LAST = auto()
    WRONG_TARGET = auto()
    CRASHED = auto()
    WRONG_SIZE = auto()
    WRONG_PRINT = auto()
    TOO_LONG = auto()
    UNSUPPORTED = auto()
    FIXED_MOVES = auto()


class Score(IntEnum):
    """The mark that is suggested, out of 10."""

    RIGHT = 10
    FLAWED = 8  # with moves to spare, or an error in the rest of the file
    SLIP = 6
    NOT_RECURSIVE = 4
    WRONG = 2
    TYPED_OUT = 0

    def out_of(self, most: int) -> float:
        mark = self * most / Score.RIGHT
        return int(mark) if mark.is_integer() else mark


_SLIPS = {*Cause} - {Cause.CRASHED, Cause.WRONG_SIZE, Cause.TOO_LONG, Cause.UNSUPPORTED}


class Verdict(NamedTuple):
    kind: Grade
    detail: Message
    moves: int = 0
    line: int | None = None
    towers: Towers | None = None  # after the last legal move
    labels: Mapping[str, str] = {}  # the list's own name for each peg
    puzzle: Puzzle | None = None
    assumed: tuple[Message, ...] = ()
    refused: tuple[str, str] | None = None  # the illegal move's pegs
    first_disc: int = 1  # the list's own number for the smallest disc
    first_wrong_move: int | None = None  # the first to leave every shortest solution, from 1
    first_wrong_line: int | None = None
    expected: Move | None = None  # in its place
    made: tuple[str, str] | None = None  # that move's pegs, and the towers before it
    before: Towers | None = None
    cause: Cause | None = None
    part: Part | None = None  # the line of the lesson's code at fault
    runs: int | None = None
    move_texts: Sequence[str] = ()  # the pupil's own lines; only `examine` fills these two
    fault_text: str | None = None
    reader: "Reader | None" = None  # which will also read what the program prints at other sizes

    @property
    def score(self) -> Score | None:
        """By the moves alone."""
        if self.kind.passes:
            return Score.RIGHT if self.kind == Grade.OPTIMAL else Score.FLAWED
        if self.kind == Grade.UNREADABLE:
            return None
        return Score.SLIP if self.cause in _SLIPS else Score.WRONG

    @property
    def sentence(self) -> Message:
        key = "check.verdict_at_line" if self.line else "check.verdict"
        kind = message(f"verdict.{self.kind}")
        return message(key, verdict=kind, line=str(self.line), why=self.detail)

    @property
    def remaining(self) -> int | None:
        """The fewest moves from `towers` to the goal, where that is known."""
        return distance_to_goal(self.puzzle, self.towers) if self.puzzle and self.towers else None

    def in_own_words(self, move: Move) -> Move:
        source, target = (self.labels[peg] for peg in move[1:])
        return Move(move.disc + self.first_disc - 1, source, target)

    @property
    def first_wasted_line(self) -> int | None:
        return self.first_wrong_line if self.kind == Grade.SOLVED else None

    def text_of(self, k: int) -> str | None:
        """The pupil's own line for move k, counted from 1. It may be the refused move."""
        if k <= len(self.move_texts):
            return self.move_texts[k - 1] if k > 0 else None
        return self.fault_text if k == self.moves + 1 else None


def distance_to_goal(puzzle: Puzzle, towers: Towers) -> int | None:
    if towers == puzzle.goal:
        return 0
    guide = guide_for(puzzle)
    return guide.distance(towers) if guide.measures else None
