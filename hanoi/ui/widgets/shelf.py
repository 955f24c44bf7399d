"""The toy's wooden base, as something for animals and towers to stand on in a row."""

from typing import NamedTuple

from hanoi.ui.stage.scene import Box, Canvas
from hanoi.ui.widgets import toy
from hanoi.ui.widgets.board_shape import BoardShape

_FRONT = 30


class Stand(NamedTuple):
    whole: Box
    above: Box  # whose foot is on the wood
    front: Box  # for a label


def draw_shelf(canvas: Canvas, box: Box, count: int) -> list[Stand]:
    shape = BoardShape(box, 1, count, _FRONT)
    toy.draw_base(canvas, shape)
    fronts = map(shape.letter_box, range(count))
    height = shape.floor + shape.depth * 0.2 - box.y
    return [
        Stand(front._replace(y=box.y, h=box.h), front._replace(y=box.y, h=height), front)
        for front in fronts
    ]
