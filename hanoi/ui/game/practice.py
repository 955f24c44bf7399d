"""Practice: never ranked, with free undo and redo, and a solver that can finish."""

from collections.abc import Callable
from functools import partial

from hanoi.match.turn import Turn
from hanoi.rules.puzzle import Puzzle
from hanoi.solver.guide import minimum_of
from hanoi.text.message import Message, message
from hanoi.ui import destinations as to
from hanoi.ui.game.play_page import draw_play_page
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.scene import Scene
from hanoi.ui.widgets.discs import disc_tune
from hanoi.ui.widgets.play_area import PlayArea

_SLOWEST_FINISH = 2.0  # moves a second
_LONGEST_FINISH = 20.0  # seconds


class PracticeScene(Scene):
    urgent = True

    def __init__(self, ctx: Context, puzzle: Puzzle) -> None:
        super().__init__(ctx)
        self.turn = Turn("practice", puzzle, free_undo=True)
        self.play = PlayArea(ctx, self.turn, on_touch=self._stop_finishing)
        self._finishing_rate = self._due = 0.0

    def actions(self) -> list[Action]:
        turn, discs, tr = self.turn, self.turn.puzzle.discs, self.tr
        stop = tr("action.stop") if self._finishing_rate else None
        return [
            *self.play.actions(),
            Action("undo", ("u", "backspace"), self._undo, turn.can_undo),
            Action("redo", ("y",), self._redo, turn.can_redo),
            Action("hint", ("h",), self.play.hint, not turn.solved),
            Action("finish", ("f",), self._toggle_finishing, not turn.solved, stop),
            Action("review", ("r",), self._review, turn.moves > 0),
            Action("again", ("x",), partial(self._restart, discs)),
            Action(
                "one_more_disc",
                ("+",),
                partial(self._restart, discs + 1),
                discs < turn.puzzle.rules.game_discs,
            ),
            Action("fewer_discs", ("-",), partial(self._restart, discs - 1), discs > 1),
        ]

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, turn, guide = self.tr, self.turn, self.play.guide
        heading = tr("action.practice"), tr("practice.note", n=turn.puzzle.discs)
        figures = [
            (tr("column.moves"), tr.number(turn.moves)),
            (tr("column.minimum"), tr.number(minimum_of(turn.puzzle))),
            (tr("practice.needed"), tr.number(guide.distance(turn.towers))),
        ]
        buttons = self.pick("undo", "redo", "hint", "finish", "keys", "back")
        if turn.solved:
            buttons = self.pick("again", "one_more_disc", "review", "undo", "keys", "back")
        body = draw_play_page(self.ctx, canvas, area, heading, figures, buttons, solved=turn.solved)
        self.play.draw(canvas, body, self._advice(), hidden=self.covered)

    def update(self, seconds: float) -> bool:
        changed = self.play.update(seconds)
        self._due += seconds * self._finishing_rate
        while (
            self._finishing_rate
            and self._due >= 1
            and (move := self.play.guide.best_move(self.turn.towers))
        ):
            self._due -= 1
            self.turn.play(move.source, move.target)
            self.ctx.speaker.play(disc_tune(move.disc))
            self.play.changed()
            changed = True
        return changed

    def back(self) -> None:
        self._before_losing_work(self.ctx.back)

    def _advice(self) -> Message | None:
        if not self.turn.solved:
            return self.play.advice()
        extra = self.turn.extra_moves
        return message("practice.solved", n=extra) if extra else message("practice.perfect")

    def _stop_finishing(self) -> None:
        self._finishing_rate = 0

    def _undo(self) -> None:
        self._stop_finishing()
        self.play.undo()

    def _redo(self) -> None:
        self.turn.redo()
        self.play.changed()

    def _toggle_finishing(self) -> None:
        rate = max(_SLOWEST_FINISH, self.play.guide.distance(self.turn.towers) / _LONGEST_FINISH)
        self._finishing_rate, self._due = 0 if self._finishing_rate else rate, 1

    def _review(self) -> None:
        self.ctx.go(to.Review(self.tr("action.practice"), self.turn.puzzle, self.turn.replay))

    def _restart(self, discs: int) -> None:
        puzzle = Puzzle.tower(discs, self.turn.puzzle.rules)
        self._before_losing_work(lambda: self.ctx.replace(to.Practice(puzzle)))

    def _before_losing_work(self, then: Callable[[], None]) -> None:
        if self.turn.solved or not self.turn.moves:
            then()
        else:
            self.ctx.confirm("abandon", "abandon", then)
