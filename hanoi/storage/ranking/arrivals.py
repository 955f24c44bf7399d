"""Which finishes are new from one reading of the ranking to the next."""

from collections.abc import Callable

from hanoi.match.ranking import Ranking
from hanoi.match.result import Result, Table


class Arrivals:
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
            self.latest = finishes[self.latest.id]  # it may have been renamed
        return new
