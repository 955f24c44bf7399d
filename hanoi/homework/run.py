"""The moves of one solution, packed."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.homework.move_line import Said


class Run(NamedTuple):
    """Each move is a code: its place in `table`, which holds every different move once."""

    table: Sequence[Said]
    codes: Sequence[int]
    lines: Sequence[int]
    stated_discs: int | None = None

    @property
    def length(self) -> int:
        return len(self.codes)

    def move(self, index: int) -> Said:
        return self.table[self.codes[index]]

    def opening(self, count: int) -> list[Said]:
        return [self.table[code] for code in self.codes[:count]]

    def uses(self) -> Counter[int]:
        """How often each code occurs, in order of first use."""
        return Counter(self.codes)

    def between(self, start: int, end: int, stated_discs: int | None = None) -> "Run":
        return Run(self.table, self.codes[start:end], self.lines[start:end], stated_discs)
