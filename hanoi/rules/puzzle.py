"""One puzzle: its rules, start and goal, and its code, RULES:START-GOAL, as people type it."""

import re
from typing import NamedTuple

from hanoi.rules.towers import MAX_DISCS, Move, Towers, position_of, tower_on, towers_from
from hanoi.rules.variants import CLASSIC, RULES, Rules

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


# Word processors turn a hyphen into one of these.
_DASHES = re.compile("[\u2010-\u2015\u2212]")


class BadCodeError(ValueError):
    """`reason` is shape, rules, lengths, peg, same or too_many; `fields` hold the facts."""

    def __init__(self, reason: str, **fields: object) -> None:
        super().__init__(reason, fields)
        self.reason, self.fields = reason, fields


def tidied(text: str) -> str:
    return _DASHES.sub("-", "".join(text.split())).lower()


def parse_code(text: str) -> Puzzle:
    name, _, positions = tidied(text).partition(":")
    start, _, goal = positions.upper().partition("-")
    if name not in RULES:
        raise BadCodeError("rules", name=name[:40], choices=", ".join(RULES))
    if not (start and goal) or "-" in goal:
        raise BadCodeError("shape")
    rules = RULES[name]
    if stray := next((peg for peg in start + goal if peg not in rules.pegs), None):
        raise BadCodeError("peg", peg=stray, rules=name, pegs=", ".join(rules.pegs))
    if len(start) != len(goal):
        raise BadCodeError("lengths", start=len(start), goal=len(goal))
    if len(start) > MAX_DISCS:
        raise BadCodeError("too_many", n=len(start), limit=MAX_DISCS)
    if start == goal:
        raise BadCodeError("same")
    puzzle = Puzzle(rules, towers_from(start, rules.pegs), towers_from(goal, rules.pegs))
    if puzzle.discs > puzzle.solvable_discs:
        raise BadCodeError("too_many", n=puzzle.discs, limit=puzzle.solvable_discs)
    return puzzle
