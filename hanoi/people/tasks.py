"""What a class is set, and which turns count for it."""

from enum import StrEnum, auto
from typing import NamedTuple

from hanoi.match.choice import Choice, Kind
from hanoi.match.players import Entrant, called
from hanoi.match.result import NOT_OWN_PLAY, Ending, Mode, Result
from hanoi.rules.game import to_replay
from hanoi.rules.puzzle import Puzzle
from hanoi.solver.recipe import Draft, Trial, TrialEnding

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
        if self.kind != TaskKind.PUZZLE:
            return turn.mode == Mode(self.kind) and turn.puzzle in self.puzzles
        return turn.mode not in NOT_OWN_PLAY and turn.puzzle == self.puzzle

    def was_set_before(self, turn: Result) -> bool:
        """A turn that names it proves so, though its machine's clock be behind."""
        return turn.task == self.id or (turn.finished_at or 0) >= self.set_at


def function_run(run_id: str, pupil: Entrant, draft: Draft, trial: Trial) -> Result:
    """As a turn, whose moves are those that the function made before any was refused."""
    legal = trial.moments[: -1 if trial.ending == TrialEnding.REFUSED else None]
    moves = [event.move for event, _ in legal if event.move]
    result = Result(
        run_id,
        pupil.name,
        FUNCTION_PUZZLE,
        len(moves),
        replay=to_replay(moves),
        ending=Ending.UNAIDED if trial.ending == TrialEnding.SOLVED else Ending.GAVE_UP,
        mode=Mode.FUNCTION,
        mistake=draft.first_wrong_part,
    )
    return called(result, pupil)
