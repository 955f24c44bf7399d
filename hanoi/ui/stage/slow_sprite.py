"""A picture that takes longer than a frame to paint, so another thread does that."""

from collections.abc import Callable

import pygame
from pygame import Surface

from hanoi.ui.stage.background import Background, Pending
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.geometry import Box


class SlowSprite:
    """Of one subject. Until it is painted for a new size or theme, the last picture stands in."""

    def __init__(self, background: Background) -> None:
        self._background = background
        self._ordered: object = None
        self._pending: Pending[Surface] | None = None
        self._picture: Surface | None = None

    def draw(self, canvas: Canvas, box: Box, paint: Callable[[int, int], Surface]) -> None:
        """`paint` gets the size in pixels, and must not touch the canvas."""
        place = canvas.pixels(box)
        size = place[2:]
        if self._pending and self._pending.value:
            self._picture, self._pending = self._pending.value, None
        # One order at a time, or dragging the window's edge would queue hundreds.
        if not self._pending and self._ordered != (wanted := (size, canvas.theme)):
            self._ordered, self._pending = wanted, self._background.later(lambda: paint(*size))
        if self._picture:
            if self._picture.get_size() != size:
                self._picture = pygame.transform.scale(self._picture, size)
            canvas.patches.append((place, self._picture))
