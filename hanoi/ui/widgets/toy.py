"""Draws the pieces of the wooden toy: its base, pegs and rings, and the marks round them."""

import math
from collections.abc import Sequence
from enum import StrEnum, auto
from functools import lru_cache, partial
from itertools import pairwise

import pygame
from pygame import Surface

from hanoi.ui.stage.draw import sprites
from hanoi.ui.stage.draw.geometry import Point, around
from hanoi.ui.stage.draw.theme import INK, WHITE, Colour, Size, mix
from hanoi.ui.stage.scene import Box, Canvas
from hanoi.ui.widgets.board_shape import BoardShape
from hanoi.ui.widgets.rings import PLAIN, Rings

_MARGIN = 0.05  # of a ring's width, round its picture: room for its shadow or outline
_SMALLEST_NUMBER = 9
_DIGIT_HEIGHT = 0.8  # of the size of its font
ENGRAVED: Colour = (255, 226, 178)
_STEPS = 24  # the straight pieces of a curve


class Lie(StrEnum):
    RESTING = auto()  # on its peg, and casting a shadow
    SLIDING = auto()  # on its peg
    FREE = auto()


def draw_base(canvas: Canvas, shape: BoardShape, labels: tuple[str, ...] = ()) -> None:
    base, sunk = shape.base, shape.depth * 0.12
    box = base._replace(h=base.h + sunk)
    shares = shape.depth / box.h, sunk / box.h
    canvas.sprite(box, ("base", shares), partial(_paint_base, *shares))
    for peg, label in enumerate(labels):
        size = min(shape.front.h * 0.76, Size.BIG)
        place = shape.letter_box(peg)
        canvas.text(label, place, size, ENGRAVED, bold=True, align="centre", elide=True)


def draw_peg(canvas: Canvas, shape: BoardShape, peg: int) -> None:
    box = shape.peg_box(peg)
    shadow = around((box.centre[0] + 0.2 * box.w, shape.floor), 4.4 * box.w, 1.5 * box.w)
    canvas.art("toy/glow", shadow, main=(70, 30, 16))
    length = 10 * box.h / box.w
    canvas.art("toy/peg", box, length=length, foot=length - 2)


def draw_glow(canvas: Canvas, shape: BoardShape, peg: int, colour: Colour) -> None:
    """Behind the peg, and pooled at its foot."""
    box = shape.peg_box(peg)
    canvas.art("toy/glow", around(box.centre, 7 * box.w, box.h * 1.36), main=colour)
    pool = around((box.centre[0], shape.floor), shape.column, shape.depth)
    canvas.art("toy/glow", pool, main=mix(colour, WHITE, 0.4))


def draw_ring(
    canvas: Canvas,
    shape: BoardShape,
    box: Box,
    disc: int,
    lie: Lie,
    rings: Rings = PLAIN,
    *,
    numbered: bool = True,
    lean: int = 0,
) -> None:
    scale, ry = canvas.scale, shape.tilt * box.w
    sizes = box.w * scale, box.h * scale, ry * scale, shape.peg_width * scale
    looks = rings, disc, lie, lean, *sizes
    canvas.sprite(_picture_box(box, ry), looks, partial(_paint_ring, *looks))
    size = max(min(Size.HEAD, box.h * 0.72), canvas.least_text)
    if numbered and _SMALLEST_NUMBER <= size <= box.h / _DIGIT_HEIGHT:
        side = Box(box.centre[0] - 20, box.centre[1] + ry - size, 40, 2 * size)
        canvas.text(str(disc), side, size, INK, bold=True, align="centre")


def draw_ring_outline(
    canvas: Canvas, shape: BoardShape, box: Box, fill: Colour | None, stroke: Colour, *, ghost: bool
) -> None:
    """A `ghost` is dashed and faintly filled: a ring that is not there."""
    scale, ry = canvas.scale, shape.tilt * box.w
    place = _picture_box(box, ry)
    edge = min(1.6 if ghost else 3, box.h * 0.2) * scale
    sizes = box.w * scale, box.h * scale, ry * scale, edge
    paint = partial(_paint_outline, fill, stroke, ghost, *sizes)
    canvas.sprite(place, ("outline", fill, stroke, ghost, sizes), paint)


def draw_arc(
    canvas: Canvas,
    box: Box,
    colour: Colour,
    width: float,
    *,
    heads: tuple[bool, bool],
    dotted: bool = False,
) -> None:
    """An arrow from one lower corner of the box to the other. `heads` is the left and the right."""
    scale, reach = canvas.scale, 3.2 * width
    pad = reach * scale
    start, end, low = pad, pad + box.w * scale, pad + box.h * scale
    slope = math.atan2(2 * box.h, box.w / 2)
    barbs = [
        f"M{x:.1f} {low:.1f} l{side * pad * math.cos(turn):.1f} {-pad * math.sin(turn):.1f}"
        for x, side, wanted in ((start, 1, heads[0]), (end, -1, heads[1]))
        for turn in (slope - 0.55, slope + 0.55)
        if wanted
    ]
    canvas.art(
        "toy/arrow",
        box.inset(-reach),
        main=colour,
        width=width * scale,
        line=_arc(start, end, low, box.h * scale, width * scale if dotted else 0),
        heads=" ".join(barbs),
    )


