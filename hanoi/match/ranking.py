"""The stored turns, their order within each table, and which are new since the last reading."""

from collections.abc import Callable, Iterable
from math import inf
from typing import NamedTuple

from hanoi.match.choice import KINDS, Kind
from hanoi.match.deals import Shuffle
from hanoi.match.players import Who
from hanoi.match.result import Result, Table

TOP = 5


class Ranked(NamedTuple):
    rank: int
    result: Result


class Standing(NamedTuple):
    """Where one turn stands among each player's best."""

    rows: list[Ranked]  # the top five, then the player's own best if it is lower
    own: int | None = None  # the player's row
    rank: int | None = None  # only if this turn is their best
    total: int = 0
    personal_best: bool = False

    @property
    def in_top(self) -> bool:
        """Only ahead of somebody: the last of three is in no top five worth the name."""
        return self.rank is not None and self.rank <= min(TOP, self.total - 1)


def table_order(table: Table) -> tuple[bool, int, str, int, str]:
    """Whole towers and shuffles by kind and size, then the codes."""
    name, code = (
        (Kind.SHUFFLE, "") if isinstance(table, Shuffle) else (table.rules.name, table.code)
    )
    coded = not (isinstance(table, Shuffle) or table.is_plain_tower)
    place = [*(choice.name for choice in KINDS), name].index(name)
    return coded, place, name, table.discs, code


def merit(result: Result) -> tuple[int, float, float]:
    """The order of finishes, wherever they are listed. An unknown time is the slowest."""
    seconds = inf if result.seconds is None else result.seconds
    # A result without a date comes from the old game, so it is the earlier one.
    return result.moves, seconds, -inf if result.finished_at is None else result.finished_at


class Ranking:
    """`turns` holds every sound turn, ranked or not. Never changed, so threads can share it."""

    def __init__(self, turns: Iterable[Result] = ()) -> None:
        self.turns = list(turns)
        self._tables: dict[Table, list[Result]] = {}
        for result in sorted((turn for turn in self.turns if turn.ranked), key=merit):
            self._tables.setdefault(result.table, []).append(result)

    @property
    def tables(self) -> list[Table]:
        return sorted(self._tables, key=table_order)

    def including(self, result: Result) -> "Ranking":
        if any(other.id == result.id for other in reversed(self.turns)):
            return self
        ranking = Ranking([*self._tables.get(result.table, []), result])
        ranking._tables = self._tables | ranking._tables
        ranking.turns = [*self.turns, result]
        return ranking

    def table(self, table: Table, *, best_only: bool = False) -> list[Ranked]:
        results = self._tables.get(table, [])
        if best_only:
            best: dict[Who, Result] = {}
            for result in results:
                best.setdefault(result.who, result)
            results = list(best.values())
        return [Ranked(rank, result) for rank, result in enumerate(results, 1)]

    def record(self, table: Table) -> Result | None:
        return self._tables[table][0] if table in self._tables else None

    def standing(self, table: Table, result_id: str) -> Standing:
        rows, results = self.table(table, best_only=True), self._tables.get(table, [])
        result = next((result for result in results if result.id == result_id), None)
        if result is None:
            return Standing(rows[:TOP])
        best = next(row for row in rows if row.result.who == result.who)
        shown = rows[:TOP] + [best] * (best.rank > TOP)
        rank = best.rank if best.result is result else None
        return Standing(shown, shown.index(best), rank, len(rows), self.is_personal_best(result))

    def is_personal_best(self, result: Result) -> bool:
        """Whether it beats the same player's other results. A first result beats nothing."""
        own = [other.id for other in self._tables.get(result.table, []) if other.who == result.who]
        return len(own) > 1 and own[0] == result.id


class Arrivals:
    """Which finishes are new from one reading of the ranking to the next."""

    def __init__(self, wanted: Callable[[Table], bool]) -> None:
        self._wanted = wanted
        self._seen: set[str] | None = None  # never shrinks, so a file that returns is not news
        self.latest: Result | None = None

    def take(self, ranking: Ranking) -> list[Result]:
        """The new ranked results. Those of the first reading were there already."""
        tables = set(filter(self._wanted, ranking.tables))
        finishes = {t.id: t for t in ranking.turns if t.ranked and t.table in tables}
        seen = self._seen
        new = [] if seen is None else [t for t in finishes.values() if t.id not in seen]
        self._seen = (seen or set()) | finishes.keys()
        # What has just arrived is the latest, even from a machine whose clock is behind.
        if new or not self.latest or self.latest.id not in finishes:
            candidates = reversed(new or list(finishes.values()))
            self.latest = max(candidates, key=lambda turn: turn.finished_at or 0, default=None)
        else:
            self.latest = finishes[self.latest.id]  # it may have changed hands
        return new
