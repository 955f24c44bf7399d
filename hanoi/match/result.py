"""A turn that has ended: the one value that the match, the files and the tables all hold."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from hanoi.match import deals
from hanoi.match.choice import SHUFFLE
from hanoi.match.deals import Shuffle
from hanoi.match.players import name_key, shown_name, twin_label
from hanoi.rules.game import replay_is_legal, replay_solves
from hanoi.rules.puzzle import Puzzle
from hanoi.solver.guide import minimum_of

UNAIDED, LEARNER, HELPED, GAVE_UP, TIMED_OUT = ENDINGS = (
    "unaided",
    "learner",
    "helped",
    "gave_up",
    "timed_out",
)
# Placed first, and alike: a learner's hints and undos are free.
CLEAN = (UNAIDED, LEARNER)
FINISHES = (*CLEAN, HELPED)


MOST_STARS = 3


def stars(ending: str, moves: int, minimum: int) -> int:
    if ending not in CLEAN:
        return int(ending in FINISHES)
    return MOST_STARS if moves == minimum else 2 if moves <= two_star_limit(minimum) else 1


def two_star_limit(minimum: int) -> int:
    """A quarter over the minimum."""
    return minimum + minimum // 4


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


# What has a top 5 of its own.
Table = Puzzle | Shuffle

_name_key = lru_cache(maxsize=4096)(name_key)


class Result(NamedTuple):
    id: str
    name: str
    puzzle: Puzzle
    moves: int
    seconds: float | None = None
    finished_at: float | None = None  # seconds since 1970
    replay: str | None = None
    ending: str = UNAIDED
    mode: str | None = None  # shuffle, daily or journey
    round: int | None = None
    move_seconds: str | None = None  # kept as text: a ranking holds millions of moves
    twin: int = 1
    pupil_id: str | None = None

    @property
    def label(self) -> str:
        return twin_label(shown_name(self.name), self.twin)

    @property
    def person(self) -> tuple[str, str | int]:
        """Two pupils with one name stay two, by their class list's id or else by their number."""
        return _name_key(self.name), self.pupil_id or self.twin

    @property
    def ranked(self) -> bool:
        return self.ending == UNAIDED

    @property
    def table(self) -> Table:
        return table_of(self.puzzle, self.mode)

    @property
    def stars(self) -> int:
        # Only ranked turns need the minimum, and only theirs was worked out on reading.
        if not self.ranked:
            return int(self.ending in FINISHES)
        return stars(self.ending, self.moves, minimum_of(self.puzzle))


def table_of(puzzle: Puzzle, mode: str | None) -> Table:
    return Shuffle(puzzle.discs) if mode == SHUFFLE else puzzle


def table_minimum(table: Table) -> int:
    return table.minimum if isinstance(table, Shuffle) else minimum_of(table)


def result_fault(result: Result) -> str | None:
    """Why a result cannot be believed, if it cannot."""
    finished = result.ending in FINISHES
    if result.mode == SHUFFLE and not deals.is_deal(result.puzzle):
        return "not_a_deal"
    if finished and _worth_a_minimum(result) and result.moves < minimum_of(result.puzzle):
        return "below_minimum"
    if result.replay is None:
        return None
    if len(result.replay) != 2 * result.moves:
        return "wrong_count"
    if finished:
        return None if replay_solves(result.puzzle, result.replay) else "not_solved"
    return None if replay_is_legal(result.puzzle, result.replay) else "illegal"


def _worth_a_minimum(result: Result) -> bool:
    """A four-peg scramble's takes a search, and a replay that solves it proves as much."""
    puzzle = result.puzzle
    searched = len(puzzle.pegs) > 3 and not (puzzle.source and puzzle.home)
    return not searched or (result.ranked and result.replay is None)