@lru_cache(maxsize=32)
def _arc(start: float, end: float, low: float, rise: float, dot: float) -> str:
    points = _curve((start, low), ((start + end) / 2, low - 2 * rise), (end, low))
    return dashed(points, 0.5 * dot, 2.4 * dot) if dot else solid(points)


def _paint_outline(
    fill: Colour | None,
    stroke: Colour,
    ghost: bool,
    width: float,
    thick: float,
    ry: float,
    edge: float,
    w: int,
    h: int,
) -> Surface:
    fields = _ring_fields(width, thick, ry, w, h)
    flat, bulge = fields["flat"], fields["bulge"]
    half = _curve((-flat, 0), (-bulge, thick / 2), (-flat, thick)) + _half_ellipse(thick, flat, ry)
    points = [*half, *((-x, thick - y) for x, y in half)]
    body = f"{solid(points)} Z"
    line = dashed([*points, points[0]], 3 * edge, 2.4 * edge) if ghost else body
    looks = {
        "main": fill or stroke,
        "stroke": stroke,
        "fill": 0.4 * bool(ghost and fill),
        "edge": edge,
    }
    return sprites.render(
        "toy/ring-outline", w, h, body=body, line=line, **looks, **fields
    ).convert_alpha()


def _picture_box(box: Box, ry: float) -> Box:
    margin = _MARGIN * box.w
    return box.inset(-margin, -ry - margin)


def _ring_fields(width: float, thick: float, ry: float, w: float, h: float) -> dict[str, float]:
    rx, round_off = width / 2, min(0.12 * thick, 0.1 * width)
    return {
        "left": -w / 2,
        "top": (thick - h) / 2,
        "rx": rx,
        "ry": ry,
        "thick": thick,
        "half": thick / 2,
        "flat": rx - round_off,
        "bulge": rx + round_off,
    }


def _paint_ring(
    rings: Rings,
    disc: int,
    lie: Lie,
    lean: int,
    width: float,
    thick: float,
    ry: float,
    peg: float,
    w: int,
    h: int,
) -> Surface:
    colour, hole = rings.colour(disc), 0.74 * peg
    fields = _ring_fields(width, thick, ry, w, h)
    picture = sprites.render(
        "toy/ring",
        w,
        h,
        main=colour,
        dark=mix(colour, INK, 0.42),
        shine=mix(colour, WHITE, 0.3),
        light=mix(rings.lid, colour, 0.12) if rings.lid else mix(colour, WHITE, 0.38),
        ink=rings.ink,
        lean=lean,
        pattern=rings.pattern(fields["flat"], ry, thick),
        rim=mix(colour, WHITE, 0.62),
        hole=mix(colour, INK, 0.7),
        hole_rx=hole,
        hole_ry=min(0.36 * hole, 0.6 * ry),
        edge=min(0.04 * thick, 0.008 * width),
        shadow=0.3 * (lie == Lie.RESTING),
        shift=0.012 * width,
        shadow_y=thick + 0.008 * width,
        shadow_rx=0.525 * width,
        shadow_ry=1.1 * ry,
        **fields,
    ).convert_alpha()
    if lie != Lie.FREE and peg > 3:
        # A slot in the far half lets the peg, drawn earlier, show as passing through the hole.
        slot = pygame.Rect(round((w - peg) / 2) + 1, 0, round(peg) - 1, round((h - thick) / 2))
        foot = max(1, round(min(0.16 * peg, 0.4 * ry)))
        picture.fill((0, 0, 0, 0), slot)
        pygame.draw.ellipse(picture, (0, 0, 0, 0), (slot.x, slot.bottom - foot, slot.w, 2 * foot))
    return picture


def _paint_base(depth_share: float, sunk_share: float, w: int, h: int) -> Surface:
    depth, sunk = depth_share * h, sunk_share * h
    sizes = {"depth": depth, "lip": depth * 1.035, "sunk": sunk, "body": h - sunk}
    grain = {"across": f"{w / 100:.4f}", "down": f"{depth / 100:.4f}"}
    return sprites.render("toy/base", w, h, corner=depth * 0.34, **sizes, **grain).convert_alpha()


def _curve(start: Point, pull: Point, end: Point) -> list[Point]:
    return [
        _between(_between(start, pull, t), _between(pull, end, t), t)
        for t in (step / _STEPS for step in range(_STEPS + 1))
    ]


def _half_ellipse(y: float, rx: float, ry: float) -> list[Point]:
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
