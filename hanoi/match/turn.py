"""One player's attempt: the held disc, the clock, undo and help."""

from enum import IntEnum
from math import inf

from hanoi.match.players import Who
from hanoi.match.result import Ending, Result, to_move_seconds
from hanoi.rules.game import Attempt, to_replay
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import IllegalMoveError, Move, Refusal, Towers
from hanoi.solver.guide import guide_for

UNDO = "UU"
MAX_TIME_LIMIT = 86_400
# A little one on her own is offered a hint after any of these.
_IDLE_SECONDS, _FRUITLESS_MOVES, _REFUSALS = 15, 4, 3


class Hint(IntEnum):
    NONE = 0
    IDEA = 1
    MOVE = 2


class Turn:
    """`log` holds each move as two peg letters and each undo as UNDO; playing it restores all."""

    def __init__(
        self,
        turn_id: str,
        puzzle: Puzzle,
        *,
        free_undo: bool = False,
        free_hints: bool = False,
        time_limit: int | None = None,
    ) -> None:
        self.id = turn_id
        self.puzzle = puzzle
        self.free_undo, self.free_hints = free_undo, free_hints
        self.bounced = False  # a move, which spent the lamp
        self.time_limit = time_limit
        self.move_limit: int | None = None
        self.refusals = 0  # since the last move
        self.held: str | None = None  # the peg whose top disc is in the air
        self.moves = 0
        self.seconds = 0.0
        self.started = False
        self.hinted = False
        self.hint_stage = Hint.NONE
        self.gave_up = False
        self.stopped = False  # by the end of the match
        self.log: list[str] = []
        self.moments: list[float] = []  # the clock at each move; fewer if some are unknown
        self._game = Attempt(puzzle)
        self._undoable: list[Move] = []
        self._redoable: list[Move] = []

    @property
    def towers(self) -> Towers:
        return self._game.towers

    @property
    def solved(self) -> bool:
        return self._game.solved

    @property
    def over(self) -> bool:
        return (
            self.gave_up or self.stopped or self.solved or 0 in (self.seconds_left, self.moves_left)
        )

    @property
    def moves_left(self) -> int | None:
        return max(0, self.move_limit - self.moves) if self.move_limit else None

    @property
    def helped(self) -> bool:
        """By a hint that costs."""
        return self.hinted and not self.free_hints

    @property
    def hint_is_free(self) -> bool:
        """Also once it has been paid for."""
        return self.free_hints or self.helped

    @property
    def seconds_left(self) -> float | None:
        return max(0.0, self.time_limit - self.seconds) if self.time_limit else None

    @property
    def touched(self) -> bool:
        """Whether the player has done anything that a new deal would wipe out."""
        return bool(self.log or self.held or self.hinted or self.bounced or self.gave_up)

    @property
    def replay(self) -> str:
        return to_replay(self._game.history)

    @property
    def can_undo(self) -> bool:
        return bool(self.held or (self._undoable and self.undo_is_possible))

    @property
    def undo_is_possible(self) -> bool:
        """Where the rules forbid the reverse of a move, only a free undo takes it back."""
        return self.free_undo or self.puzzle.rules.reversible

    @property
    def can_redo(self) -> bool:
        return bool(self._redoable)

    @property
    def landings(self) -> tuple[str, ...]:
        """Where the held disc may go."""
        return self.puzzle.rules.landings(self.towers, self.held)

    def result(self, who: Who) -> Result:
        """Of a turn that is over."""
        shown = self.bounced or self.hinted
        if self.solved:
            undid_freely = self.free_undo and UNDO in self.log
            clean = Ending.LEARNER if shown or undid_freely else Ending.UNAIDED
            ending = Ending.HELPED if self.helped else clean
        elif self.moves_left == 0:
            ending = Ending.OVER_CALL
        else:
            ending = Ending.GAVE_UP if self.gave_up else Ending.TIMED_OUT
        return Result(
            self.id,
            who,
            self.puzzle,
            self.moves,
            round(self.seconds, 2),
            replay=self.replay,
            ending=ending,
            move_seconds=to_move_seconds(self.moments) if len(self.moments) == self.moves else None,
            hinted=ending == Ending.LEARNER and shown,
            cut_off=self.stopped,
        )

    def hint(self) -> None:
        """First the idea, which takes reading, and then the move."""
        in_words = not (self.hint_stage or self.free_hints)
        self.hinted, self.hint_stage = True, Hint.IDEA if in_words else Hint.MOVE

    def give_up(self) -> None:
        self.gave_up, self.held = True, None

    def stop(self) -> None:
        """Ends it as the clock would have."""
        self.stopped, self.held = True, None

    def tick(self, seconds: float) -> None:
        if self.started and not self.over:
            self.seconds = min(self.seconds + seconds, self.time_limit or inf)
            if self.over:
                self.held = None

    def touch(self, peg: str, *, lamp: bool = False) -> Move | None:
        """Lift from the peg, or drop on it. A refused disc stays held.

        With a `lamp`, the first move that gets no nearer bounces back, and the right one is shown.
        """
        if lamp and not self.bounced and self._is_a_slip(peg):
            self.held, self.bounced, self.hint_stage = None, True, Hint.MOVE
            return None
        try:
            return self._touch(peg)
        except IllegalMoveError:
            self.refusals += 1
            raise

    def _is_a_slip(self, peg: str) -> bool:
        if not self.held or peg == self.held or peg not in self.landings:
            return False
        distance = guide_for(self.puzzle).distance
        return distance(self.towers.after(self.held, peg)) >= distance(self.towers)

    def _touch(self, peg: str) -> Move | None:
        if self.held is None:
            if not self.towers[peg]:
                raise IllegalMoveError(Refusal.EMPTY_PEG)
            self.held, self.started = peg, True
        elif self.held == peg:
            self.held = None
        else:
            return self.play(self.held, peg)
        return None

    def play(self, source: str, target: str) -> Move:
        move = self._game.move(source, target)
        self.held, self.started, self.hint_stage = None, True, Hint.NONE
        self.moves, self.refusals = self.moves + 1, 0
        self.log.append(source + target)
        self.moments.append(self.seconds)
        self._undoable.append(move)
        self._redoable.clear()
        return move

    def undo(self) -> None:
        """Put back the held disc, or else take back one more move."""
        self.hint_stage = Hint.NONE
        if self.held or not self.can_undo:
            self.held = None
            return
        move = self._undoable.pop()
        self.log.append(UNDO)
        if self.free_undo:
            self._redoable.append(self._game.undo())
            self.moves -= 1
            del self.moments[self.moves :]
        else:
            self._game.move(move.target, move.source)
            self.moves += 1
            self.moments.append(self.seconds)

    def redo(self) -> None:
        if self._redoable:
            *later, move = self._redoable
            self.play(move.source, move.target)
            self._redoable = later


class StuckWatch:
    """Notices when a little one could do with a hint."""

    def __init__(self) -> None:
        self._nearest: int | None = None
        self._steps_at_nearest = self._steps = 0
        self._idle = 0.0  # which counts before the clock starts too

    def is_stuck(self, turn: Turn, distance: int, seconds: float) -> bool:
        """After a long pause, several refusals, or several moves that came no nearer the goal."""
        if self._nearest is None or distance < self._nearest or turn.hint_stage:
            self._nearest, self._steps_at_nearest = distance, len(turn.log)
        self._idle = seconds + (self._idle if self._steps == len(turn.log) else 0)
        self._steps = len(turn.log)
        return not (turn.over or turn.hint_stage) and (
            self._idle >= _IDLE_SECONDS
            or turn.refusals >= _REFUSALS
            or len(turn.log) - self._steps_at_nearest >= _FRUITLESS_MOVES
        )
