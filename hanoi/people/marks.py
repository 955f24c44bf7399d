"""The markbook: how each pupil did at each task. It is worked out from the turns, never stored."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from hanoi.match.ranking import merit
from hanoi.match.result import Ending, Result
from hanoi.people.book import Book
from hanoi.people.history import History
from hanoi.people.tasks import Task, TaskKind
from hanoi.people.who import Person
from hanoi.rules.game import peg_pairs
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import Move, Towers
from hanoi.solver.guide import guide_for
from hanoi.solver.recipe import PART_OF_BLANK, Part
from hanoi.solver.review import DecisionKind, review
from hanoi.solver.tracks import Recording

_MANY_TRIES = 2
_MOVES_STUDIED = 300  # of each turn, since a review of thousands takes long


class State(StrEnum):
    DONE = auto()
    TRIED = auto()
    NONE = auto()


class Mark(NamedTuple):
    tries: Sequence[Result]  # oldest first
    best: dict[Puzzle, Result]  # the best finish of each of the task's puzzles that has one
    state: State
    stars: int | None  # the fewest of any puzzle, once all are finished

    @property
    def moves(self) -> int | None:
        done = self.state == State.DONE
        return sum(turn.moves for turn in self.best.values()) if done else None

    @property
    def helped(self) -> bool:
        """Whether a finish had a hint, or a little one's free help."""
        return any(turn.ending != Ending.UNAIDED for turn in self.best.values())

    @property
    def keeps_failing(self) -> bool:
        return not self.best and len(self.tries) >= _MANY_TRIES

    @property
    def turn(self) -> Result | None:
        """The one to review: the finish that has most to mend, or else the last try."""
        worst_first = sorted(self.best.values(), key=lambda turn: (turn.stars, -turn.moves))
        return next(iter(worst_first or self.tries[-1:]), None)


class Markbook:
    """Never changed, so threads can share it."""

    def __init__(self, book: Book, history: History) -> None:
        self.tasks, self.present = book.tasks, book.present
        self.pupils = [*dict.fromkeys([*self.present, *book.people.values()])]
        self.rows = [_marks(self.tasks, history.of(pupil.id).turns) for pupil in self.pupils]
        rows = dict(zip(self.pupils, self.rows, strict=True))
        self._columns = {
            task: {pupil: rows[pupil][n] for pupil in self.present}
            for n, task in enumerate(self.tasks)
        }

    def column(self, task: Task) -> dict[Person, Mark]:
        """Of those who are present."""
        return self._columns.get(task, {})

    def done(self, task: Task) -> int:
        return sum(mark.state == State.DONE for mark in self.column(task).values())

    def best(self, task: Task, puzzle: Puzzle) -> list[Result]:
        """Each pupil's best finish, in order of merit."""
        finishes = (mark.best.get(puzzle) for mark in self.column(task).values())
        return sorted(filter(None, finishes), key=_merit)


def _merit(turn: Result) -> tuple[float, ...]:
    return not turn.clean, *merit(turn)


def mark_of(task: Task, turns: Sequence[Result]) -> Mark:
    tries = [turn for turn in turns if task.was_set_before(turn) and task.fits(turn)]
    finishes = (turn for turn in tries if turn.finished)
    best = {turn.puzzle: turn for turn in sorted(finishes, key=_merit)[::-1]}
    state = State.DONE if len(best) == len(task.puzzles) else State.TRIED if tries else State.NONE
    stars = min(turn.stars for turn in best.values()) if state == State.DONE else None
    return Mark(tries, best, state, stars)


def _marks(tasks: Sequence[Task], turns: Sequence[Result]) -> list[Mark]:
    by_puzzle: dict[Puzzle, list[Result]] = {}
    for turn in turns if tasks else ():
        by_puzzle.setdefault(turn.puzzle, []).append(turn)
    return [mark_of(t, [turn for p in t.puzzles for turn in by_puzzle.get(p, ())]) for t in tasks]


class Mistake(NamedTuple):
    kind: DecisionKind | Part
    turn: Result
    towers: Towers | None = None  # just before it
    move: Move | None = None
    better: Move | None = None


def common_mistake(task: Task, marks: Sequence[Mark]) -> list[Mistake]:
    """Of each pupil's first mistakes, those of the commonest kind, with its usual move first."""
    find = function_mistake if task.kind == TaskKind.FUNCTION else _move_mistake
    made = [first for mark in marks if (first := next(filter(None, map(find, mark.tries)), None))]
    kinds = Counter(mistake.kind for mistake in made)
    alike = [mistake for mistake in made if mistake.kind == kinds.most_common(1)[0][0]]
    moves = Counter(mistake.move for mistake in alike)
    return sorted(alike, key=lambda mistake: -moves[mistake.move])


def function_mistake(turn: Result) -> Mistake | None:
    return next((Mistake(part, turn) for part in PART_OF_BLANK if part == turn.mistake), None)


@lru_cache(maxsize=1024)
def _move_mistake(turn: Result) -> Mistake | None:
    """Its costliest decision."""
    if not (turn.replay and guide_for(turn.puzzle).measures) or turn.fault:
        return None
    moves = Recording(turn.puzzle.start, peg_pairs(turn.replay[: 2 * _MOVES_STUDIED]))
    found = review(turn.puzzle, moves)
    if not (decision := found.costliest):
        return None
    towers, (source, target) = (
        found.positions[decision.mistake - 1],
        moves.pair_at(decision.mistake),
    )
    made, better = (
        Move(towers[source][-1], source, target),
        guide_for(turn.puzzle).best_move(towers),
    )
    return Mistake(decision.kind, turn, towers, made, better)
