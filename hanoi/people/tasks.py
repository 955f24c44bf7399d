"""What a class is set, and which turns count for it."""

from enum import StrEnum, auto
from typing import NamedTuple

from hanoi.match.choice import Choice, Kind
from hanoi.match.players import Who
from hanoi.match.referee import Keeper
from hanoi.match.result import NOT_OWN_PLAY, Ending, Mode, Result
from hanoi.rules.game import to_replay
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import Move
from hanoi.solver.recipe import Draft, Part, Trial, TrialEnding
from hanoi.solver.recursion import solve

PATTERN = tuple(Puzzle.tower(discs) for discs in range(1, 6))
FUNCTION_PUZZLE = Puzzle.tower(3)


class TaskKind(StrEnum):
    """The last two are also the modes of their turns."""

    PUZZLE = auto()
    FUNCTION = auto()
    EXPLORE = auto()


class Task(NamedTuple):
    kind: TaskKind
    puzzles: tuple[Puzzle, ...]  # all of which must be finished
    id: str = ""
    set_at: float = 0  # seconds since 1970

    @classmethod
    def of(cls, what: Puzzle | TaskKind) -> "Task":
        if isinstance(what, Puzzle):
            return cls(TaskKind.PUZZLE, (what,))
        return cls(what, PATTERN if what == TaskKind.EXPLORE else (FUNCTION_PUZZLE,))

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[-1]

    @property
    def choice(self) -> Choice:
        puzzle = self.puzzle
        return Choice(rules=puzzle.rules) if puzzle.is_plain_tower else Choice(Kind.CODE, puzzle)

    def fits(self, turn: Result) -> bool:
        if turn.cut_off:
            return False
        if self.kind != TaskKind.PUZZLE:
            return turn.mode == Mode(self.kind) and turn.puzzle in self.puzzles
        return turn.mode not in (*NOT_OWN_PLAY, Mode.EXPLORE) and turn.puzzle == self.puzzle

    def was_set_before(self, turn: Result) -> bool:
        """A turn that names it proves so, though its machine's clock be behind."""
        return turn.task == self.id or (turn.finished_at or 0) >= self.set_at


class FunctionReferee:
    """Of one pupil at Write the function. Watching a run again is no new try."""

    def __init__(self, pupil: Who, keeper: Keeper) -> None:
        self._pupil, self._keeper = pupil, keeper
        self._tried: set[tuple[Draft | str, bool]] = set()

    def ran(self, draft: Draft, trial: Trial, seconds: float) -> None:
        """It is stored as a turn, with the moves that were made before any was refused."""
        legal = trial.moments[: -1 if trial.ending == TrialEnding.REFUSED else None]
        moves = [event.move for event, _ in legal if event.move]
        solved = trial.ending == TrialEnding.SOLVED
        self._store(draft, moves, draft.first_wrong_part, seconds, solved=solved)

    def wrote(self, code: str, mistake: Part | None, seconds: float, *, is_right: bool) -> None:
        """In a file of their own, whose pegs and discs need not be the task's."""
        moves = [*solve(FUNCTION_PUZZLE.discs)] * is_right
        self._store("".join(code.split()), moves, mistake, seconds, solved=is_right)

    def _store(
        self,
        version: Draft | str,
        moves: list[Move],
        mistake: Part | None,
        seconds: float,
        *,
        solved: bool,
    ) -> None:
        if (version, solved) in self._tried:
            return
        self._tried.add((version, solved))
        run = Result(
            self._keeper.new_id(),
            self._pupil,
            FUNCTION_PUZZLE,
            len(moves),
            round(seconds, 2),
            self._keeper.now(),
            to_replay(moves),
            Ending.UNAIDED if solved else Ending.GAVE_UP,
            Mode.FUNCTION,
            mistake=mistake,
        )
        self._keeper.store(run)
