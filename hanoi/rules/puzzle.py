"""One puzzle: its rules, start and goal, and its code, RULES:START-GOAL, as people type it."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

from hanoi.rules.towers import MAX_DISCS, Move, Towers, position_of, tower_on, towers_from
from hanoi.rules.variants import CLASSIC, RULES, Rules

_MAX_SCRAMBLED_DISCS = 10
# Word processors turn a hyphen into one of these.
_DASHES = re.compile("[\u2010-\u2015\u2212]")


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
        if self.rules == CLASSIC or (self.source and self.home and self.rules.has_tower_formula):
            return MAX_DISCS
        return min(_MAX_SCRAMBLED_DISCS, self.rules.measured_discs)

    def after(self, towers: Towers, source: str, target: str) -> Towers:
        return self.rules.after(towers, source, target)

    def legal_moves(self, towers: Towers) -> list[Move]:
        return self.rules.legal_moves(towers)

    def wrong_peg(self, towers: Towers) -> str | None:
        """Where a whole tower stands that is neither the start nor the goal."""
        return _whole_on(towers) if self.home and towers not in (self.start, self.goal) else None


def _whole_on(towers: Towers) -> str | None:
    return next((peg for peg in towers.pegs if towers.is_solved(peg)), None)


class CodeFault(StrEnum):
    SHAPE = auto()
    RULES = auto()
    LENGTHS = auto()
    PEG = auto()
    SAME = auto()
    TOO_MANY = auto()


class BadCodeError(ValueError):
    """`fields` hold the facts that its sentence needs."""

    def __init__(self, reason: CodeFault, **fields: object) -> None:
        super().__init__(reason, fields)
        self.reason, self.fields = reason, fields


def tidied(text: str) -> str:
    return _DASHES.sub("-", "".join(text.split())).lower()


def parse_code(text: str) -> Puzzle:
    name, _, positions = tidied(text).partition(":")
    start, _, goal = positions.upper().partition("-")
    if name not in RULES:
        raise BadCodeError(CodeFault.RULES, name=name[:40], choices=", ".join(RULES))
    if not (start and goal) or "-" in goal:
        raise BadCodeError(CodeFault.SHAPE)
    rules = RULES[name]
    if stray := next((peg for peg in start + goal if peg not in rules.pegs), None):
        raise BadCodeError(CodeFault.PEG, peg=stray, rules=name, pegs=", ".join(rules.pegs))
    if len(start) != len(goal):
        raise BadCodeError(CodeFault.LENGTHS, start=len(start), goal=len(goal))
    if len(start) > MAX_DISCS:
        raise BadCodeError(CodeFault.TOO_MANY, n=len(start), limit=MAX_DISCS)
    if start == goal:
        raise BadCodeError(CodeFault.SAME)
    puzzle = Puzzle(rules, towers_from(start, rules.pegs), towers_from(goal, rules.pegs))
    if puzzle.discs > puzzle.solvable_discs:
        raise BadCodeError(CodeFault.TOO_MANY, n=puzzle.discs, limit=puzzle.solvable_discs)
    return puzzle
