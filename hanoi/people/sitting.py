"""Who is at work on a task just now, and for how long they have got no nearer."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from hanoi.match.match import Seat
from hanoi.match.players import Who
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import Towers
from hanoi.solver.guide import guide_for

STUCK_SECONDS = 120


class Sitting(NamedTuple):
    who: str
    puzzle: Puzzle
    towers: Towers | None  # None at Write the function
    attempt: str = ""  # a new one starts afresh
    blanks_left: int = 0

    @property
    def distance(self) -> int:
        return guide_for(self.puzzle).distance(self.towers) if self.towers else self.blanks_left


def at_seats(seats: Iterable[Seat], id_of: Callable[[Who], Who]) -> list[Sitting]:
    """A guest is on no desk."""
    playing = ((id_of(seat.player.who), seat.turn) for seat in seats)
    return [Sitting(who, t.puzzle, t.towers, t.id) for who, t in playing if isinstance(who, str)]


class Progress:
    def __init__(self) -> None:
        self._nearest: dict[tuple[str, str], tuple[int, float]] = {}  # and since when

    def idle(self, sitting: Sequence[Sitting], now: float) -> list[float]:
        """Each one's seconds."""
        before, self._nearest = self._nearest, {}
        for one in sitting:
            key, here = (one.who, one.attempt), (one.distance, now)
            self._nearest[key] = min(before.get(key, here), here)
        return [now - self._nearest[one.who, one.attempt][1] for one in sitting]
