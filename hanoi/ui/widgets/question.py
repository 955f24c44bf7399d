"""A question over any screen. Esc, and every clicker button, leaves things as they were."""

from functools import partial

from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.dialogs import DISMISS_KEYS, Question
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.scene import Scene
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import dialog


class QuestionScene(Scene):
    overlay = True

    def __init__(self, ctx: Context, question: Question) -> None:
        super().__init__(ctx)
        self._title, self._body, self._answers = question

    def actions(self) -> list[Action]:
        answers = [answer._replace(run=partial(self._answer, answer)) for answer in self._answers]
        return [*answers, Action("cancel", DISMISS_KEYS, self.back)]

    def draw(self, canvas: Canvas, area: Box) -> None:
        width = 660 if len(self._answers) < 2 else 780
        body, footer = dialog(canvas, area, self._title, width, 220)
        canvas.text(self._body, body, 18, canvas.theme.muted, align="centre", wrap=True, elide=True)
        draw_actions(self.ctx, canvas, footer, self.actions(), main=self._answers[0].name)

    def _answer(self, answer: Action) -> None:
        self.ctx.back()
        answer.run()
