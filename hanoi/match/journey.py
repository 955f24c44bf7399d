"""The journey's levels, and how far a player has come, worked out from their stored turns."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hanoi.match.players import name_key
from hanoi.match.result import Result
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


def progress(levels: Sequence[Level], name: str, turns: Iterable[Result]) -> Progress:
    best = {level.puzzle: 0 for level in levels}
    for turn in turns:
        if turn.puzzle in best and name_key(turn.name) == name_key(name):
            best[turn.puzzle] = max(best[turn.puzzle], turn.stars)
    return Progress([best[level.puzzle] for level in levels])
