"""Notices when a learner could do with a hint."""

from hanoi.match.turn import Turn

_IDLE_SECONDS = 15
_FRUITLESS_MOVES = 4
_REFUSALS = 3


class StuckWatch:
    def __init__(self) -> None:
        self._nearest: int | None = None
        self._steps_at_nearest = 0

    def is_stuck(self, turn: Turn, distance: int) -> bool:
        """After a long pause, several refusals, or several moves that came no nearer the goal."""
        if self._nearest is None or distance < self._nearest or turn.hint_stage:
            self._nearest, self._steps_at_nearest = distance, len(turn.log)
        idle = turn.seconds - (turn.moments[-1] if turn.moments else 0)
        return not (turn.over or turn.hint_stage) and (
            idle >= _IDLE_SECONDS
            or turn.refusals >= _REFUSALS
            or len(turn.log) - self._steps_at_nearest >= _FRUITLESS_MOVES
        )
