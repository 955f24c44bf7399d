"""The title's picture: the toy in mid-move, under lanterns."""

from hanoi.rules.towers import towers_from
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.theme import palette
from hanoi.ui.widgets import toy
from hanoi.ui.widgets.board import Board

# How far across, how tall, and the colour of each lantern.
_LANTERNS = ((0.26, 130, 2), (0.66, 180, 9), (0.88, 112, 11))


def draw_title_toy(canvas: Canvas, box: Box, ceiling: float) -> None:
    for across, height, colour in _LANTERNS:
        place = Box(box.x + box.w * across - height / 3, ceiling - 14, height / 1.5, height)
        canvas.tinted("lantern-hanging", place, palette(colour))
    table = Box(box.x, box.bottom - 336, box.w, 296)
    board = Board(towers_from("AAABB"), held="A")
    board.labels = ()
    board.carry(1.72)
    shape = board.draw(canvas, table)
    start, end = shape.peg_x(0), shape.disc_box(3, (1.72, 0)).x
    trail = Box(start, shape.tip - 62, end - start - 8, 40)
    toy.draw_arc(canvas, trail, canvas.theme.muted, 3, heads=(False, False), dotted=True)
