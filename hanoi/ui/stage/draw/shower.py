"""What a celebration throws into the sky: sparkles, petals and fireworks."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from hanoi.ui.stage.draw.canvas import Canvas
from hanoi.ui.stage.draw.geometry import Box, around
from hanoi.ui.stage.draw.theme import GOLD, palette

_SPARKS = 18  # of one firework
_RISE, _BLOOM = 0.45, 1.3  # seconds


class Shower(NamedTuple):
    seconds: float
    sparkles: int = 0
    petals: int = 0
    rockets: int = 0


def draw(canvas: Canvas, area: Box, shower: Shower, age: float) -> None:
    for piece, (turn, reach, _) in _scattered(shower.sparkles):
        if (share := age / (1 + 0.5 * reach)) < 1:
            far, side = (150 + 170 * reach) * (1 - (1 - share) ** 3), 4 * round(7 * (1 - share))
            x, y = far * math.cos(math.tau * turn), 0.4 * far * math.sin(math.tau * turn)
            spot = area.centre[0] + x, area.y + 110 + y + 40 * share**2
            canvas.art(
                "sparkle", around(spot, side, side), main=palette(piece) if turn < 0.3 else GOLD
            )
    for piece, (across, lateness, speed) in _scattered(shower.petals):
        falling = (age - (shower.seconds - 2.2) * lateness) / 2.2 * (1 + 0.3 * speed)
        if 0 < falling < 1:
            spot = area.x + area.w * across + 20 * math.sin(4 * age + piece), area.h * falling**1.2
            turned = 45 * (round(5 * age + piece) % 4)
            canvas.art("petal", around(spot, 16, 16), main=palette(piece % 5), turn=turned)
    for piece, (across, height, _) in _scattered(shower.rockets):
        flown = age - (shower.seconds - _RISE - _BLOOM) * piece / shower.rockets
        spot = area.x + area.w * (0.08 + 0.84 * across), area.y + area.h * (0.12 + 0.25 * height)
        if 0 < flown < _RISE:
            canvas.dot((spot[0], spot[1] + area.h * 0.5 * (1 - flown / _RISE) ** 2), 3, GOLD)
        elif 0 < (share := (flown - _RISE) / _BLOOM) < 1:
            far, side = 95 * (1 - (1 - share) ** 3), 4 * math.ceil(5 * (1 - share))
            for spark in range(_SPARKS):
                turn, reach = math.tau * spark / _SPARKS, far * (1 - 0.4 * (spark % 2))
                x, y = reach * math.cos(turn), reach * math.sin(turn) + 30 * share**2
                place = around((spot[0] + x, spot[1] + y), side, side)
                canvas.art("sparkle", place, main=GOLD if spark % 2 else palette(piece + 2))


def _scattered(count: int) -> Iterator[tuple[int, list[float]]]:
    """Multiples of irrational numbers scatter evenly, with no random state to keep."""
    return ((n, [n * step % 1 for step in (0.618034, 0.414214, 0.732051)]) for n in range(count))
