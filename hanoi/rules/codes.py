"""A puzzle's code, RULES:START-GOAL, as people type and paste it."""

import re

from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import MAX_DISCS, towers_from
from hanoi.rules.variants import RULES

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
