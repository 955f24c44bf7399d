"""Chooses the puzzle for the next round, or for practice."""

from hanoi.ui import destinations as to
from hanoi.ui.game.puzzle_picker import PuzzlePicker
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.scene import Scene
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import dialog


class PickPuzzleScene(Scene):
    overlay = True

    def __init__(self, ctx: Context, asked: to.PickPuzzle) -> None:
        super().__init__(ctx)
        self._then = asked.then
        self._picker = PuzzlePicker(ctx, asked.choice, asked.discs, lambda *_: None)

    def actions(self) -> list[Action]:
        return [
            Action("start", ("x", "enter"), self._accept),
            Action("cancel", ("escape",), self.back),
            *self._picker.actions(("-",), ("+",)),
        ]

    def draw(self, canvas: Canvas, area: Box) -> None:
        body, footer = dialog(canvas, area, self.tr("picker.title"), 520, 490)
        self._picker.draw(canvas, body)
        draw_actions(self.ctx, canvas, footer, self.pick("start", "cancel"), main="start")

    def _accept(self) -> None:
        self.ctx.back()
        self._then(self._picker.choice, self._picker.discs)
