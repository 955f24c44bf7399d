"""What is spent in sight: spare moves as tokens, free hints as lamps, and the sandglass."""

from math import sqrt

from hanoi.match.turn import Turn
from hanoi.ui.stage.draw.theme import GOLD, TIGHT, palette
from hanoi.ui.stage.scene import Box, Canvas

_TOKEN = palette(3)
_MOST_TOKENS = 6


def draw_tokens(canvas: Canvas, box: Box, spare: int, spent: int = 0) -> None:
    """From the left of the box. More than a few are one token and their count."""
    side, left = box.h, spare - max(0, min(spent, spare))
    if spare > _MOST_TOKENS:
        token, count = box.cut_left(side, TIGHT)
        canvas.tinted("token", token, _TOKEN if left else canvas.theme.raised)
        canvas.text(f"× {left}", count, side * 0.8, bold=True)
        return
    step = min(side, (box.w - side) / max(1, spare - 1))
    for index in reversed(range(spare)):
        token = Box(box.x + step * index, box.y, side, side)
        canvas.tinted("token", token, _TOKEN if index < left else canvas.theme.raised)


def draw_lamps(canvas: Canvas, box: Box, turn: Turn) -> None:
    for index in range(turn.lamps or 0):
        lamp = Box(box.x + box.h * 0.85 * index, box.y, box.h, box.h)
        lit = index < (turn.lamps or 0) - turn.hints
        canvas.tinted("lamp", lamp, GOLD if lit else canvas.theme.raised)


def draw_sandglass(canvas: Canvas, box: Box, left: float) -> None:
    """`left` is the share of the sand that is still above."""
    side, sand = min(box.w, box.h), {"above": max(0.01, sqrt(left)), "below": max(0.01, 1.0 - left)}
    canvas.art("sandglass", box.centred(side, side), **sand, running=int(0 < left < 1))


def draw_pips(canvas: Canvas, box: Box, moves: int, made: int) -> None:
    """A dot for each move that is allowed, lit until it is made."""
    row = box.centred(min(box.w, 20 * moves), box.h)
    for index, cell in enumerate(row.columns(moves) if row.w > 3 * moves else ()):
        canvas.dot(cell.centre, min(7, cell.w * 0.38), GOLD if index >= made else canvas.theme.line)
