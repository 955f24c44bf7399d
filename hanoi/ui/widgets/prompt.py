"""Asks for one line of text over any screen."""

from hanoi.text.message import Problem
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.dialogs import DISMISS_KEYS, Prompt
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.scene import Scene
from hanoi.ui.stage.theme import TIGHT
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import dialog
from hanoi.ui.widgets.text_field import TextField


class PromptScene(Scene):
    """It stays open until its text can be read."""

    overlay = typing = True

    def __init__(self, ctx: Context, prompt: Prompt) -> None:
        super().__init__(ctx)
        self._title, self._read, self._then, text = prompt
        self._field, self._fault = TextField(text), ""
        self._refused = text  # the fault is shown only while this is the text

    def actions(self) -> list[Action]:
        return [
            Action("accept", ("enter",), self._accept),
            Action("cancel", DISMISS_KEYS, self.back),
            *self._field.actions(),
        ]

    def on_text(self, text: str) -> None:
        self._field.type(text)

    def draw(self, canvas: Canvas, area: Box) -> None:
        body, footer = dialog(canvas, area, self._title, 640, 226)
        field, fault = body.cut_top(42, TIGHT)
        self._field.draw(canvas, field)
        if self._field.text == self._refused:
            canvas.text(self._fault, fault, 16, canvas.theme.bad, align="centre", wrap=True)
        draw_actions(self.ctx, canvas, footer, self.pick("accept", "cancel"), main="accept")

    def _accept(self) -> None:
        try:
            value = self._read(self._field.text)
        except Problem as problem:
            self._fault, self._refused = self.tr.say(problem.message), self._field.text
        else:
            self.ctx.back()
            self._then(value)
