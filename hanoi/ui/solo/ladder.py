"""The ladder on the map: the rungs round the player's, and who stands on them."""

from collections.abc import Mapping

from hanoi.match.journey import Progress
from hanoi.match.players import Who
from hanoi.ui.stage.draw.geometry import around, clamp
from hanoi.ui.stage.draw.theme import CREAM, GOLD, INK, SNUG, TIGHT, Size
from hanoi.ui.stage.scene import Box, Canvas, Context
from hanoi.ui.widgets.faces import draw_face

_PITCH, _RAIL = 50, 11
_WOOD, _RUNG = (184, 116, 60), (240, 196, 136)
_BELOW = 2  # the rungs shown under the player's


def draw_ladder(
    ctx: Context, canvas: Canvas, box: Box, own: Progress, others: Mapping[Who, Progress]
) -> None:
    """Someone beyond the rungs in sight is at that end, with their number."""
    first = max(1, own.rung - _BELOW)
    rungs = range(first, first + int(box.h / _PITCH))

    def height(rung: int) -> float:
        return box.bottom - _PITCH * (clamp(rung, rungs[0], rungs[-1]) - first + 0.5)

    canvas.art("toy/glow", around((box.centre[0], box.bottom), 170, 30), main=INK)
    for rung in rungs:
        centre, reached = (box.centre[0], height(rung)), own.on_ladder and rung <= own.rung
        canvas.panel(around(centre, box.w - _RAIL, 10), GOLD if reached else _RUNG, 3)
        canvas.panel(plate := around(centre, 40, 22), GOLD if reached else CREAM, 8)
        canvas.text(str(rung), plate, Size.BODY, INK, bold=True, align="centre")
    for cut in (box.cut_left, box.cut_right):
        rail = cut(_RAIL)[0]
        canvas.panel(rail._replace(y=rail.y - _RAIL, h=rail.h + _RAIL), _WOOD, 5)
    taken: dict[float, float] = {}
    for who, theirs in others.items():
        if theirs.on_ladder:
            y = height(theirs.rung)
            pill = Box(taken.get(y, box.right + TIGHT), y - 15, 62, 30)
            taken[y] = pill.right + TIGHT
            canvas.panel(pill, canvas.theme.panel, 15)
            face, number = pill.inset(TIGHT, 0).cut_left(26)
            draw_face(ctx, canvas, face, who)
            canvas.text(str(theirs.rung), number, Size.BODY, bold=True, align="centre")
    if own.on_ladder and ctx.people.chosen:
        place = around((box.x - SNUG, height(own.rung) - SNUG), 52, 52)
        canvas.art("ring", place, main=GOLD, ground=canvas.theme.panel, edge=6)
        draw_face(ctx, canvas, place.inset(SNUG), ctx.people.chosen)
