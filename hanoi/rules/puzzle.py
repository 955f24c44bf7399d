"""One puzzle: its rules, where the discs start, and where they must go."""

from typing import NamedTuple

from hanoi.rules.towers import MAX_DISCS, Move, Towers, position_of, tower_on
from hanoi.rules.variants import CLASSIC, Rules

MAX_SCRAMBLED_DISCS = 10


class Puzzle(NamedTuple):
    rules: Rules
    start: Towers
    goal: Towers

    @classmethod
    def tower(
        cls, discs: int, rules: Rules = CLASSIC, source: str = "A", target: str | None = None
    ) -> "Puzzle":
        """A whole tower, by default from the first peg to the last."""
        pegs = rules.pegs
        return cls(rules, tower_on(source, discs, pegs), tower_on(target or pegs[-1], discs, pegs))

    @property
    def code(self) -> str:
        return f"{self.rules.name}:{position_of(self.start)}-{position_of(self.goal)}"

    @property
    def discs(self) -> int:
        return self.start.discs

    @property
    def pegs(self) -> tuple[str, ...]:
        return self.rules.pegs

    @property
    def source(self) -> str | None:
        """The peg on which all the discs start, if there is one."""
        return _whole_on(self.start)

    @property
    def home(self) -> str | None:
        """The peg on which all the discs must end, if there is one."""
        return _whole_on(self.goal)

    @property
    def is_plain_tower(self) -> bool:
        """A whole tower from the first peg to the last."""
        return (self.source, self.home) == (self.pegs[0], self.pegs[-1])

    @property
    def is_classic(self) -> bool:
        return self.rules == CLASSIC and self.is_plain_tower

    @property
    def is_recursion(self) -> bool:
        """A whole tower under the classic rules, between any two pegs."""
        return self.rules == CLASSIC and bool(self.source and self.home)

    @property
    def solvable_discs(self) -> int:
        """The most discs with which a puzzle like this one is solved, checked or stored."""
        whole = self.source and self.home
        return MAX_DISCS if whole or self.rules == CLASSIC else MAX_SCRAMBLED_DISCS

    def after(self, towers: Towers, source: str, target: str) -> Towers:
        return self.rules.after(towers, source, target)

    def legal_moves(self, towers: Towers) -> list[Move]:
        return self.rules.legal_moves(towers)

    def wrong_peg(self, towers: Towers) -> str | None:
        """Where a whole tower stands that is neither the start nor the goal."""
        return _whole_on(towers) if self.home and towers not in (self.start, self.goal) else None


def _whole_on(towers: Towers) -> str | None:
    return next((peg for peg in towers.pegs if towers.is_solved(peg)), None)
