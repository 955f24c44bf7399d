"""Where the extra moves of a turn went."""

from typing import NamedTuple

from hanoi.rules.towers import Move, Towers
from hanoi.solver.home import best_move, distance
from hanoi.solver.tracks import Recording


class Waste(NamedTuple):
    """A move that came no nearer home. It costs 1, or 2 when it led away."""

    number: int
    move: Move
    cost: int
    better: Move | None  # None when the puzzle was already solved


class Review(NamedTuple):
    """`positions` and `distances` run from the start to after the last move."""

    positions: list[Towers]
    distances: list[int]
    wasted: list[Waste]


def review(recording: Recording) -> Review:
    """The costs add up to the moves made, plus those still needed, less the minimum."""
    positions = [recording.towers_at(0)]
    distances = [distance(positions[0])]
    wasted = []
    for number in range(1, recording.length + 1):
        before = positions[-1]
        source, target = recording.pair_at(number)
        positions.append(before.after(source, target))
        distances.append(distance(positions[-1]))
        if cost := 1 + distances[-1] - distances[-2]:
            move = Move(before[source][-1], source, target)
            wasted.append(Waste(number, move, cost, best_move(before)))
    return Review(positions, distances, wasted)
