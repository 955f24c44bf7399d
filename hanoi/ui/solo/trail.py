"""The way across a place, the stones along it, and the faces that stand on them."""

import math
from collections.abc import Sequence

from hanoi.match.journey import Level, Place, Progress
from hanoi.match.players import Who
from hanoi.ui.stage.draw.geometry import Point, around
from hanoi.ui.stage.draw.theme import CREAM, GOLD, HAIR, INK, Size, mix
from hanoi.ui.stage.scene import Box, Canvas, Context
from hanoi.ui.widgets.cards import draw_stars
from hanoi.ui.widgets.faces import colour_of, draw_face

_STONE, _SHUT = (250, 230, 196), (150, 142, 190)


def trail_spot(area: Box, place: Place, step: float) -> Point:
    """Level by level, from 0. The roads in assets/art/places follow the same curve."""
    wave = math.sin(1.2 * step + 1.3 * list(Place).index(place))
    return area.centre[0] - 345 + 69 * step, area.bottom - 152 - 4.5 * step + 46 * wave


def draw_stone(canvas: Canvas, spot: Point, *, is_open: bool, chosen: bool = False) -> None:
    size = 1.2 if chosen else 1
    if chosen:
        canvas.art("toy/glow", around(spot, 124, 96), main=GOLD)
    if canvas.theme.pale and chosen:
        canvas.tinted("stone", around((spot[0], spot[1] + 5), 72, 51), INK)
    colour = _SHUT if not is_open else GOLD if chosen else _STONE
    canvas.tinted("stone", around((spot[0], spot[1] + 4 * size), 54 * size, 38 * size), colour)


def draw_level(
    canvas: Canvas, spot: Point, level: Level, progress: Progress, *, chosen: bool = False
) -> None:
    is_open = progress.is_open(level)
    draw_stone(canvas, spot, is_open=is_open, chosen=chosen)
    if is_open:
        canvas.text(
            str(level.number), around(spot, 36, 24), Size.LEAD, INK, bold=True, align="centre"
        )
    else:
        canvas.art("lock", around(spot, 17, 17), main=mix(_SHUT, INK, 0.7))
    if stars := progress.stars(level):
        pill = around((spot[0], spot[1] + 27), 54, 19)
        canvas.panel(pill, canvas.theme.panel, pill.h / 2)
        draw_stars(canvas, pill.inset(HAIR), stars)


def draw_pins(
    ctx: Context, canvas: Canvas, tip: Point, own: Who | None, others: Sequence[Who]
) -> None:
    """The player's face points at `tip`, and the others' fan out behind it."""
    for index, who in reversed(list(enumerate(others, bool(own)))):
        reach = (index + 1) // 2
        aside = (-1) ** index * (18 * reach + 12 * bool(own and reach))
        _draw_pin(ctx, canvas, (max(16, tip[0] + aside), tip[1] - 3 * reach), who, 30)
    if own:
        _draw_pin(ctx, canvas, tip, own, 46, rim=CREAM)


def _draw_pin(
    ctx: Context,
    canvas: Canvas,
    tip: Point,
    who: Who,
    side: float,
    rim: tuple[int, int, int] | None = None,
) -> None:
    box = Box(tip[0] - side / 2, tip[1] - 1.2 * side, side, 1.2 * side)
    canvas.art("pin", box, main=rim or colour_of(ctx, who), ground=canvas.theme.panel)
    draw_face(ctx, canvas, around((tip[0], box.y + 0.48 * side), 0.72 * side, 0.72 * side), who)
