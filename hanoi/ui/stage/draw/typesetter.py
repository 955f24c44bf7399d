"""Fits text into a box: by wrapping, then by shrinking, and as a last resort by shortening."""

import re
from itertools import pairwise
from typing import NamedTuple

from pygame import SRCALPHA, Surface
from pygame.font import Font
from pygame.transform import smoothscale

from hanoi.printable import printable
from hanoi.ui.stage.draw.fonts import Fonts
from hanoi.ui.stage.draw.theme import Colour

_LONGEST_TEXT = 1000
_ASCENT, _CAPITAL = 0.95, 0.72  # above the baseline, in ems
# Most English and Spanish, which needs only its spare leading cut away.
_WITHIN_THE_LINE = re.compile(r"[ -Z_a-z¡¿·áéíóúñü]*")
_TWIN_NUMBER = re.compile(r" \(\d\d?\)")


class Setting(NamedTuple):
    """Text as it was set. Sizes are in pixels."""

    lines: list[Surface]
    size: int
    line_height: int
    shortened: bool


class Face:
    """One size and weight of all the fonts, on one baseline and in lines of one height."""

    def __init__(self, fonts: Fonts, size: int, style: int) -> None:
        self._fonts, self._style = fonts, (size, style)
        self._first = fonts.first(*self._style)
        self._em = size
        # The tail of a g ends the line, which leaves capitals in its middle.
        self._baseline = round(size * _ASCENT)
        self.height = self._baseline + _depth(self._first, "gj_")

    def size(self, text: str) -> tuple[int, int]:
        if text.isascii():
            return self._first.size(text)[0], self.height
        return sum(font.size(run)[0] for font, run in self._runs(text)), self.height

    def render(self, text: str, colour: Colour) -> Surface:
        if _WITHIN_THE_LINE.fullmatch(text):
            top = self._first.get_ascent() - self._baseline
            picture = self._first.render(text, True, colour)
            if 0 <= top <= picture.get_height() - self.height:
                return picture.subsurface(0, top, picture.get_width(), self.height)
        # On three lines' height, since accents may reach beyond one.
        tall = _blank(self.size(text)[0], 3 * self.height, colour)
        x = 0
        for font, run in self._runs(text):
            if font.size(run)[0]:
                picture = font.render(run, True, colour)
                tall.blit(picture, (x, self.height + self._baseline - _rise(font, run, picture)))
                x += picture.get_width()
        return self._one_line(tall, colour)

    def _runs(self, text: str) -> list[tuple[Font, str]]:
        if max(text, default="") <= "ÿ":
            return [(self._first, text)]
        return self._fonts.runs(text, *self._style)

    def _one_line(self, tall: Surface, colour: Colour) -> Surface:
        """Accents and tails that reach beyond the line are pressed into it, never cut off."""
        w, h, ink = tall.get_width(), self.height, tall.get_bounding_rect(24)
        top, bottom = (min(h, ink.top), max(2 * h, ink.bottom)) if ink else (h, 2 * h)
        if bottom - top == h:
            return tall.subsurface(0, h, w, h).copy()
        capital = max(0, self._baseline - round(self._em * _CAPITAL))
        line = _blank(w, h, colour)
        edges = [
            (top, 0),
            (h + capital, capital),
            (h + self._baseline, self._baseline),
            (bottom, h),
        ]
        for (start, y), (end, next_y) in pairwise(edges):
            if next_y > y:
                band = tall.subsurface(0, start, w, end - start)
                line.blit(smoothscale(band, (w, next_y - y)), (0, y))
        return line


class Typesetter:
    def __init__(self) -> None:
        self._fonts = Fonts()
        self._faces: dict[tuple[int, int], Face] = {}

    def font(self, size: int, style: int) -> Face:
        key = (max(size, 3), style)
        if key not in self._faces:
            self._faces[key] = Face(self._fonts, *key)
        return self._faces[key]

    def set(
        self,
        text: str,
        w: int,
        h: int,
        size: int,
        least: int,
        style: int,
        colour: Colour,
        wrap: bool,
    ) -> Setting:
        text = printable(text[:_LONGEST_TEXT])
        while True:
            font = self.font(size, style)
            lines = _wrapped(text, font, w) if wrap else [text]
            room = max(1, h // font.height) if wrap else 1
            fits = len(lines) <= room and (wrap or font.size(text)[0] <= w)
            if (fits and font.height <= h) or size <= least:
                break
            size = max(least, size - 1 - size // 16)
        if not fits:
            lines = [*lines[: room - 1], _shortened(" ".join(lines[room - 1 :]), font, w)]
        # Pygame raises on text that has no width.
        drawn = [font.render(line, colour) for line in lines if font.size(line)[0]]
        return Setting(drawn, size, font.height, not fits)


def _blank(w: int, h: int, colour: Colour) -> Surface:
    picture = Surface((w, h), SRCALPHA)
    picture.fill((*colour, 0))  # clear black would darken the edges of scaled letters
    return picture


def _depth(font: Font, text: str) -> int:
    """How far the text reaches below the baseline."""
    return max((-glyph[2] for glyph in font.metrics(text) if glyph), default=0)


def _rise(font: Font, text: str, picture: Surface) -> int:
    """Where the baseline is. A picture grows at either end for a letter that overflows it."""
    ascent, height = font.get_ascent(), font.get_height()
    extra = picture.get_height() - height
    if extra <= 0:
        return ascent
    return ascent + max(0, extra - max(0, ascent + _depth(font, text) - height))


def _wrapped(text: str, font: Face, w: int) -> list[str]:
    lines = []
    while len(text) > 1 and font.size(text)[0] > w:
        end = max(1, _fitting(text, font, w))
        if (space := text.rfind(" ", 0, end + 1)) > 0:
            end = space
        lines.append(text[:end])
        text = text[end:].lstrip()
    return [*lines, text]


def _shortened(text: str, font: Face, w: int) -> str:
    """The "(2)" after a name outlasts the name: it is all that tells two players apart."""
    tail, end = "…", _fitting(text, font, w, "…")
    lost = next((twin for twin in _TWIN_NUMBER.finditer(text) if twin.end() > end), None)
    if lost and (kept := _fitting(text[: lost.start()], font, w, tail + lost[0])):
        tail, end = tail + lost[0], kept
    return text[:end].rstrip() + tail


def _fitting(text: str, font: Face, w: int, tail: str = "") -> int:
    """How many characters fit."""
    low, high = 0, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        if font.size(text[:middle] + tail)[0] <= w:
            low = middle
        else:
            high = middle - 1
    return low
