"""A short shower of confetti."""

import math

from hanoi.ui.canvas import Canvas
from hanoi.ui.geometry import Box
from hanoi.ui.theme import disc_colour

SECONDS = 2.6
_PIECES = 70


def draw_confetti(canvas: Canvas, area: Box, age: float) -> None:
    for piece in range(_PIECES):
        # Multiples of irrational numbers scatter evenly, with no random state to keep.
        across, lateness, speed = (piece * step % 1 for step in (0.618034, 0.414214, 0.732051))
        falling = (age - 0.7 * lateness) / (SECONDS - 0.7) * (1 + 0.5 * speed)
        if 0 < falling < 1:
            x = area.x + area.w * across + 16 * math.sin(5 * age + piece)
            turned = 2 + 7 * abs(math.sin(7 * age + piece))
            canvas.fill(Box(x, area.y + area.h * falling**1.4, 7, turned), disc_colour(piece))
