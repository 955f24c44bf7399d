"""The scenery, and other pictures that take longer than a frame, painted on another thread."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Surface

from hanoi.ui.stage.background import Background, Pending
from hanoi.ui.stage.draw import sprites
from hanoi.ui.stage.draw.canvas import Canvas
from hanoi.ui.stage.draw.geometry import Box

_RESIZE_REST = 0.2  # seconds without a new size, before painting for it
_FADE_SECONDS = 0.3
GROUND = 90  # how much further down the art goes, outdoors


class Scenery(NamedTuple):
    place: str = "lake"
    outdoors: bool = False  # the ground, in place of the table


class _Order(NamedTuple):
    scenery: Scenery
    day: bool
    pixels: tuple[int, int]
    area: Box


class Backdrop:
    """Until the right picture is ready, the last one stands in, stretched."""

    def __init__(self, background: Background) -> None:
        self._background = background
        self._wanted: _Order | None = None
        self._painted: _Order | None = None
        self._picture: Surface | None = None
        self._shown: Surface | None = None
        self._pending: Pending[tuple[_Order, Surface]] | None = None
        self._rest = self._fading = 0.0

    @property
    def settled(self) -> bool:
        """Whether the right picture shows, at full strength."""
        return self._painted == self._wanted and self._fading <= 0

    def update(self, seconds: float, *, still: bool) -> bool:
        """Returns whether the picture changed."""
        changed = self._fading > 0
        self._fading, self._rest = self._fading - seconds, self._rest - seconds
        if self._pending and self._pending.value:
            order, picture = self._pending.value
            fades = self._picture is None and not still
            self._painted, self._picture, self._pending = order, picture.convert(), None
            self._shown, self._fading, changed = None, _FADE_SECONDS * fades, True
        self._order_if_due()
        return changed

    def draw(self, canvas: Canvas, area: Box, scenery: Scenery) -> None:
        place = canvas.pixels(area)
        wanted = _Order(scenery, canvas.theme.pale, place[2:], area)
        if wanted != self._wanted:
            resized = self._wanted is not None and self._wanted.pixels != wanted.pixels
            self._wanted, self._shown, self._rest = wanted, None, _RESIZE_REST * resized
            self._order_if_due()
        if self._picture is None or (self._painted and self._painted.day != wanted.day):
            return  # this theme's text would not read on the other's picture
        if self._shown is None:
            fits = self._picture.get_size() == wanted.pixels
            self._shown = (
                self._picture if fits else pygame.transform.scale(self._picture, place[2:])
            )
        shown = self._shown
        if self._fading > 0:
            shown = shown.subsurface(shown.get_rect())
            shown.set_alpha(round(254 * (1 - self._fading / _FADE_SECONDS)))
        canvas.patches.append((place, shown))

    def _order_if_due(self) -> None:
        if self._wanted and self._wanted != self._painted and not self._pending and self._rest <= 0:
            self._pending = self._background.later(partial(_paint, self._wanted))


def _paint(order: _Order) -> tuple[_Order, Surface]:
    (place, outdoors), (_, _, w, h) = order.scenery, order.area
    view = {"left": -w / 2, "right": w / 2, "top": GROUND * outdoors - h, "width": w, "height": h}
    layers = {"outdoors": "none", "table": "none", "outdoors" if outdoors else "table": "inline"}
    return order, sprites.render(f"places/{place}", *order.pixels, day=order.day, **view, **layers)


class SlowSprite:
    """Until it is painted for a new size or theme, the last picture of its subject stands in."""

    def __init__(self, background: Background) -> None:
        self._background = background
        self._ordered: object = None
        self._pending: Pending[tuple[object, Surface]] | None = None
        self._painted: tuple[object, Surface] | None = None

    def draw(
        self, canvas: Canvas, box: Box, paint: Callable[[int, int], Surface], subject: object = None
    ) -> None:
        """`paint` gets the size in pixels, and must not touch the canvas."""
        place = canvas.pixels(box)
        size = place[2:]
        if self._pending and self._pending.value:
            self._painted, self._pending = self._pending.value, None
        # One order at a time, or dragging the window's edge would queue hundreds.
        if not self._pending and self._ordered != (wanted := (subject, size, canvas.theme)):
            self._ordered = wanted
            self._pending = self._background.later(lambda: (subject, paint(*size).convert_alpha()))
        if self._painted and self._painted[0] == subject:
            if self._painted[1].get_size() != size:
                self._painted = subject, pygame.transform.scale(self._painted[1], size)
            canvas.patches.append((place, self._painted[1]))
