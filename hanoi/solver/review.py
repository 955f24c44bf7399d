"""Where the extra moves of a turn went."""

from typing import NamedTuple

from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import Move, Towers
from hanoi.solver.decisions import Decision, decisions
from hanoi.solver.guide import guide_for
from hanoi.solver.tracks import Recording


class Review(NamedTuple):
    """`positions` and `distances` run from the start to after the last move."""

    puzzle: Puzzle
    positions: list[Towers]
    distances: list[int]
    decisions: list[Decision]
    costliest: Decision | None
    farthest: int  # the greatest of the distances, which need not be the first

    @property
    def cost(self) -> int:
        """The moves made, plus those still needed, less the minimum."""
        return self.cost_of(1, len(self.distances) - 1)

    def cost_of(self, first: int, last: int) -> int:
        """A move that came no nearer the goal costs 1, and as much more as it led away."""
        return last - first + 1 + self.distances[last] - self.distances[first - 1]


def review(puzzle: Puzzle, recording: Recording) -> Review:
    """The decisions' costs add up to the review's."""
    guide = guide_for(puzzle)
    positions, moves = [puzzle.start], []
    for number in range(1, recording.length + 1):
        source, target = recording.pair_at(number)
        moves.append(Move(positions[-1][source][-1], source, target))
        positions.append(positions[-1].after(source, target))
    distances = [guide.distance(towers) for towers in positions]
    found = decisions(guide, moves, positions, distances)
    costliest = max(found, key=lambda decision: decision.cost, default=None)
    return Review(puzzle, positions, distances, found, costliest, max(distances))
