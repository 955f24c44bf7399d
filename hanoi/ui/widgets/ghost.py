"""A move that was not played: a see-through disc where it would land, and an arrow to it."""

from math import atan2, cos, sin

from hanoi.rules.towers import Move, Towers
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.geometry import Box, Point
from hanoi.ui.stage.theme import WIDE, palette
from hanoi.ui.widgets import toy
from hanoi.ui.widgets.board_shape import BoardShape
from hanoi.ui.widgets.svg_paths import solid

_STROKE, _BARB, _BARB_ANGLE = 3.5, 12, 0.5
_SEGMENTS = 32


def draw_ghost(canvas: Canvas, shape: BoardShape, towers: Towers, move: Move) -> None:
    """`towers` is the position before the move."""
    source, target = towers.pegs.index(move.source), towers.pegs.index(move.target)
    lifted = shape.disc_box(move.disc, (source, len(towers[move.source]) - 1))
    landing = shape.disc_box(move.disc, (target, len(towers[move.target])))
    passed = range(min(source, target), max(source, target) + 1)
    highest = min(shape.disc_box(1, (peg, len(towers[towers.pegs[peg]]))).y for peg in passed)
    toy.draw_ring_outline(canvas, shape, landing, palette(move.disc), canvas.theme.good, ghost=True)
    toy.draw_ring_outline(canvas, shape, lifted, canvas.theme.good, canvas.theme.good, ghost=False)
    # The ends stand beside the pegs, which would hide them.
    aside = WIDE if target > source else -WIDE
    start = shape.peg_x(source) + aside, lifted.y - WIDE
    end = shape.peg_x(target) - aside, landing.y - WIDE
    _draw_arrow(canvas, start, end, highest - 3 * WIDE)


def _draw_arrow(canvas: Canvas, start: Point, end: Point, top: float) -> None:
    """An arch that is drawn towards the height `top`."""
    (x, y), (x2, y2) = start, end
    arch = []
    for step in range(_SEGMENTS + 1):
        t = step / _SEGMENTS
        across = t * t * (3 - 2 * t) * 0.7 + t * 0.3
        height = (1 - t) ** 3 * y + 3 * t * (1 - t) * top + t**3 * y2
        arch.append((x + (x2 - x) * across, height))
    back = atan2(arch[-3][1] - y2, arch[-3][0] - x2)
    left, right = (
        (x2 + _BARB * cos(back + turn), y2 + _BARB * sin(back + turn))
        for turn in (-_BARB_ANGLE, _BARB_ANGLE)
    )
    box = Box(min(x, x2), top, abs(x2 - x), max(y, y2) - top).inset(-_BARB)
    line, heads = (
        solid([((px - box.x) * canvas.scale, (py - box.y) * canvas.scale) for px, py in points])
        for points in (arch, [left, end, right])
    )
    width = _STROKE * canvas.scale
    canvas.art("toy/arrow", box, main=canvas.theme.good, width=width, line=line, heads=heads)
