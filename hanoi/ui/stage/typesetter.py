"""Fits text into a box: by wrapping, then by shrinking, and as a last resort by shortening."""

from typing import NamedTuple

from pygame import Surface
from pygame.font import Font

from hanoi.printable import printable
from hanoi.resources import asset_path
from hanoi.ui.stage.theme import Colour

_LONGEST_TEXT = 1000


class Setting(NamedTuple):
    """Text as it was set. Sizes are in pixels."""

    lines: list[Surface]
    size: int
    line_height: int
    shortened: bool


class Typesetter:
    def __init__(self) -> None:
        self._fonts: dict[tuple[int, bool], Font] = {}

    def font(self, size: int, bold: bool) -> Font:
        if (size, bold) not in self._fonts:
            name = "DejaVuSansCondensed-Bold.ttf" if bold else "DejaVuSansCondensed.ttf"
            self._fonts[size, bold] = Font(asset_path("fonts", name), max(size, 3))
        return self._fonts[size, bold]

    def set(
        self,
        text: str,
        w: int,
        h: int,
        size: int,
        least: int,
        bold: bool,
        colour: Colour,
        wrap: bool,
    ) -> Setting:
        text = printable(text[:_LONGEST_TEXT])
        while True:
            font = self.font(size, bold)
            line_height = font.get_height()
            lines = _wrapped(text, font, w) if wrap else [text]
            room = max(1, h // line_height) if wrap else 1
            fits = len(lines) <= room and (wrap or font.size(text)[0] <= w)
            if (fits and line_height <= h) or size <= least:
                break
            size = max(least, size - 1 - size // 16)
        if not fits:
            lines = [*lines[: room - 1], _shortened(" ".join(lines[room - 1 :]), font, w)]
        # Pygame raises on text that has no width.
        drawn = [font.render(line, True, colour) for line in lines if font.size(line)[0]]
        return Setting(drawn, size, line_height, not fits)


def _wrapped(text: str, font: Font, w: int) -> list[str]:
    lines = []
    while len(text) > 1 and font.size(text)[0] > w:
        end = max(1, _fitting(text, font, w))
        if (space := text.rfind(" ", 0, end + 1)) > 0:
            end = space
        lines.append(text[:end])
        text = text[end:].lstrip()
    return [*lines, text]


def _shortened(text: str, font: Font, w: int) -> str:
    return text[: _fitting(text, font, w, "…")].rstrip() + "…"


def _fitting(text: str, font: Font, w: int, tail: str = "") -> int:
    """How many characters fit."""
    low, high = 0, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        if font.size(text[:middle] + tail)[0] <= w:
            low = middle
        else:
            high = middle - 1
    return low
