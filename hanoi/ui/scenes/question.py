"""A question over any screen. Esc, and every clicker button, leaves things as they were."""

from collections.abc import Callable, Sequence
from functools import partial

from hanoi.ui.app import App
from hanoi.ui.canvas import Canvas
from hanoi.ui.geometry import Box
from hanoi.ui.scene import Action, Scene
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import dialog

DISMISS_KEYS = ("escape", "pagedown", "pageup", "f5")


class QuestionScene(Scene):
    overlay = True

    def __init__(self, app: App, title: str, body: str, answers: Sequence[Action]) -> None:
        super().__init__(app)
        self._title, self._body, self._answers = title, body, answers

    def actions(self) -> list[Action]:
        answers = [answer._replace(run=partial(self._answer, answer)) for answer in self._answers]
        return [*answers, Action("cancel", DISMISS_KEYS, self.back)]

    def draw(self, canvas: Canvas, area: Box) -> None:
        width = 640 if len(self._answers) < 3 else 780
        body, footer = dialog(canvas, area, self._title, width, 220)
        canvas.text(self._body, body, 18, canvas.theme.muted, align="centre", wrap=True)
        draw_actions(self.app, canvas, footer, self.actions(), primary=self._answers[0].name)

    def _answer(self, answer: Action) -> None:
        self.app.pop()
        answer.run()


def confirm(app: App, topic: str, answer: str, then: Callable[[], object]) -> None:
    """Asks `ask.<topic>`. Enter gives the action named `answer`, which runs `then`."""
    title, body = app.tr(f"ask.{topic}"), app.tr(f"ask.{topic}.note")
    app.push(QuestionScene(app, title, body, [Action(answer, ("enter",), then)]))
