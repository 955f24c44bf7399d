"""How the turns of a round compare."""

from collections.abc import Sequence
from typing import NamedTuple

from hanoi.match.match import Round
from hanoi.match.result import Mode, Result
from hanoi.solver.guide import minimum_of


class Placing(NamedTuple):
    """`tied_with` is a player with as many moves, from whom only time set this apart."""

    place: int
    player_id: int
    result: Result
    shared: bool = False
    tied_with: Result | None = None


class Showing(NamedTuple):
    """Lower is better. Time counts only between those who are level on the same `course`."""

    merit: tuple[int, ...]
    course: object
    seconds: float

    @property
    def tenths(self) -> int:
        """As shown, so that no hidden digit decides a place."""
        return round(10 * self.seconds)

    def races(self, other: "Showing") -> bool:
        return self[:2] == other[:2] and self.tenths != other.tenths


def places(showings: Sequence[Showing]) -> list[int]:
    """Each one's. Level players share a place."""
    keys = [
        (own.merit, len({o.tenths for o in showings if own.races(o) and o.tenths < own.tenths}))
        for own in showings
    ]
    ordered = sorted(keys)
    return [ordered.index(key) + 1 for key in keys]


def towers_differ(results: Round) -> bool:
    return len({minimum_of(result.puzzle) for result in results.values()}) > 1


def placed(results: Round) -> list[Placing]:
    """A round from first to last."""
    turns = list(results.values())
    showings = [_showing(turn) for turn in turns]
    numbers, placings = places(showings), []
    for who, turn, own, place in zip(results, turns, showings, numbers, strict=True):
        raced = [index for index, other in enumerate(showings) if own.races(other)]
        nearest = min(raced, key=lambda n: abs(numbers[n] - place), default=None)
        rival = None if nearest is None else turns[nearest]
        placings.append(Placing(place, who, turn, numbers.count(place) > 1, rival))
    return sorted(placings, key=lambda placing: placing.place)


def winners(results: Round) -> Round:
    return {p.player_id: p.result for p in placed(results) if p.place == 1 and p.result.finished}


def _showing(result: Result) -> Showing:
    """Stopping early earns nothing, so unfinished turns are level. Own size is no race."""
    if not result.finished:
        return Showing((2, 0), None, 0)
    merit = int(not result.clean), result.over
    if result.mode == Mode.OWN:
        return Showing(merit, None, 0)
    return Showing(merit, minimum_of(result.puzzle), result.seconds or 0)
