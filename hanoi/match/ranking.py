"""Results, and their order within a puzzle."""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from hanoi.match.players import name_key
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.replay import replay_solves
from hanoi.solver.guide import minimum_of

TOP = 5


class Result(NamedTuple):
    id: str
    name: str
    puzzle: Puzzle
    moves: int
    seconds: float | None = None
    finished_at: float | None = None  # seconds since 1970
    replay: str | None = None


class Ranked(NamedTuple):
    rank: int
    result: Result


class Standing(NamedTuple):
    """Where one turn stands in its table."""

    rows: list[Ranked]  # the top five, then the turn's own if it is lower
    rank: int | None = None
    total: int = 0
    personal_best: bool = False

    @property
    def in_top(self) -> bool:
        return self.rank is not None and self.rank <= TOP


def result_fault(result: Result) -> str | None:
    """Why a result cannot be ranked, if it cannot."""
    if result.moves < minimum_of(result.puzzle):
        return "below_minimum"
    if result.replay is None:
        return None
    if len(result.replay) != 2 * result.moves:
        return "wrong_count"
    return None if replay_solves(result.puzzle, result.replay) else "not_solved"


def _merit(result: Result) -> tuple[int, float, float]:
    seconds = inf if result.seconds is None else result.seconds
    # A result without a date comes from the old game, so it is the earlier one.
    return result.moves, seconds, -inf if result.finished_at is None else result.finished_at


class Ranking:
    """Sound results, in order. Never changed once made, so threads can share it."""

    def __init__(self, results: Iterable[Result] = ()) -> None:
        self._tables: dict[Puzzle, list[Result]] = {}
        for result in sorted(results, key=_merit):
            self._tables.setdefault(result.puzzle, []).append(result)

    @property
    def puzzles(self) -> list[Puzzle]:
        return sorted(self._tables, key=lambda puzzle: puzzle.discs)

    def including(self, result: Result) -> "Ranking":
        table = self._tables.get(result.puzzle, [])
        if any(other.id == result.id for other in table):
            return self
        ranking = Ranking([*table, result])
        ranking._tables = self._tables | ranking._tables
        return ranking

    def table(self, puzzle: Puzzle, *, best_only: bool = False) -> list[Ranked]:
        results = self._tables.get(puzzle, [])
        if best_only:
            best: dict[str, Result] = {}
            for result in results:
                best.setdefault(name_key(result.name), result)
            results = list(best.values())
        return [Ranked(rank, result) for rank, result in enumerate(results, 1)]

    def record(self, puzzle: Puzzle) -> Result | None:
        return self._tables[puzzle][0] if puzzle in self._tables else None

    def standing(self, puzzle: Puzzle, result_id: str) -> Standing:
        table = self.table(puzzle)
        own = next((row for row in table if row.result.id == result_id), None)
        if own is None:
            return Standing(table[:TOP])
        rows = table[:TOP] + ([own] if own.rank > TOP else [])
        return Standing(rows, own.rank, len(table), self.is_personal_best(own.result))

    def is_personal_best(self, result: Result) -> bool:
        """Whether it beats the same player's other results. A first result beats nothing."""
        table, key = self._tables.get(result.puzzle, []), name_key(result.name)
        spellings = {name for name in {other.name for other in table} if name_key(name) == key}
        own = [other.id for other in table if other.name in spellings]
        return len(own) > 1 and own[0] == result.id
