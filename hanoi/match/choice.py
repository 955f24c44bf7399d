"""What the players chose to play, and the puzzle that this deals to each of them."""

from collections.abc import Collection
from enum import StrEnum, auto
from typing import NamedTuple

from hanoi.match import deals
from hanoi.match.deals import Dice, Shuffle
from hanoi.match.result import Mode, Table, table_minimum
from hanoi.rules.puzzle import Puzzle, parse_code
from hanoi.rules.variants import CIRCLE, CLASSIC, FOUR_PEGS, LINE, RULES, Rules


class Kind(StrEnum):
    TOWER = auto()  # a whole one, under any rules
    SHUFFLE = auto()
    DAILY = auto()
    JOURNEY = auto()
    LADDER = auto()
    CODE = auto()
    EXPLORE = auto()  # a tower of Find the pattern


_MODES = {kind: Mode(kind) for kind in Kind if kind in [*Mode]}


class Choice(NamedTuple):
    kind: Kind = Kind.TOWER
    puzzle: Puzzle | None = None  # of the last five kinds, which fix it
    rules: Rules = CLASSIC  # of a tower
    day: int | None = None  # of a daily puzzle, as the date's ordinal

    @classmethod
    def daily(cls, day: int) -> "Choice":
        return cls(Kind.DAILY, deals.daily_puzzle(day), day=day)

    @classmethod
    def daily_at(cls, day: int, reach: int) -> "Choice":
        return cls(Kind.DAILY, deals.daily_at(day, reach), day=day)

    @classmethod
    def from_text(cls, text: str) -> "Choice":
        """The reverse of `text`. Raises ValueError."""
        kind, _, code = text.partition(" ")
        if text in RULES:
            return cls(rules=RULES[text])
        if text == Kind.SHUFFLE:
            return cls(Kind(text))
        if kind in (Kind.DAILY, Kind.JOURNEY, Kind.LADDER, Kind.CODE):
            puzzle = parse_code(code)
            if puzzle.discs <= puzzle.rules.game_discs:
                return cls(Kind(kind), puzzle)
        raise ValueError(text)

    @property
    def name(self) -> str:
        return self.rules.name if self.kind == Kind.TOWER else self.kind

    @property
    def text(self) -> str:
        return f"{self.name} {self.puzzle.code}" if self.puzzle else self.name

    @property
    def mode(self) -> Mode | None:
        return _MODES.get(self.kind)

    @property
    def sizes(self) -> range:
        """The disc counts that can be played."""
        if self.puzzle:
            return range(self.puzzle.discs, self.puzzle.discs + 1)
        return deals.SIZES if self.kind == Kind.SHUFFLE else range(1, self.rules.game_discs + 1)

    def on_day(self, day: int) -> "Choice":
        """A daily puzzle that was chosen on an earlier day moves on to this one's."""
        return Choice.daily(day) if self.kind == Kind.DAILY else self

    def for_practice(self, day: int) -> "Choice":
        """Never that day's puzzle, at which a first try would then be no first try."""
        is_todays = self.on_day(day).puzzle == deals.daily_puzzle(day)
        return Choice.daily(day - 1) if is_todays else self

    def fitted(self, discs: int) -> int:
        return max(self.sizes[0], min(discs, self.sizes[-1]))

    def table(self, discs: int) -> Table:
        """Where its results are ranked."""
        if self.kind == Kind.SHUFFLE:
            return Shuffle(self.fitted(discs))
        return self.deal(discs, Dice(0))

    def minimum(self, discs: int) -> int:
        return table_minimum(self.table(discs))

    def size_near(self, moves: int) -> int:
        """The discs with which it is about that long."""

        def mismatch(size: int) -> float:
            return max(self.minimum(size) / moves, moves / self.minimum(size))

        return min(self.sizes, key=mismatch) if len(self.sizes) > 1 else self.sizes[0]

    def deal(self, discs: int, dice: Dice, used: Collection[Puzzle] = ()) -> Puzzle:
        if self.kind == Kind.SHUFFLE:
            return deals.deal(self.fitted(discs), dice, used)
        return self.puzzle or Puzzle.tower(self.fitted(discs), self.rules)


# As the ranking lists them, and as they are suggested.
KINDS = (Choice(), Choice(Kind.SHUFFLE), *(Choice(rules=r) for r in (FOUR_PEGS, CIRCLE, LINE)))
