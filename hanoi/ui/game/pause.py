"""A paused turn. The board beneath hides itself."""

from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.scene import Scene
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import dialog


class PauseScene(Scene):
    overlay = True

    def actions(self) -> list[Action]:
        return [Action("continue", ("p", "space", "enter"), self.back)]

    def draw(self, canvas: Canvas, area: Box) -> None:
        body, footer = dialog(canvas, area, self.tr("pause.title"), 480, 180)
        canvas.text(self.tr("pause.note"), body, 18, canvas.theme.muted, align="centre", wrap=True)
        draw_actions(self.ctx, canvas, footer, self.actions(), primary="continue")
