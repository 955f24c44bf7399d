"""Results, and their order within a disc count."""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from hanoi.match.players import name_key
from hanoi.rules.replay import replay_solves
from hanoi.rules.towers import minimum_moves

TOP = 5


class Result(NamedTuple):
    id: str
    name: str
    discs: int
    moves: int
    seconds: float | None = None
    finished_at: float | None = None  # seconds since 1970
    replay: str | None = None


class Ranked(NamedTuple):
    rank: int
    result: Result


def result_fault(result: Result) -> str | None:
    """Why a result cannot be ranked, if it cannot."""
    if result.moves < minimum_moves(result.discs):
        return "below_minimum"
    if result.replay is None:
        return None
    if len(result.replay) != 2 * result.moves:
        return "wrong_count"
    return None if replay_solves(result.discs, result.replay) else "not_solved"


def _merit(result: Result) -> tuple[int, float, float]:
    seconds = inf if result.seconds is None else result.seconds
    # A result without a date comes from the old game, so it is the earlier one.
    return result.moves, seconds, -inf if result.finished_at is None else result.finished_at


class Ranking:
    """Sound results, in order. Never changed once made, so threads can share it."""

    def __init__(self, results: Iterable[Result] = ()) -> None:
        self._tables: dict[int, list[Result]] = {}
        for result in sorted(results, key=_merit):
            self._tables.setdefault(result.discs, []).append(result)

    @property
    def disc_counts(self) -> list[int]:
        return sorted(self._tables)

    def including(self, result: Result) -> "Ranking":
        table = self._tables.get(result.discs, [])
        if any(other.id == result.id for other in table):
            return self
        ranking = Ranking([*table, result])
        ranking._tables = self._tables | ranking._tables
        return ranking

    def table(self, discs: int, *, best_only: bool = False) -> list[Ranked]:
        results = self._tables.get(discs, [])
        if best_only:
            best: dict[str, Result] = {}
            for result in results:
                best.setdefault(name_key(result.name), result)
            results = list(best.values())
        return [Ranked(rank, result) for rank, result in enumerate(results, 1)]

    def record(self, discs: int) -> Result | None:
        return self._tables[discs][0] if discs in self._tables else None

    def is_personal_best(self, result: Result) -> bool:
        """Whether it beats the same player's other results. A first result beats nothing."""
        table, key = self._tables.get(result.discs, []), name_key(result.name)
        spellings = {name for name in {other.name for other in table} if name_key(name) == key}
        own = [other.id for other in table if other.name in spellings]
        return len(own) > 1 and own[0] == result.id
