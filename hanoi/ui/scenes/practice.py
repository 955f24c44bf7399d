"""Practice: never ranked, with free undo and redo, and a solver that can finish."""

from collections.abc import Callable
from functools import partial

from hanoi.match.players import MAX_GAME_DISCS
from hanoi.match.turn import Turn
from hanoi.rules.towers import minimum_moves
from hanoi.solver.home import best_move, distance
from hanoi.text.message import Message, message
from hanoi.ui import flow
from hanoi.ui.app import App
from hanoi.ui.scene import Action
from hanoi.ui.scenes.puzzle import PuzzleScene
from hanoi.ui.scenes.question import confirm
from hanoi.ui.sound import disc_tune

_SLOWEST_FINISH = 2.0  # moves a second
_LONGEST_FINISH = 20.0  # seconds


class PracticeScene(PuzzleScene):
    def __init__(self, app: App, discs: int) -> None:
        super().__init__(app, Turn("practice", discs, free_undo=True))
        self._finishing_rate = self._due = 0.0

    def buttons(self) -> list[Action]:
        if self.turn.solved:
            return self.pick("again", "one_more_disc", "review", "undo", "keys", "back")
        return self.pick("undo", "redo", "hint", "finish", "keys", "back")

    def actions(self) -> list[Action]:
        turn, discs, tr = self.turn, self.turn.discs, self.tr
        stop = tr("action.stop") if self._finishing_rate else None
        return [
            *super().actions(),
            Action("undo", ("u", "backspace"), self.undo, turn.can_undo),
            Action("redo", ("y",), self._redo, turn.can_redo),
            Action("hint", ("h",), self.hint, not turn.solved),
            Action("finish", ("f",), self._toggle_finishing, not turn.solved, stop),
            Action("review", ("r",), self._review, turn.moves > 0),
            Action("again", ("x",), partial(self._restart, discs)),
            Action(
                "one_more_disc", ("+",), partial(self._restart, discs + 1), discs < MAX_GAME_DISCS
            ),
            Action("fewer_discs", ("-",), partial(self._restart, discs - 1), discs > 1),
        ]

    def heading(self) -> tuple[str, str]:
        return self.tr("action.practice"), self.tr("practice.note", n=self.turn.discs)

    def figures(self) -> list[tuple[str, str]]:
        tr, turn = self.tr, self.turn
        return [
            (tr("column.moves"), tr.number(turn.moves)),
            (tr("column.minimum"), tr.number(minimum_moves(turn.discs))),
            (tr("practice.needed"), tr.number(distance(turn.towers))),
        ]

    def advice(self) -> Message | None:
        if not self.turn.solved:
            return super().advice()
        extra = self.turn.moves - minimum_moves(self.turn.discs)
        return message("practice.solved", n=extra) if extra else message("practice.perfect")

    def touch(self, peg: str) -> None:
        self._finishing_rate = 0
        super().touch(peg)

    def undo(self) -> None:
        self._finishing_rate = 0
        super().undo()

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        self._due += seconds * self._finishing_rate
        while self._finishing_rate and self._due >= 1 and (move := best_move(self.turn.towers)):
            self._due -= 1
            self.turn.play(move.source, move.target)
            self.app.speaker.play(disc_tune(move.disc))
            self.changed()
            changed = True
        return changed

    def back(self) -> None:
        self._before_losing_work(self.app.pop)

    def _redo(self) -> None:
        self.turn.redo()
        self.changed()

    def _toggle_finishing(self) -> None:
        rate = max(_SLOWEST_FINISH, distance(self.turn.towers) / _LONGEST_FINISH)
        self._finishing_rate, self._due = 0 if self._finishing_rate else rate, 1

    def _review(self) -> None:
        flow.review(self.app, self.tr("action.practice"), self.turn.discs, self.turn.replay)

    def _restart(self, discs: int) -> None:
        self._before_losing_work(lambda: self.app.replace(PracticeScene(self.app, discs)))

    def _before_losing_work(self, then: Callable[[], None]) -> None:
        if self.turn.solved or not self.turn.moves:
            then()
        else:
            confirm(self.app, "abandon", "abandon", then)
