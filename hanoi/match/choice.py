"""What the players chose to play, and the puzzle that this deals to each of them."""

from collections.abc import Collection
from typing import NamedTuple

from hanoi.match import deals
from hanoi.match.deals import Dice, daily_puzzle
from hanoi.rules.puzzle import Puzzle, parse_code
from hanoi.rules.variants import CIRCLE, CLASSIC, FOUR_PEGS, LINE, RULES
from hanoi.solver.guide import minimum_of

SHUFFLE, DAILY, JOURNEY, CODE, MIX = "shuffle", "daily", "journey", "code", "mix"
ROTATION = (CLASSIC.name, SHUFFLE, FOUR_PEGS.name, CIRCLE.name, LINE.name)


class Choice(NamedTuple):
    """`kind` is a name of rules, or one of the words above. Some kinds fix the `puzzle`."""

    kind: str = CLASSIC.name
    puzzle: Puzzle | None = None

    @classmethod
    def daily(cls, day: int) -> "Choice":
        return cls(DAILY, daily_puzzle(day))

    @classmethod
    def from_text(cls, text: str) -> "Choice":
        """The reverse of `text`. Raises ValueError."""
        kind, _, code = text.partition(" ")
        if kind in (DAILY, JOURNEY, CODE):
            puzzle = parse_code(code)
            if puzzle.discs <= puzzle.rules.game_discs:
                return cls(kind, puzzle)
        elif text in (*ROTATION, MIX):
            return cls(text)
        raise ValueError(text)

    @property
    def text(self) -> str:
        return f"{self.kind} {self.puzzle.code}" if self.puzzle else self.kind

    @property
    def sizes(self) -> range:
        """The disc counts that can be played."""
        if self.puzzle:
            return range(self.puzzle.discs, self.puzzle.discs + 1)
        if self.kind == SHUFFLE:
            return deals.SIZES
        return range(1, RULES.get(self.kind, CLASSIC).game_discs + 1)

    def on_day(self, day: int) -> "Choice":
        """A daily puzzle that was chosen on an earlier day moves on to this one's."""
        return Choice.daily(day) if self.kind == DAILY else self

    def table(self, discs: int) -> Puzzle | deals.Shuffle:
        """Where its results are ranked."""
        if self.kind == SHUFFLE:
            return deals.Shuffle(self.fitted(discs))
        return self.deal(discs, Dice(0))

    def fitted(self, discs: int) -> int:
        return max(self.sizes[0], min(discs, self.sizes[-1]))

    def minimum(self, discs: int) -> int:
        if self.kind == SHUFFLE:
            return deals.Shuffle(self.fitted(discs)).minimum
        return minimum_of(self.deal(discs, Dice(0)))

    def in_round(self, number: int, discs: int) -> tuple["Choice", int]:
        """A mix changes each round, to the size that is about as long as the classic tower."""
        if self.kind != MIX:
            return self, self.fitted(discs)
        choice, wanted = Choice(ROTATION[(number - 1) % len(ROTATION)]), Choice().minimum(discs)

        def mismatch(size: int) -> float:
            return max(choice.minimum(size) / wanted, wanted / choice.minimum(size))

        return choice, min(choice.sizes, key=mismatch)

    def deal(self, discs: int, dice: Dice, used: Collection[Puzzle] = ()) -> Puzzle:
        if self.kind == SHUFFLE:
            return deals.deal(self.fitted(discs), dice, used)
        return self.puzzle or Puzzle.tower(self.fitted(discs), RULES.get(self.kind, CLASSIC))
