"""A move that was not played: a see-through disc where it would land, and an arrow to it."""

from math import atan2, cos, sin

from pygame import Surface

from hanoi.rules.towers import Move, Towers
from hanoi.ui.stage import sprites
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.geometry import Box, Point
from hanoi.ui.stage.theme import SMALL, WIDE, disc_colour, mix
from hanoi.ui.widgets.board_shape import BoardShape

_OPACITY = 170
_STROKE, _BARB, _BARB_ANGLE = 3.5, 12, 0.5
_SEGMENTS = 32
_SMALLEST_NUMBER = 9


def draw_ghost(canvas: Canvas, shape: BoardShape, towers: Towers, move: Move) -> None:
    """`towers` is the position before the move."""
    source, target = towers.pegs.index(move.source), towers.pegs.index(move.target)
    lifted = shape.disc_box(move.disc, (source, len(towers[move.source]) - 1))
    landing = shape.disc_box(move.disc, (target, len(towers[move.target])))
    passed = range(min(source, target), max(source, target) + 1)
    highest = min(shape.disc_box(1, (peg, len(towers[towers.pegs[peg]]))).y for peg in passed)
    _draw_disc(canvas, landing, move.disc)
    # The ends stand beside the pegs, which would hide them.
    aside = WIDE if target > source else -WIDE
    start = shape.peg_x(source) + aside, lifted.y - SMALL
    end = shape.peg_x(target) - aside, landing.y - SMALL
    _draw_arrow(canvas, start, end, highest - 2 * WIDE)


def _draw_disc(canvas: Canvas, box: Box, disc: int) -> None:
    theme = canvas.theme

    def paint(w: int, h: int) -> Surface:
        face, edge = mix(theme.background, disc_colour(disc), 0.25), round(2.5 * canvas.scale)
        picture = sprites.rounded(round(h * 0.42), face, min(edge, h // 4), theme.good, w, h)
        picture.set_alpha(_OPACITY)
        return picture

    canvas.sprite(box, ("ghost", disc), paint)
    if (size := min(26.0, box.h * 0.7)) >= _SMALLEST_NUMBER:
        canvas.text(str(disc), box, size, bold=True, align="centre")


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

    def paint(w: int, h: int) -> Surface:
        scale = canvas.scale
        lines = [
            [((px - box.x) * scale, (py - box.y) * scale) for px, py in line]
            for line in (arch, [left, end, right])
        ]
        return sprites.strokes(w, h, lines, _STROKE * scale, canvas.theme.good)

    canvas.sprite(box, ("ghost arrow", start, end, top), paint)
