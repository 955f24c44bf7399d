"""How the turns of a round compare."""

from collections.abc import Sequence
from typing import NamedTuple

from hanoi.match.players import Player
from hanoi.match.result import CLEAN, FINISHES, stars
from hanoi.rules.puzzle import Puzzle
from hanoi.solver.guide import minimum_of


class Outcome(NamedTuple):
    player: Player
    puzzle: Puzzle
    ending: str
    moves: int
    seconds: float
    id: str | None = None  # of the stored turn
    replay: str | None = None
    move_seconds: str | None = None

    @property
    def finished(self) -> bool:
        return self.ending in FINISHES

    @property
    def extra(self) -> int:
        """Moves over the minimum, which compare across towers of different sizes."""
        return self.moves - minimum_of(self.puzzle)

    @property
    def stars(self) -> int:
        return stars(self.ending, self.moves, minimum_of(self.puzzle)) if self.finished else 0


class Placing(NamedTuple):
    """`tied_with` is a neighbour with as many extra moves, from whom only time set this apart."""

    place: int
    outcome: Outcome
    shared: bool = False
    tied_with: Outcome | None = None


def time_counts(outcomes: Sequence[Outcome]) -> bool:
    """Only between turns with the same minimum."""
    return len({minimum_of(outcome.puzzle) for outcome in outcomes}) < 2


def placed(outcomes: Sequence[Outcome]) -> list[Placing]:
    """A round from first to last. Level turns share a place."""
    timed = time_counts(outcomes)
    ordered = sorted(outcomes, key=lambda outcome: _merit(outcome, timed))
    merits = [_merit(outcome, timed) for outcome in ordered]
    placings = []
    for index, (outcome, merit) in enumerate(zip(ordered, merits, strict=True)):
        neighbours = (n for n in (index - 1, index + 1) if 0 <= n < len(ordered))
        close = (
            ordered[n] for n in neighbours if merits[n] != merit and merits[n][:2] == merit[:2]
        )
        shared = merits.count(merit) > 1
        placings.append(Placing(merits.index(merit) + 1, outcome, shared, next(close, None)))
    return placings


def winners(outcomes: Sequence[Outcome]) -> list[Player]:
    return [p.outcome.player for p in placed(outcomes) if p.place == 1 and p.outcome.finished]


def _merit(outcome: Outcome, timed: bool) -> tuple[int, int, float]:
    """Lower is better. Stopping early earns nothing, so unfinished turns are level."""
    if not outcome.finished:
        return 2, 0, 0.0
    # To the tenth that is shown, so that no hidden digit decides a place.
    return int(outcome.ending not in CLEAN), outcome.extra, round(10 * outcome.seconds) * timed
