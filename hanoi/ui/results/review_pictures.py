"""The review's pictures: a plot of the moves still needed, and the ghost of a better move."""

from functools import partial
from math import atan2, cos, sin

from pygame import Surface

from hanoi.rules.towers import Move, Towers
from hanoi.solver.review import Review
from hanoi.text.translator import Translator
from hanoi.ui.stage.draw import sprites
from hanoi.ui.stage.draw.backdrop import SlowSprite
from hanoi.ui.stage.draw.geometry import Point
from hanoi.ui.stage.draw.theme import HAIR, SMALL, TIGHT, WIDE, Size, Theme, palette
from hanoi.ui.stage.scene import Box, Canvas
from hanoi.ui.widgets import toy
from hanoi.ui.widgets.board_shape import BoardShape
from hanoi.ui.widgets.playback import Playback

_LABEL_HEIGHT = 18
_MOST_POINTS = 400
_STROKE, _BARB, _BARB_ANGLE = 3.5, 12, 0.5
_SEGMENTS = 32


def draw_legend(canvas: Canvas, box: Box, tr: Translator, needed: int | str) -> Box:
    """Returns the room for the plot."""
    legend, rest = box.cut_top(22, TIGHT)
    title, shortest = legend.cut_left(legend.w * 0.62)
    canvas.text(
        tr("review.axis.needed", n=needed), title, Size.BODY, canvas.theme.accent, bold=True
    )
    canvas.text(f"━ {tr('review.shortest')}", shortest, Size.BODY, canvas.theme.good, align="right")
    return rest


def draw_plot(
    canvas: Canvas, box: Box, review: Review, playback: Playback, tr: Translator, lines: SlowSprite
) -> None:
    theme, distances = canvas.theme, review.distances
    width, height = _width(review), review.farthest
    area = _draw_axes(canvas, box, width, height, tr)
    frame = area.inset(SMALL)

    x, y = _point(frame, playback.position / width, distances[playback.position] / height)
    canvas.fill(Box(x - 0.5, frame.y, 1, frame.h), theme.muted)
    lines.draw(canvas, area, partial(_paint, review, canvas.scale, theme))
    canvas.dot((x, y), 5, theme.text)
    canvas.hotspots.append(playback.seeking_spot(area, frame))


def _width(review: Review) -> int:
    return max(len(review.distances) - 1, 1)


def _point(within: Box, across: float, up: float) -> Point:
    return within.x + within.w * across, within.bottom - within.h * up


def _paint(review: Review, scale: float, theme: Theme, w: int, h: int) -> Surface:
    distances, frame = review.distances, Box(0, 0, w, h).inset(SMALL * scale)
    minimum, moves, width = distances[0], len(distances) - 1, _width(review)
    stride, height = 1 + moves // _MOST_POINTS, review.farthest

    def at(move: int, distance: int) -> Point:
        return _point(frame, move / width, distance / height)

    def played(first: int, last: int) -> str:
        return toy.solid([at(k, distances[k]) for k in (*range(first, last, stride), last)])

    reach = min(minimum, width)
    marked = review.decisions[:: 1 + len(review.decisions) // _MOST_POINTS]
    paths = {
        "shortest": toy.solid([at(0, minimum), at(reach, minimum - reach)]),
        "played": played(0, moves),
        "costly": " ".join(played(decision.first - 1, decision.last) for decision in marked),
    }
    widths = {"thin": 2 * scale, "medium": 2.5 * scale, "thick": 5 * scale}
    return sprites.render("plot", w, h, **paths, **widths, **theme._asdict())


def _draw_axes(canvas: Canvas, box: Box, width: int, height: int, tr: Translator) -> Box:
    """Returns the room for the lines. The legend above names the upright axis."""
    theme, top, end = canvas.theme, tr.number(height), tr.number(width)
    label = partial(canvas.text, size=Size.NOTE, colour=theme.muted, align="right")
    side, rest = box.cut_left(canvas.width_of(top, Size.NOTE), HAIR)
    below, area = rest.cut_bottom(_LABEL_HEIGHT)
    frame = area.inset(SMALL)
    for text, y in ((top, frame.y), ("0", frame.bottom)):
        label(text, Box(side.x, y - _LABEL_HEIGHT / 2, side.w, _LABEL_HEIGHT))
    last, name = below.cut_right(canvas.width_of(end, Size.NOTE))
    first, name = name.cut_left(canvas.width_of("0", Size.NOTE) + HAIR)
    label("0", first)
    label(tr("review.axis.played"), name, align="centre")
    label(end, last)
    canvas.fill(Box(frame.x, frame.y, frame.w, 1), theme.raised)
    canvas.fill(Box(frame.x, frame.bottom, frame.w, 1), theme.line)
    canvas.fill(Box(frame.x, frame.y, 1, frame.h), theme.line)
    return area


def draw_ghost(
    canvas: Canvas, shape: BoardShape, towers: Towers, move: Move, arrow: SlowSprite
) -> None:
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
    _draw_arrow(canvas, start, end, highest - 3 * WIDE, arrow)


def _draw_arrow(canvas: Canvas, start: Point, end: Point, top: float, sprite: SlowSprite) -> None:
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
        toy.solid([((px - box.x) * canvas.scale, (py - box.y) * canvas.scale) for px, py in points])
        for points in (arch, [left, end, right])
    )
    width = _STROKE * canvas.scale
    fields = {"main": canvas.theme.good, "width": width, "line": line, "heads": heads}
    sprite.draw(canvas, box, partial(sprites.render, "toy/arrow", **fields), subject=line)
