"""How the turns of a round compare."""

from typing import NamedTuple

from hanoi.match.match import Round
from hanoi.match.result import Result
from hanoi.solver.guide import minimum_of


class Placing(NamedTuple):
    """`tied_with` is a neighbour with as many extra moves, from whom only time set this apart."""

    place: int
    player_id: int
    result: Result
    shared: bool = False
    tied_with: Result | None = None


def time_counts(results: Round) -> bool:
    """Only between turns with the same minimum."""
    return len({minimum_of(result.puzzle) for result in results.values()}) < 2


def placed(results: Round) -> list[Placing]:
    """A round from first to last. Level turns share a place."""
    timed = time_counts(results)
    ordered = sorted(results.items(), key=lambda pair: _merit(pair[1], timed))
    merits = [_merit(result, timed) for _, result in ordered]
    placings = []
    for index, (pair, merit) in enumerate(zip(ordered, merits, strict=True)):
        neighbours = (n for n in (index - 1, index + 1) if 0 <= n < len(ordered))
        close = (
            ordered[n][1] for n in neighbours if merits[n] != merit and merits[n][:2] == merit[:2]
        )
        shared = merits.count(merit) > 1
        placings.append(Placing(merits.index(merit) + 1, *pair, shared, next(close, None)))
    return placings


def winners(results: Round) -> Round:
    return {p.player_id: p.result for p in placed(results) if p.place == 1 and p.result.finished}


def _merit(result: Result, timed: bool) -> tuple[int, int, float]:
    """Lower is better. Stopping early earns nothing, so unfinished turns are level."""
    if not result.finished:
        return 2, 0, 0.0
    # To the tenth that is shown, so that no hidden digit decides a place.
    return int(not result.clean), result.extra, round(10 * (result.seconds or 0)) * timed
