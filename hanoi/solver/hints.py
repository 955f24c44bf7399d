"""The idea behind the next moves, for a hint that does not give the move away."""

from typing import NamedTuple

from hanoi.rules.towers import Move, Towers
from hanoi.solver import plan
from hanoi.solver.guide import Guide


class Idea(NamedTuple):
    """The next move of the largest disc that must move, and what has to happen before it."""

    move: Move
    in_the_way: tuple[int, ...] = ()  # the smaller discs; none if the move can be made now
    waiting_on: tuple[str, ...] = ()  # the pegs that those must be on

    @property
    def discs(self) -> tuple[int, ...]:
        return self.in_the_way or (self.move.disc,)

    @property
    def pegs(self) -> tuple[str, ...]:
        return self.waiting_on or (self.move.target,)


def next_idea(guide: Guide, towers: Towers) -> Idea | None:
    way = guide.plan_from(towers)
    if not any(map(plan.length, way)):
        return None
    while not any(isinstance(part, Move) for part in way):
        way = [inner for part in way if not isinstance(part, Move) for inner in plan.parts(part)]
    move = max((part for part in way if isinstance(part, Move)), key=lambda single: single.disc)
    if next(plan.moves(way)) == move:
        return Idea(move)
    others = tuple(peg for peg in towers.pegs if peg not in move[1:])
    return Idea(move, tuple(range(1, move.disc)), others)
