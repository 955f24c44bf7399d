"""A short shower of confetti."""

import math

from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.sound import TUNES
from hanoi.ui.stage.theme import palette

_SECONDS = 2.6
_PIECES = 70


class Confetti:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._age: float | None = None

    def cheer(self) -> None:
        """Only the first call counts."""
        if self._age is None:
            self._age = _SECONDS if self._ctx.settings.reduced_motion else 0.0
            self._ctx.speaker.play(TUNES["triumph"])

    def update(self, seconds: float) -> bool:
        if self._age is None or self._age >= _SECONDS:
            return False
        self._age += seconds
        return True

    def draw(self, canvas: Canvas, area: Box) -> None:
        if self._age is not None and self._age < _SECONDS:
            _draw_pieces(canvas, area, self._age)


def _draw_pieces(canvas: Canvas, area: Box, age: float) -> None:
    for piece in range(_PIECES):
        # Multiples of irrational numbers scatter evenly, with no random state to keep.
        across, lateness, speed = (piece * step % 1 for step in (0.618034, 0.414214, 0.732051))
        falling = (age - 0.7 * lateness) / (_SECONDS - 0.7) * (1 + 0.5 * speed)
        if 0 < falling < 1:
            x = area.x + area.w * across + 16 * math.sin(5 * age + piece)
            turned = 2 + 7 * abs(math.sin(7 * age + piece))
            canvas.fill(Box(x, area.y + area.h * falling**1.4, 7, turned), palette(piece))
