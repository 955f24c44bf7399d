"""Curves as SVG path data. Dashes are cut here: SDL draws its own differently each time."""

import math
from collections.abc import Sequence
from itertools import pairwise

from hanoi.ui.stage.geometry import Point

_STEPS = 24


def curve(start: Point, pull: Point, end: Point) -> list[Point]:
    return [
        _between(_between(start, pull, t), _between(pull, end, t), t)
        for t in (step / _STEPS for step in range(_STEPS + 1))
    ]


def half_ellipse(y: float, rx: float, ry: float) -> list[Point]:
    """Between (-rx, y) and (rx, y), without those two, by way of (0, y + ry)."""
    turns = (math.pi * step / _STEPS for step in range(1, _STEPS))
    return [(-rx * math.cos(turn), y + ry * math.sin(turn)) for turn in turns]


def solid(points: Sequence[Point]) -> str:
    return "M" + " L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def dashed(points: Sequence[Point], dash: float, gap: float) -> str:
    marks: list[Point] = []  # at even distances along the line
    step, ahead = dash / 2, 0.0
    for one, other in pairwise(points):
        length = math.dist(one, other)
        while ahead < length:
            marks.append(_between(one, other, ahead / length))
            ahead += step
        ahead -= length
    period = 2 + max(1, round(gap / step))
    return " ".join(solid(marks[n : n + 3]) for n in range(0, len(marks) - 1, period))


def _between(one: Point, other: Point, t: float) -> Point:
    return one[0] + (other[0] - one[0]) * t, one[1] + (other[1] - one[1]) * t
