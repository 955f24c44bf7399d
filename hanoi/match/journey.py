"""The journey's levels, and how far a player has come."""

from typing import NamedTuple

from hanoi.rules.puzzle import Puzzle


class Level(NamedTuple):
    """Its texts are `level.<id>` and `level.<id>.idea`."""

    id: str
    puzzle: Puzzle


class Progress(NamedTuple):
    stars: list[int]  # for each level

    def is_open(self, index: int) -> bool:
        return index == 0 or any(self.stars[index - 1 :])

    @property
    def frontier(self) -> int:
        """The furthest level that is open."""
        return max(index for index in range(len(self.stars)) if self.is_open(index))
