"""A group's turns, by person and by day. Streaks, stars and progress are questions put to it."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property

from hanoi.match.deals import day_of_puzzle
from hanoi.match.journey import Level, Progress
from hanoi.match.players import Named, identity
from hanoi.match.ranking import Ranking
from hanoi.match.result import MOST_STARS, Mode, Result
from hanoi.people.group import Group
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.variants import CLASSIC

# The local date's ordinal at a moment, which is in seconds since 1970.
DateOf = Callable[[float], int]
_FIRST_TOWER = 3


class Record:
    """One player's turns, oldest first."""

    def __init__(self, date_of: DateOf) -> None:
        self.turns: list[Result] = []
        self.tries: dict[int, list[Result]] = {}  # at each day's puzzle
        self._date_of = date_of
        self._progress: Progress | None = None

    def solved(self, day: int) -> bool:
        return any(turn.finished for turn in self.tries.get(day, ()))

    def streak(self, today: int) -> range:
        """The days in a row, up to today or yesterday, with their puzzle finished on the day."""
        first = end = today + self._solved_in_time(today)
        while self._solved_in_time(first - 1):
            first -= 1
        return range(first, end)

    def progress(self, levels: Sequence[Level]) -> Progress:
        if not self._progress or self._progress.levels is not levels:
            self._progress = Progress(levels, self.turns)
        return self._progress

    @cached_property
    def tallest(self) -> int:
        """The discs of the largest classic tower that was finished with no help that costs."""
        return max((t.puzzle.discs for t in self._towers if t.puzzle.rules == CLASSIC), default=0)

    @property
    def next_tower(self) -> int:
        return max(_FIRST_TOWER, min(self.tallest + 1, CLASSIC.game_discs))

    @cached_property
    def perfect_towers(self) -> set[Puzzle]:
        return {turn.puzzle for turn in self._towers if turn.stars == MOST_STARS}

    @cached_property
    def _towers(self) -> list[Result]:
        own = (turn for turn in self.turns if turn.clean and not turn.team)
        return [turn for turn in own if turn.puzzle.is_plain_tower and turn.mode != Mode.FUNCTION]

    def _solved_in_time(self, day: int) -> bool:
        finishes = (turn.finished_at for turn in self.tries.get(day, ()) if turn.finished)
        return any(moment and self._date_of(moment) == day for moment in finishes)


class History:
    """Each turn must carry its `person`, if it has one. Never changed, so threads can share it."""

    def __init__(self, group: Group, turns: Iterable[Result], date_of: DateOf) -> None:
        self.group, self._date_of = group, date_of
        self.turns: list[Result] = []  # oldest first
        self.first_tries: dict[int, list[Result]] = {}  # by day
        self._records: dict[Hashable, Record] = {}
        for turn in sorted(turns, key=lambda turn: turn.finished_at or 0):
            self._add(turn)

    def of(self, one: Named) -> Record:
        return self._records.get(identity(one)) or Record(self._date_of)

    def ranking_of(self, day: int) -> Ranking:
        return Ranking(self.first_tries.get(day, ()))

    def dated(self, turn: Result) -> Result:
        """A daily turn with its day, and as `again` if its player has tried that day before."""
        if turn.mode not in (Mode.DAILY, Mode.AGAIN):
            return turn._replace(day=None) if turn.day else turn
        if not turn.day and turn.finished_at:
            turn = turn._replace(day=day_of_puzzle(turn.puzzle, self._date_of(turn.finished_at)))
        tries = self.of(turn).tries.get(turn.day or 0)
        return turn._replace(mode=Mode.AGAIN) if tries and tries[0].id != turn.id else turn

    def _add(self, turn: Result) -> None:
        self.turns.append(turn := self.dated(turn))
        record = self._records[identity(turn)] = self.of(turn)
        record.turns.append(turn)
        if turn.day:
            record.tries.setdefault(turn.day, []).append(turn)
            if turn.mode == Mode.DAILY:
                self.first_tries.setdefault(turn.day, []).append(turn)
