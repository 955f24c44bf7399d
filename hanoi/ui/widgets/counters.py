"""What is spent in sight: a little one's lamp, the moves of a call, and the sandglass."""

from math import sqrt

from hanoi.match.turn import Turn
from hanoi.ui.stage.draw.theme import GOLD
from hanoi.ui.stage.scene import Box, Canvas


def draw_lamp(canvas: Canvas, box: Box, turn: Turn) -> None:
    canvas.tinted("lamp", box.centred(box.h, box.h), canvas.theme.raised if turn.bounced else GOLD)


def draw_sandglass(canvas: Canvas, box: Box, left: float) -> None:
    """`left` is the share of the sand that is still above."""
    side, sand = min(box.w, box.h), {"above": max(0.01, sqrt(left)), "below": max(0.01, 1.0 - left)}
    canvas.art("sandglass", box.centred(side, side), **sand, running=int(0 < left < 1))


def draw_pips(canvas: Canvas, box: Box, moves: int, made: int) -> None:
    """A dot for each move that is allowed, lit until it is made."""
    row = box.centred(min(box.w, 20 * moves), box.h)
    for index, cell in enumerate(row.columns(moves) if row.w > 3 * moves else ()):
        canvas.dot(cell.centre, min(7, cell.w * 0.38), GOLD if index >= made else canvas.theme.line)
