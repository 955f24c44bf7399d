"""A turn that has ended: the one value that the match, the files and the tables all hold."""

from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import accumulate, pairwise
from typing import NamedTuple

from hanoi.match.deals import Shuffle, is_deal
from hanoi.match.players import Who
from hanoi.rules.game import replay_is_legal, replay_solves
from hanoi.rules.puzzle import Puzzle
from hanoi.solver.guide import minimum_of

MOST_STARS = 3

# What has a top 5 of its own.
Table = Puzzle | Shuffle


class Ending(StrEnum):
    UNAIDED = auto()
    LEARNER = auto()  # with the help that is free for a little one
    HELPED = auto()
    GAVE_UP = auto()
    TIMED_OUT = auto()
    OVER_CALL = auto()


class Mode(StrEnum):
    """What a result must add to its puzzle to say how it was played."""

    SHUFFLE = auto()
    DAILY = auto()
    JOURNEY = auto()
    AGAIN = auto()  # a daily puzzle that was tried before, or an earlier day's
    BID = auto()
    RELAY = auto()
    LADDER = auto()
    OWN = auto()  # dealt at the player's own size
    EXPLORE = auto()  # a turn of Find the pattern
    FUNCTION = auto()  # a run of Write the function: the moves are the function's


NOT_OWN_PLAY = (Mode.BID, Mode.RELAY, Mode.FUNCTION)
_RANKED = (None, Mode.SHUFFLE, Mode.DAILY, Mode.JOURNEY)


class Fault(StrEnum):
    """Why a stored result cannot be believed."""

    NOT_A_DEAL = auto()
    BELOW_MINIMUM = auto()
    WRONG_COUNT = auto()
    NOT_SOLVED = auto()
    ILLEGAL = auto()


class Result(NamedTuple):
    id: str
    who: Who
    puzzle: Puzzle
    moves: int
    seconds: float | None = None
    finished_at: float | None = None  # seconds since 1970
    replay: str | None = None
    ending: Ending = Ending.UNAIDED
    mode: Mode | None = None
    round: int | None = None
    move_seconds: str | None = None  # kept as text: a ranking holds millions of moves
    day: int | None = None  # the ordinal of the date whose puzzle it is
    hinted: bool = False  # a little one's turn with a free hint, or her lamp
    call: int | None = None
    team: str | None = None  # the same for each builder of one relay
    spare: int = 0  # moves that its round forgave, in a match that an earlier release saved
    task: str | None = None  # the id of the one that it was played for
    mistake: str | None = None  # the first wrong part of a function
    cut_off: bool = False  # by the end of its match, so it is no try
    computer: str | None = None  # on which a class's turn was played

    @property
    def ranked(self) -> bool:
        return self.ending == Ending.UNAIDED and self.mode in _RANKED

    @property
    def clean(self) -> bool:
        """Finished with no help that costs."""
        return self.ending in (Ending.UNAIDED, Ending.LEARNER)

    @property
    def finished(self) -> bool:
        return self.clean or self.ending == Ending.HELPED

    @property
    def table(self) -> Table:
        return table_of(self.puzzle, self.mode)

    @property
    def extra(self) -> int:
        """Moves over the minimum, which compare across towers of different sizes."""
        return self.moves - minimum_of(self.puzzle)

    @property
    def over(self) -> int:
        """What a round is placed by."""
        return self.extra - self.spare

    @property
    def stars(self) -> int:
        if not self.clean:
            return int(self.finished)
        if not self.extra:
            return MOST_STARS
        return 2 if self.moves <= two_star_limit(minimum_of(self.puzzle)) else 1

    @property
    def fault(self) -> Fault | None:
        return self.plain_fault or self.replay_fault

    @property
    def plain_fault(self) -> Fault | None:
        """What shows without playing the moves."""
        puzzle, replay = self.puzzle, self.replay
        if self.mode == Mode.SHUFFLE and not is_deal(puzzle):
            return Fault.NOT_A_DEAL
        # A four-peg scramble's minimum takes a search, and a replay that solves it proves as much.
        searched = len(puzzle.pegs) > 3 and not (
            puzzle.source and puzzle.home and puzzle.rules.has_tower_formula
        )
        if self.finished and (not searched or (self.ranked and replay is None)) and self.extra < 0:
            return Fault.BELOW_MINIMUM
        return None if replay is None or len(replay) == 2 * self.moves else Fault.WRONG_COUNT

    @property
    def replay_fault(self) -> Fault | None:
        puzzle, replay = self.puzzle, self.replay
        if replay is None:
            return None
        if self.finished:
            return None if replay_solves(puzzle, replay) else Fault.NOT_SOLVED
        return None if replay_is_legal(puzzle, replay) else Fault.ILLEGAL


def two_star_limit(minimum: int) -> int:
    """A quarter over the minimum, and room for at least one move and its undoing."""
    return minimum + max(minimum // 4, 2)


def table_of(puzzle: Puzzle, mode: Mode | None) -> Table:
    return Shuffle(puzzle.discs) if mode == Mode.SHUFFLE else puzzle


def table_minimum(table: Table) -> int:
    return table.minimum if isinstance(table, Shuffle) else minimum_of(table)


def to_move_seconds(moments: Sequence[float]) -> str:
    """`moments` is the clock at each move. Rounding those, not the gaps, lets no error build up."""
    tenths = [0, *(round(10 * moment) for moment in moments)]
    return " ".join(f"{(later - earlier) / 10:.1f}" for earlier, later in pairwise(tenths))


def to_moments(move_seconds: str | None, moves: int) -> list[float] | None:
    """None unless the text holds one time for each move."""
    try:
        gaps = [float(word) for word in (move_seconds or "").split()]
    except ValueError:
        return None
    sound = len(gaps) == moves and all(0 <= gap <= 1e9 for gap in gaps)
    return [round(moment, 1) for moment in accumulate(gaps)] if sound else None
