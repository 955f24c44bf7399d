"""Asks for one line of text over any screen."""

from collections.abc import Callable
from typing import Generic, TypeVar

from hanoi.text.message import Problem
from hanoi.ui.app import App
from hanoi.ui.canvas import Canvas
from hanoi.ui.geometry import Box
from hanoi.ui.scene import Action, Scene
from hanoi.ui.scenes.question import DISMISS_KEYS
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import dialog
from hanoi.ui.widgets.text_field import TextField

_Value = TypeVar("_Value")


class PromptScene(Scene, Generic[_Value]):
    """`read` raises Problem for text that will not do, and the prompt stays open."""

    overlay = typing = True

    def __init__(
        self,
        app: App,
        title: str,
        read: Callable[[str], _Value],
        then: Callable[[_Value], object],
        text: str = "",
    ) -> None:
        super().__init__(app)
        self._title, self._read, self._then = title, read, then
        self._field, self._fault = TextField(text), ""

    def actions(self) -> list[Action]:
        return [
            Action("accept", ("enter",), self._accept),
            Action("cancel", DISMISS_KEYS, self.back),
            self._field.erase_action(),
        ]

    def on_text(self, text: str) -> None:
        self._field.type(text)
        self._fault = ""

    def draw(self, canvas: Canvas, area: Box) -> None:
        body, footer = dialog(canvas, area, self._title, 640, 226)
        field, fault = body.cut_top(42, 4)
        self._field.draw(canvas, field)
        canvas.text(self._fault, fault, 16, canvas.theme.bad, align="centre", wrap=True)
        draw_actions(self.app, canvas, footer, self.pick("accept", "cancel"), primary="accept")

    def _accept(self) -> None:
        try:
            value = self._read(self._field.text)
        except Problem as problem:
            self._fault = self.tr.say(problem.message)
        else:
            self.app.pop()
            self._then(value)
