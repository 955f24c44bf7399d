"""What a move list is judged against."""

from typing import NamedTuple

from hanoi.rules.puzzle import Puzzle
from hanoi.rules.variants import CLASSIC, Rules


class Assignment(NamedTuple):
    """What the teacher asked for; None is left to be worked out."""

    discs: int | None = None
    source: str | None = None
    target: str | None = None
    rules: Rules = CLASSIC
    puzzle: Puzzle | None = None

    @classmethod
    def fixed(cls, puzzle: Puzzle) -> "Assignment":
        """With nothing left to work out."""
        return cls(puzzle.discs, rules=puzzle.rules, puzzle=puzzle)

    @property
    def scrambled(self) -> bool:
        """Whether a disc other than the smallest may move first."""
        return self.puzzle is not None and self.puzzle.source is None

    @property
    def pegs_differ(self) -> bool:
        """Whether swapping the names of two pegs makes it another puzzle."""
        return self.puzzle is not None or not self.rules.unrestricted
