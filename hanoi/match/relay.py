"""Together: one tower, built in goes of three moves."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from hanoi.match.players import Named, identity
from hanoi.match.result import Result
from hanoi.rules.puzzle import Puzzle
from hanoi.solver.guide import minimum_of

_Builder = TypeVar("_Builder")
GO = 3  # with one move each, one of two players would never have a choice


def builder(team: Sequence[_Builder], moves: int) -> _Builder:
    """Who makes the next move, after that many."""
    return team[moves // GO % len(team)]


def best_of(team: Iterable[Named], puzzle: Puzzle, turns: Iterable[Result]) -> Result | None:
    """The fewest moves in which just these builders have finished a puzzle like this one."""
    builds: dict[str, list[Result]] = {}
    for turn in turns:
        if turn.team and turn.clean and _kind(turn.puzzle) == _kind(puzzle):
            builds.setdefault(turn.team, []).append(turn)
    members = set(map(identity, team))
    own = (build[0] for build in builds.values() if set(map(identity, build)) == members)
    return min(own, key=lambda turn: turn.moves, default=None)


def _kind(puzzle: Puzzle) -> tuple[object, ...]:
    return puzzle.rules, puzzle.discs, minimum_of(puzzle)
