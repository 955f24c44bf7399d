"""Where the extra moves of a turn went."""

from typing import NamedTuple

from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import Move, Towers
from hanoi.solver.guide import guide_for
from hanoi.solver.tracks import Recording


class Waste(NamedTuple):
    """A move that came no nearer the goal. It costs 1, and as much more as it led away."""

    number: int
    move: Move
    cost: int
    better: Move | None  # None when the puzzle was already solved


class Review(NamedTuple):
    """`positions` and `distances` run from the start to after the last move."""

    puzzle: Puzzle
    positions: list[Towers]
    distances: list[int]
    wasted: list[Waste]


def review(puzzle: Puzzle, recording: Recording) -> Review:
    """The costs add up to the moves made, plus those still needed, less the minimum."""
    guide = guide_for(puzzle)
    positions, distances, wasted = [puzzle.start], [guide.minimum], []
    for number in range(1, recording.length + 1):
        before = positions[-1]
        source, target = recording.pair_at(number)
        positions.append(before.after(source, target))
        distances.append(guide.distance(positions[-1]))
        if cost := 1 + distances[-1] - distances[-2]:
            move = Move(before[source][-1], source, target)
            wasted.append(Waste(number, move, cost, guide.best_move(before)))
    return Review(puzzle, positions, distances, wasted)
