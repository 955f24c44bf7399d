"""One line of typed text."""

import unicodedata

from hanoi.printable import printable
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.theme import PAD, SMALL

_SIZE = 18
_LONGEST = 120


class TextField:
    def __init__(self, text: str = "") -> None:
        self.text = text

    def type(self, text: str) -> None:
        self.text = unicodedata.normalize("NFC", self.text + printable(text))[:_LONGEST]

    def erase_action(self) -> Action:
        return Action("erase", ("backspace",), self._erase, repeats=True)

    def draw(self, canvas: Canvas, box: Box, placeholder: str = "") -> None:
        theme = canvas.theme
        canvas.panel(box, theme.background, 9, border=theme.accent)
        inner, shown = box.inset(PAD, 0), self.text
        while shown and canvas.width_of(shown, _SIZE) > inner.w:
            shown = shown[1:]  # the end, where the typing is, stays in view
        if shown:
            canvas.text(shown, inner, _SIZE, elide=True)
        else:
            canvas.text(placeholder, inner.inset(SMALL, 0), 16, theme.muted)
        # The caret does not blink, so that a waiting screen costs nothing.
        caret = Box(inner.x + canvas.width_of(shown, _SIZE), box.y + 8, 2, box.h - 16)
        canvas.fill(caret, theme.accent)

    def _erase(self) -> None:
        self.text = self.text[:-1]
