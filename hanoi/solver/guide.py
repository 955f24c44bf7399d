"""The answers for one puzzle, by recursion or else by search, and the idea behind a hint."""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import NamedTuple

from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import Move, Towers, position_of
from hanoi.solver import plan, search
from hanoi.solver.plan import Part, Transfer
from hanoi.solver.three_pegs import shortest_way
from hanoi.solver.tracks import Planned


class Guide(ABC):
    """There may be several shortest ways, and a wrong move may cost more than 2."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle

    @property
    def minimum(self) -> int:
        return sum(map(plan.length, self.plan()))

    @property
    def measures(self) -> bool:
        """Whether `distance` and `best_move` are known. They are for every size in the game."""
        return self.puzzle.discs <= self.puzzle.rules.measured_discs

    @property
    def ready(self) -> bool:
        """Whether every answer comes at once. If not, `prepare` can run on another thread."""
        return True

    def prepare(self) -> "Guide":
        return self

    def track(self) -> Planned:
        return Planned(self.puzzle.start, self.plan())

    def plan(self) -> list[Part]:
        """One shortest solution."""
        return self.plan_from(self.puzzle.start)

    @abstractmethod
    def plan_from(self, towers: Towers) -> list[Part]: ...

    @abstractmethod
    def distance(self, towers: Towers) -> int: ...

    def best_move(self, towers: Towers) -> Move | None:
        """The first move of a shortest way, or None when the puzzle is solved."""
        return next(plan.moves(self.plan_from(towers)), None)


class _ThreePegGuide(Guide):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self._goal = position_of(puzzle.goal)

    def plan_from(self, towers: Towers) -> list[Part]:
        return list(shortest_way(self.puzzle.rules, position_of(towers), self._goal)[1])

    def distance(self, towers: Towers) -> int:
        return shortest_way(self.puzzle.rules, position_of(towers), self._goal)[0]


class _SearchGuide(Guide):
    _found: search.Distances | None = None

    @property
    def ready(self) -> bool:
        return self._found is not None or not self.measures

    def prepare(self) -> Guide:
        if self.measures:
            self._distances()
        return self

    def plan(self) -> list[Part]:
        puzzle = self.puzzle
        if puzzle.source and puzzle.home and puzzle.rules.has_tower_formula:
            return [Transfer(puzzle.rules, puzzle.discs, puzzle.source, puzzle.home)]
        return super().plan()

    def plan_from(self, towers: Towers) -> list[Part]:
        way: list[Part] = []
        while move := self.best_move(towers):
            way.append(move)
            towers = towers.after(move.source, move.target)
        return way

    def distance(self, towers: Towers) -> int:
        return self._distances()[towers]

    def best_move(self, towers: Towers) -> Move | None:
        nearer = self.distance(towers) - 1
        moves = self.puzzle.legal_moves(towers)
        return next((m for m in moves if self.distance(towers.after(*m[1:])) == nearer), None)

    def _distances(self) -> search.Distances:
        if self._found is None:
            if not self.measures:
                raise ValueError(f"too many discs to search: {self.puzzle.discs}")
            self._found = search.Distances(self.puzzle.rules, self.puzzle.goal)
        return self._found


def new_guide(puzzle: Puzzle) -> Guide:
    """For a puzzle that is only being tried, and should not push others out of memory."""
    return (_ThreePegGuide if len(puzzle.pegs) == 3 else _SearchGuide)(puzzle)


guide_for = lru_cache(maxsize=16)(new_guide)


@lru_cache(maxsize=1 << 14)
def minimum_of(puzzle: Puzzle) -> int:
    """Remembered for far more puzzles than whole guides are."""
    return guide_for(puzzle).minimum


class Idea(NamedTuple):
    """The next move of the largest disc that must move, and what has to happen before it."""

    move: Move
    in_the_way: tuple[int, ...] = ()  # the smaller discs; none if the move can be made now
    waiting_on: tuple[str, ...] = ()  # the pegs that those must be on

    @property
    def discs(self) -> tuple[int, ...]:
        return self.in_the_way or (self.move.disc,)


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
