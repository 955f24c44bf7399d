"""One line of typed text, with a caret."""

import unicodedata
from collections.abc import Callable
from itertools import accumulate

from hanoi.printable import printable
from hanoi.ui.stage.draw.canvas import Hotspot
from hanoi.ui.stage.draw.fonts import letters
from hanoi.ui.stage.draw.geometry import Point
from hanoi.ui.stage.draw.scripts import is_right_to_left
from hanoi.ui.stage.draw.theme import HAIR, PAD, SMALL, Size
from hanoi.ui.stage.platform.window import clipboard_text
from hanoi.ui.stage.scene import Action, Box, Canvas


class TextField:
    def __init__(self, text: str = "", longest: int = 120, *, secret: bool = False) -> None:
        self.text, self._longest, self._secret = text, longest, secret

    @property
    def text(self) -> str:
        return "".join(self._letters)

    @text.setter
    def text(self, text: str) -> None:
        # Places count whole letters, so that nothing can come between one and its accent.
        self._letters = _cleaned(text)
        self._caret = len(self._letters)
        self._first_shown = 0
        self._all_selected = False

    @property
    def is_selected(self) -> bool:
        """Whether typing would replace all that it holds."""
        return self._all_selected or not self._letters

    def type(self, text: str) -> None:
        """At the caret, or in place of a selection. What there is no room for is dropped."""
        if self._all_selected and _cleaned(text):
            self.text = ""
        typed, room = _cleaned(text), self._longest - len(self.text)
        count = sum(length <= room for length in accumulate(map(len, typed)))
        before = "".join(self._letters[: self._caret] + typed[:count])
        self._letters = _cleaned(before + "".join(self._letters[self._caret :]))
        self._move(len(_cleaned(before)))

    def actions(self) -> list[Action]:
        """Always enabled, so that a key at the end of the text does not fall to another action."""
        return [
            Action("erase", ("backspace",), self._erase, repeats=True),
            Action("erase_next", ("delete",), self._erase_next, repeats=True),
            Action("caret_left", ("left",), self._left, repeats=True),
            Action("caret_right", ("right",), lambda: self._move(self._caret + 1), repeats=True),
            Action("word_left", ("ctrl+left",), self._word_left, repeats=True),
            Action("word_right", ("ctrl+right",), self._word_right, repeats=True),
            Action("caret_home", ("home",), lambda: self._move(0)),
            Action("caret_end", ("end",), lambda: self._move(len(self._letters))),
            Action("select_all", ("ctrl+a",), self.select_all),
            Action("paste", ("ctrl+v", "shift+insert"), self._paste),
        ]

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        placeholder: str = "",
        *,
        focused: bool = True,
        on_click: Callable[[], object] | None = None,
    ) -> None:
        theme, inner = canvas.theme, box.inset(PAD, 0)
        canvas.panel(box, theme.background, 9, border=theme.accent if focused else theme.muted)
        first, last = self._scroll(canvas, inner.w, self._caret if focused else 0)

        backwards = any(map(is_right_to_left, self._letters[:1])) and not self._secret

        def x_of(place: int) -> float:
            return inner.x + self._width(canvas, *((place, last) if backwards else (first, place)))

        def press(point: Point) -> None:
            self._move(min(range(first, last + 1), key=lambda place: abs(x_of(place) - point[0])))
            if on_click:
                on_click()

        canvas.hotspots.append(Hotspot(box, press))
        ink = theme.text
        if self._all_selected and focused:
            marked = inner._replace(w=self._width(canvas, first, last)).inset(-HAIR, SMALL)
            canvas.fill(marked, theme.accent)
            ink = theme.on_accent
        caret, composing = x_of(self._caret), printable(canvas.composing) * focused
        if composing:
            before, after = self._shown(first, self._caret), self._shown(self._caret, last)
            canvas.text(before + composing + after, inner, Size.LEAD, theme.text, elide=True)
            caret = inner.x + self._width(canvas, first, self._caret)
            width = min(canvas.width_of(composing, Size.LEAD), inner.right - caret)
            canvas.fill(Box(caret, box.bottom - 9, width, 1.5), theme.accent)
            caret += width
        elif self._letters:
            canvas.text(self._shown(first, last), inner, Size.LEAD, ink, elide=True)
        else:
            canvas.text(placeholder, inner.inset(SMALL, 0), Size.LEAD, theme.muted)
        if focused:
            # The caret does not blink, so that a waiting screen costs nothing.
            canvas.fill(Box(caret - 2, box.y + 8, 2, box.h - 16), theme.accent)
        canvas.field = box

    def _scroll(self, canvas: Canvas, room: float, place: int) -> tuple[int, int]:
        """The letters in view. They shift no more than it takes to show `place` and fill `room`."""
        first, end = min(self._first_shown, place), len(self._letters)
        while first < place and self._width(canvas, first, place) > room:
            first += 1
        while first and self._width(canvas, first - 1, end) <= room:
            first -= 1
        last = place
        while last < end and self._width(canvas, first, last + 1) <= room:
            last += 1
        self._first_shown = first
        return first, last

    def _width(self, canvas: Canvas, start: int, end: int) -> float:
        return canvas.width_of(self._shown(start, end), Size.LEAD)

    def _shown(self, start: int, end: int) -> str:
        return "•" * (end - start) if self._secret else "".join(self._letters[start:end])

    def _move(self, place: int) -> None:
        self._caret = max(0, min(place, len(self._letters)))
        self._all_selected = False

    def select_all(self) -> None:
        self._move(len(self._letters))
        self._all_selected = bool(self._letters)

    def _left(self) -> None:
        self._move(0 if self._all_selected else self._caret - 1)

    def _word_left(self) -> None:
        self._move(max((start for start in self._word_starts() if start < self._caret), default=0))

    def _word_right(self) -> None:
        later = (start for start in self._word_starts() if start > self._caret)
        self._move(min(later, default=len(self._letters)))

    def _word_starts(self) -> list[int]:
        gaps = [letter.isspace() for letter in self._letters]
        return [place for place in range(1, len(gaps)) if gaps[place - 1] and not gaps[place]]

    def _erase(self) -> None:
        if self._caret:
            self._caret -= 1
            self._erase_next()

    def _erase_next(self) -> None:
        if self._all_selected:
            self.text = ""
        del self._letters[self._caret : self._caret + 1]

    def _paste(self) -> None:
        lines = clipboard_text().lstrip("\r\n")[: 4 * self._longest].splitlines()
        self.type(lines[0] if lines else "")


def _cleaned(text: str) -> list[str]:
    return letters(unicodedata.normalize("NFC", printable(text)))
