"""A plot of the moves still needed over a turn, with the costly decisions marked."""

from functools import partial

from pygame import Surface

from hanoi.solver.review import Review
from hanoi.text.translator import Translator
from hanoi.ui.stage import sprites
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.geometry import Box, Point
from hanoi.ui.stage.slow_sprite import SlowSprite
from hanoi.ui.stage.theme import HAIR, SMALL, TIGHT, Theme
from hanoi.ui.widgets.playback import Playback

_LABEL, _LABEL_HEIGHT = 13, 18
_MOST_POINTS = 400


def draw(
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
