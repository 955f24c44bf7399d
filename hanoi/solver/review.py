"""The review of a turn: where its extra moves went, grouped by the decision behind them.

A wrong move of a large disc explains the small moves that made way for it and piled onto it, so
the largest discs claim their moves first. No move is claimed twice.
"""

from enum import StrEnum, auto
from itertools import groupby
from typing import NamedTuple

from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import Move, Towers, position_of, towers_from
from hanoi.solver.guide import Guide, guide_for, new_guide
from hanoi.solver.tracks import Recording

# A player with a wrong plan strays from it, by luck towards the goal, for up to this many moves.
_LUCKY_MOVES = 3
# A lower tower arises by chance inside a loop, and there the loop is the better explanation.
_DELIBERATE_TOWER = 3
_DELIBERATE_MOVES = 3  # likewise, for those that make way for a disc


class DecisionKind(StrEnum):
    WHOLE_TOWER = auto()
    TOWER = auto()
    UNDO = auto()
    LOOP = auto()
    IN_PLACE = auto()
    WRONG_PEG = auto()
    SLIP = auto()


class Decision(NamedTuple):
    """Moves `first` to `last`, counted from 1. `mistake` is the first of them that is wasteful."""

    kind: DecisionKind
    first: int
    last: int
    mistake: int
    cost: int
    better: Move | None  # in place of the mistake; None when the puzzle was already solved
    disc: int  # the one at fault, or the largest of the tower
    peg: str  # where it went
    better_peg: str | None  # for a tower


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
    positions, moves = [puzzle.start], []
    for number in range(1, recording.length + 1):
        source, target = recording.pair_at(number)
        moves.append(Move(positions[-1][source][-1], source, target))
        positions.append(positions[-1].after(source, target))
    grouping = _Grouping(guide_for(puzzle), moves, positions)
    distances, found = grouping.distances, grouping.decisions()
    costliest = max(found, key=lambda decision: decision.cost, default=None)
    return Review(puzzle, positions, distances, found, costliest, max(distances))


class _Grouping:
    def __init__(self, guide: Guide, moves: list[Move], positions: list[Towers]) -> None:
        self._guide, self._positions = guide, positions
        self.distances = [guide.distance(towers) for towers in positions]
        self._moves = dict(enumerate(moves, 1))
        self._free = set(self._moves)
        self._found: list[Decision] = []

    def decisions(self) -> list[Decision]:
        """In order of play."""
        wasted = sorted(filter(self._wasteful, self._moves), key=lambda k: -self._moves[k].disc)
        for k in wasted:
            unexplained = k in self._free and not self._claim_tower(k, _DELIBERATE_TOWER)
            if unexplained and k - self._preparation(k, k) >= _DELIBERATE_MOVES:
                self._claim_disc(k)
        self._claim_loops()
        for k in wasted:
            if k in self._free and not self._claim_tower(k, 2):
                self._claim_disc(k)
        return sorted(self._found, key=lambda decision: decision.first)

    def _claim_tower(self, k: int, lowest: int) -> bool:
        """If every smaller disc followed that of move k, to a peg worse than some other."""
        (disc, _, peg), last, puzzle = self._moves[k], k, self._guide.puzzle
        if disc == 1:
            return False
        while self._positions[last][peg][-disc:] != tuple(range(disc, 0, -1)):
            last += 1
            if not self._serves(last, disc):
                return False
        built, first = self._positions[last], self._preparation(k, last)
        if built == self._positions[first - 1]:
            return False
        if puzzle.wrong_peg(built):
            self._claim(DecisionKind.WHOLE_TOWER, first, last, puzzle.discs, peg, puzzle.home)
        elif disc >= lowest and (better := self._better_peg(last, disc)):
            self._claim(DecisionKind.TOWER, first, last, disc, peg, better)
        return k not in self._free

    def _claim_loops(self) -> None:
        for free, group in groupby(self._moves, self._free.__contains__):
            if not free:
                continue
            run = list(group)
            last_visit = {self._positions[k]: k for k in run}
            for first in run:
                last = last_visit.get(self._positions[first - 1], 0)
                if last > first and first in self._free:
                    disc, _, peg = self._moves[first]
                    kind = DecisionKind.UNDO if last == first + 1 else DecisionKind.LOOP
                    self._claim(kind, first, last, disc, peg)

    def _claim_disc(self, k: int) -> None:
        (disc, _, peg), first, last = self._moves[k], self._preparation(k, k), k
        while self._serves(last + 1, disc) and self._wasteful(last + 1):
            last += 1
        # A disc is only in place once every larger one is too.
        here, goal = position_of(self._positions[k - 1]), position_of(self._guide.puzzle.goal)
        if here.startswith(goal[: len(goal) - disc + 1]):
            kind = DecisionKind.IN_PLACE
        else:
            kind = DecisionKind.SLIP if first == last else DecisionKind.WRONG_PEG
        self._claim(kind, first, last, disc, peg)

    def _preparation(self, k: int, aim: int) -> int:
        """The first wasteful move that made way for move k, on the way to position `aim`."""
        wasted, earlier, lucky = [k], k - 1, 0
        while self._serves(earlier, self._moves[k].disc):
            if self._wasteful(earlier):
                wasted.append(earlier)
                lucky = 0
            elif not self._heads_for(earlier, self._positions[aim]):
                lucky += 1
                if lucky > _LUCKY_MOVES:
                    break
            earlier -= 1
        # A false start that led back to the same position is a decision of its own.
        visits = range(max(wasted[-1] - 2, 0), k)
        last_visit = {self._positions[n]: n for n in visits}
        begins = max(last_visit[self._positions[n]] for n in visits if n < wasted[-1])
        return min(n for n in wasted if n > begins)

    def _heads_for(self, k: int, aim: Towers) -> bool:
        """With four pegs each aim takes a search, so only the few whole towers are tried."""
        puzzle = self._guide.puzzle
        if len(puzzle.pegs) == 3:
            guide = new_guide(puzzle._replace(goal=aim))
        elif puzzle.wrong_peg(aim):
            guide = guide_for(puzzle._replace(goal=aim))
        else:
            return False
        return guide.distance(self._positions[k]) < guide.distance(self._positions[k - 1])

    def _better_peg(self, k: int, height: int) -> str | None:
        """Where the tower of the smallest discs would be nearer the goal than after move k."""
        larger, pegs = position_of(self._positions[k])[:-height], self._guide.puzzle.pegs
        distance, peg = min(
            (self._guide.distance(towers_from(larger + peg * height, pegs)), peg) for peg in pegs
        )
        return peg if distance < self.distances[k] else None

    def _serves(self, k: int, disc: int) -> bool:
        return k in self._free and self._moves[k].disc < disc

    def _wasteful(self, k: int) -> bool:
        return self.distances[k] >= self.distances[k - 1]

    def _claim(
        self, kind: DecisionKind, first: int, last: int, disc: int, peg: str, to: str | None = None
    ) -> None:
        """`to` is where a tower should have gone."""
        span = range(first, last + 1)
        self._free.difference_update(span)
        mistake = next(filter(self._wasteful, span))
        cost = len(span) + self.distances[last] - self.distances[first - 1]
        better = self._guide.best_move(self._positions[mistake - 1])
        self._found.append(Decision(kind, first, last, mistake, cost, better, disc, peg, to))
