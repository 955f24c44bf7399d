"""A group's turns, by person and by day. Streaks, stars and progress are questions put to it."""

from collections.abc import Callable, Collection, Container, Iterable, Sequence
from functools import cached_property

from hanoi.match.deals import day_of_puzzle
from hanoi.match.journey import Level, Progress
from hanoi.match.players import Who
from hanoi.match.ranking import Ranking
from hanoi.match.result import MOST_STARS, Mode, Result
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.variants import CLASSIC

# The local date's ordinal at a moment, which is in seconds since 1970.
DateOf = Callable[[float], int]
_FIRST_TOWER = 3
_OF_A_DAY = (Mode.DAILY, Mode.AGAIN)


class Record:
    """One player's turns, oldest first."""

    def __init__(self, date_of: DateOf, turns: Iterable[Result] = ()) -> None:
        self.turns: list[Result] = []
        self.tries: dict[int, list[Result]] = {}  # at each day's puzzle
        self._met: set[Puzzle] = set()  # in a way to play that has no day
        self._date_of = date_of
        self._progress: Progress | None = None
        for turn in turns:
            self.add(turn)

    def add(self, turn: Result) -> Result:
        self.turns.append(turn := self._as_try(turn))
        if turn.day:
            self.tries.setdefault(turn.day, []).append(turn)
        elif turn.mode in (Mode.BID, Mode.RELAY):
            self._met.add(turn.puzzle)
        return turn

    def just_played(self, turn: Result, begun: Collection[Puzzle]) -> Result:
        """Today's puzzle is today's also by its code. Those `begun` and left have been tried."""
        today = self._date_of(turn.finished_at or 0)
        if not turn.mode and day_of_puzzle(turn.puzzle, today, reach=0):
            turn = turn._replace(mode=Mode.DAILY, day=today)
        return self._as_try(turn, begun)

    def _as_try(self, turn: Result, begun: Collection[Puzzle] = ()) -> Result:
        """A daily turn with its day, and as `again` unless it is their first sight of it."""
        if turn.mode not in _OF_A_DAY:
            return turn._replace(day=None) if turn.day else turn
        if not turn.day and turn.finished_at:
            turn = turn._replace(day=day_of_puzzle(turn.puzzle, self._date_of(turn.finished_at)))
        tries = self.tries.get(turn.day or 0)
        seen = (tries and tries[0].id != turn.id) or turn.puzzle in self._met.union(begun)
        return turn._replace(mode=Mode.AGAIN) if seen else turn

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
    """Never changed, so threads can share it. Only the `ranking` leaves out the `past` seasons."""

    def __init__(self, turns: Iterable[Result], date_of: DateOf, past: Container[str] = ()) -> None:
        self._date_of = date_of
        self.turns: list[Result] = []  # oldest first
        self.first_tries: dict[int, list[Result]] = {}  # by day
        self._records: dict[Who | None, Record] = {}
        for turn in sorted(turns, key=lambda turn: turn.finished_at or 0):
            record = self._records[turn.who] = self.of(turn.who)
            self.turns.append(turn := record.add(turn))
            if turn.day and turn.mode == Mode.DAILY:
                self.first_tries.setdefault(turn.day, []).append(turn)
        self.ranking = Ranking(turn for turn in self.turns if turn.id not in past)

    def of(self, who: Who | None) -> Record:
        return self._records.get(who) or Record(self._date_of)

    def ranking_of(self, day: int) -> Ranking:
        return Ranking(self.first_tries.get(day, ()))
