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
from hanoi.ui.stage.draw.theme import HAIR, SMALL, TIGHT, WIDE, Theme, palette
from hanoi.ui.stage.scene import Box, Canvas
from hanoi.ui.widgets import toy
from hanoi.ui.widgets.board_shape import BoardShape
from hanoi.ui.widgets.playback import Playback

_LABEL, _LABEL_HEIGHT = 13, 18
_MOST_POINTS = 400
_STROKE, _BARB, _BARB_ANGLE = 3.5, 12, 0.5
_SEGMENTS = 32


def draw_plot(
    canvas: Canvas, box: Box, review: Review, playback: Playback, tr: Translator, lines: SlowSprite
) -> None:
    theme, distances = canvas.theme, review.distances
    width, height = _width(review), review.farthest
    legend, rest = box.cut_top(22, TIGHT)
    title, shortest = legend.cut_left(legend.w * 0.62)
    still = tr("review.axis.needed", n=distances[playback.position])
    canvas.text(still, title, 15, theme.accent, bold=True)
    canvas.text(f"━ {tr('review.shortest')}", shortest, 14, theme.good, align="right")
    area = _draw_axes(canvas, rest, width, height, tr)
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

    def played(first: int, last: int) -> list[Point]:
        return [at(move, distances[move]) for move in (*range(first, last, stride), last)]

    reach = min(minimum, width)
    ideal = [at(0, minimum), at(reach, minimum - reach)]
    picture = sprites.strokes(w, h, [ideal], 2 * scale, theme.good)
    picture.blit(sprites.strokes(w, h, [played(0, moves)], 2.5 * scale, theme.accent), (0, 0))
    marked = review.decisions[:: 1 + len(review.decisions) // _MOST_POINTS]
    costly = [played(decision.first - 1, decision.last) for decision in marked]
    picture.blit(sprites.strokes(w, h, costly, 5 * scale, theme.bad), (0, 0))
    return picture


def _draw_axes(canvas: Canvas, box: Box, width: int, height: int, tr: Translator) -> Box:
    """Returns the room for the lines. The legend above names the upright axis."""
    theme, top, end = canvas.theme, tr.number(height), tr.number(width)
    label = partial(canvas.text, size=_LABEL, colour=theme.muted, align="right")
    side, rest = box.cut_left(canvas.width_of(top, _LABEL), HAIR)
    below, area = rest.cut_bottom(_LABEL_HEIGHT)
    frame = area.inset(SMALL)
    for text, y in ((top, frame.y), ("0", frame.bottom)):
        label(text, Box(side.x, y - _LABEL_HEIGHT / 2, side.w, _LABEL_HEIGHT))
    last, name = below.cut_right(canvas.width_of(end, _LABEL))
    first, name = name.cut_left(canvas.width_of("0", _LABEL) + HAIR)
    label("0", first)
    label(tr("review.axis.played"), name, align="centre")
    label(end, last)
    canvas.fill(Box(frame.x, frame.y, frame.w, 1), theme.raised)
    canvas.fill(Box(frame.x, frame.bottom, frame.w, 1), theme.line)
    canvas.fill(Box(frame.x, frame.y, 1, frame.h), theme.line)
    return area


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
        toy.solid([((px - box.x) * canvas.scale, (py - box.y) * canvas.scale) for px, py in points])
        for points in (arch, [left, end, right])
    )
    width = _STROKE * canvas.scale
    canvas.art("toy/arrow", box, main=canvas.theme.good, width=width, line=line, heads=heads)
