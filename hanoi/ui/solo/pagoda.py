"""The ladder on the map: a pagoda with no top, lit up to the player's storey."""

import math
from collections.abc import Mapping

from hanoi.match.journey import Progress
from hanoi.match.players import Who
from hanoi.ui.stage.draw.geometry import Point, around
from hanoi.ui.stage.draw.theme import CREAM, GOLD, INK, TIGHT, Colour, Size, mix
from hanoi.ui.stage.scene import Box, Canvas, Context
from hanoi.ui.widgets.faces import draw_face

_TAPER = 0.78  # of a storey to the one below, so that any number of them fit
_SHAPE = 3.2  # a storey's width to its height
_BELOW, _ABOVE = 1, 3  # the storeys round the player's that have room for a number and a face
_DRAWN_ABOVE = 13
_HAZE, _PLATE, _LAMPLIGHT = (150, 132, 212), (36, 26, 84), (255, 240, 192)
_PAINTS: dict[str, tuple[Colour, Colour]] = {  # dark, and lit
    "wall": ((116, 56, 104), (216, 80, 76)),
    "shade": ((72, 38, 92), (150, 44, 72)),
    "roof": ((58, 52, 132), (62, 90, 156)),
    "trim": ((192, 152, 120), (255, 200, 96)),
    "glass": ((42, 28, 88), (255, 220, 140)),
    "lattice": ((106, 80, 144), (184, 88, 44)),
    "silk": ((106, 88, 168), (255, 110, 80)),
}


def draw_pagoda(
    ctx: Context,
    canvas: Canvas,
    box: Box,
    own: Progress,
    others: Mapping[Who, Progress],
    height: float,
) -> None:
    """The storey numbered `height` has the player's place. It is a fraction during a climb."""
    unit = min(box.h * 0.18, box.w * _TAPER / _SHAPE)
    floor = box.bottom - 56 - 1.2 * unit

    def storey(number: int) -> Box:
        size = _TAPER ** (number - height)
        bottom, h = floor - unit * (1 - size) / (1 - _TAPER), unit * size
        return around((box.centre[0], bottom - h / 2), _SHAPE * h, h + 0.6)

    nearest = round(height)
    if own.on_ladder:
        canvas.art("toy/glow", around((box.centre[0], floor), box.w, 3.4 * unit), main=GOLD)
    for number in range(nearest + _DRAWN_ABOVE, math.floor(height) - _BELOW - 1, -1):
        light = own.on_ladder * min(1, max(0, height + 1 - number))
        _draw_storey(canvas, storey(number), light, max(0, number - height - 2) / _DRAWN_ABOVE)
    tip = box.centre[0], storey(nearest + _DRAWN_ABOVE).y
    canvas.art("toy/glow", around(tip, unit, unit), main=CREAM)
    clouds = around((box.centre[0], box.bottom - 35), 620, 72)
    canvas.art("clouds", clouds, day=canvas.theme.pale)
    climbers = {who: theirs.rung for who, theirs in others.items() if theirs.on_ladder}
    in_sight = range(max(1, nearest - _BELOW), nearest + _ABOVE + 1)
    for number in in_sight:
        place, there = storey(number), [who for who, rung in climbers.items() if rung == number]
        if (is_own := number == own.rung) and own.on_ladder and ctx.people.chosen:
            there.insert(0, ctx.people.chosen)
        _draw_plate(canvas, place, number, own.rung * own.on_ladder)
        for index, who in reversed(list(enumerate(there))):
            aside = 0.68 + 0.3 * (index - 1) if index else 0
            _draw_window(ctx, canvas, _on_wall(place, aside), place.h, who)
        if is_own and not own.on_ladder:
            canvas.dot(_on_wall(place, 0), 0.22 * place.h, _PLATE)
            canvas.art("lock", around(_on_wall(place, 0), 0.3 * unit, 0.3 * unit), main=CREAM)
    # Those out of sight wait beside the end that they are beyond.
    ends = {
        True: Box(box.right - 66, box.y + 12, 66, 30),
        False: Box(box.x, box.bottom - 84, 66, 30),
    }
    for who, rung in climbers.items():
        canvas.note(f"{ctx.name(who)}: {ctx.tr('ladder.rung', n=rung)}")
        if rung not in in_sight:
            pill = ends[above := rung > nearest]
            ends[above] = pill._replace(y=pill.y + (34 if above else -34))
            _draw_far(ctx, canvas, pill, who, rung)


def _on_wall(storey: Box, aside: float) -> Point:
    return storey.centre[0] + aside * storey.h, storey.y + 0.64 * storey.h


def _draw_storey(canvas: Canvas, box: Box, light: float, far: float) -> None:
    paints = {name: mix(mix(*pair, light), _HAZE, far) for name, pair in _PAINTS.items()}
    canvas.art("storey", box, lit=light, **paints)


def _draw_plate(canvas: Canvas, storey: Box, number: int, reached: int) -> None:
    plate = around(_on_wall(storey, -0.68), max(24, 0.52 * storey.h), max(16, 0.36 * storey.h))
    face = GOLD if number == reached else CREAM if number < reached else _PLATE
    canvas.panel(plate, face, plate.h / 4)
    ink, size = INK if number <= reached else CREAM, max(Size.NOTE, round(0.7 * plate.h))
    with canvas.hushed():
        canvas.text(str(number), plate, size, ink, bold=True, align="centre")


def _draw_window(ctx: Context, canvas: Canvas, centre: Point, storey: float, who: Who) -> None:
    is_own = who == ctx.people.chosen
    side = storey * (0.62 if is_own else 0.5)
    window = around(centre, side, side)
    canvas.art("toy/glow", window.inset(-side * (0.6 if is_own else 0.3)), main=_LAMPLIGHT)
    canvas.art("ring", window, main=GOLD, ground=_LAMPLIGHT, edge=6)
    draw_face(ctx, canvas, window.inset(0.11 * side), who)


def _draw_far(ctx: Context, canvas: Canvas, box: Box, who: Who, rung: int) -> None:
    canvas.panel(box, canvas.theme.panel, box.h / 2, border=canvas.theme.line)
    face, number = box.inset(TIGHT, 0).cut_left(26)
    draw_face(ctx, canvas, face, who)
    with canvas.hushed():
        canvas.text(str(rung), number, Size.BODY, bold=True, align="centre")
