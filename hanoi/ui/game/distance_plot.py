"""A plot of the distance home over a turn, with the wasteful moves marked."""

from pygame import Surface

from hanoi.solver.review import Review
from hanoi.text.translator import Translator
from hanoi.ui.stage import sprites
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.geometry import Box, Point
from hanoi.ui.stage.theme import HAIR
from hanoi.ui.widgets.playback import Playback

_PAD = 6
_MOST_POINTS = 1500


def draw(canvas: Canvas, box: Box, review: Review, playback: Playback, tr: Translator) -> None:
    theme, distances = canvas.theme, review.distances
    legend, area = box.cut_top(22, HAIR)
    title, shortest = legend.cut_left(legend.w * 0.62)
    still = tr("review.distance", n=distances[playback.position])
    canvas.text(still, title, 15, theme.accent, bold=True)
    canvas.text(f"━ {tr('review.shortest')}", shortest, 14, theme.good, align="right")
    frame, minimum = area.inset(_PAD), distances[0]
    width = max(len(distances) - 1, 1)

    def point(within: Box, move: int, distance: int) -> Point:
        return within.x + within.w * move / width, within.bottom - within.h * distance / minimum

    def paint(w: int, h: int) -> Surface:
        scale, inner = canvas.scale, Box(0, 0, w, h).inset(_PAD * canvas.scale)
        reach = min(minimum, width)
        ideal = [point(inner, 0, minimum), point(inner, reach, minimum - reach)]
        picture = sprites.strokes(w, h, [ideal], 2 * scale, theme.good)
        moves = [*range(0, len(distances), 1 + len(distances) // _MOST_POINTS), len(distances) - 1]
        played = [point(inner, move, distances[move]) for move in moves]
        picture.blit(sprites.strokes(w, h, [played], 2.5 * scale, theme.accent), (0, 0))
        radius = max(1, round((4.5 if width < 200 else 2.5) * scale))
        mark = sprites.circle(radius, theme.bad)
        for waste in review.wasted:
            x, y = point(inner, waste.number, distances[waste.number])
            picture.blit(mark, (round(x) - radius, round(y) - radius))
        return picture

    canvas.fill(Box(frame.x, frame.bottom, frame.w, 1), theme.line)
    x, y = point(frame, playback.position, distances[playback.position])
    canvas.fill(Box(x - 0.5, frame.y, 1, frame.h), theme.muted)
    # The track is hashed by identity, and the key keeps it alive while the picture is cached.
    canvas.sprite(area, ("distance", playback.track), paint)
    canvas.dot((x, y), 5, theme.text)
    canvas.hotspots.append(playback.seeking_spot(area, frame))
