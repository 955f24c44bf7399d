"""The idea behind the next moves, for a hint that does not give the move away."""

from typing import NamedTuple

from hanoi.rules.towers import Move, Towers
from hanoi.solver import plan
from hanoi.solver.guide import Guide


class Idea(NamedTuple):
    """The next move of the largest disc that must move, and where the smaller ones wait for it."""

    move: Move
    waiting_on: tuple[str, ...]  # none if the move can be made now
    in_the_way: tuple[int, ...]  # the discs that must move first


def next_idea(guide: Guide, towers: Towers) -> Idea | None:
    way = guide.plan_from(towers)
    singles = [part for part in way if isinstance(part, Move)]
    if not singles:
        return None
    move = max(singles, key=lambda single: single.disc)
    if next(plan.moves(way)) == move:
        return Idea(move, (), ())
    others = tuple(peg for peg in towers.pegs if peg not in move[1:])
    blocking = (d for peg in move[1:] for d in towers[peg] if d < move.disc)
    return Idea(move, others, tuple(sorted(blocking)))
