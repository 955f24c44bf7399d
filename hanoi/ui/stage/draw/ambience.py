"""The quiet motions of each place, between the backdrop and the scene."""

from hanoi.ui.stage.draw.backdrop import Scenery
from hanoi.ui.stage.draw.canvas import Canvas
from hanoi.ui.stage.draw.geometry import Box


def draw(canvas: Canvas, area: Box, scenery: Scenery, seconds: float) -> None:
    """The same `seconds` always gives the same picture."""
