"""Turns Pygame's events into the actions and hotspots of the scene on top."""

from typing import TYPE_CHECKING

import pygame
from pygame.event import Event

from hanoi.ui import keys
from hanoi.ui.canvas import Hotspot
from hanoi.ui.geometry import Point
from hanoi.ui.scene import Action

if TYPE_CHECKING:
    from hanoi.ui.app import App

_REPEAT_DELAY, _REPEAT_INTERVAL = 0.4, 0.06
_PICTURE_LOST = {
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWRESTORED,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWSIZECHANGED,
    pygame.VIDEOEXPOSE,
    pygame.VIDEORESIZE,
}


class Controls:
    def __init__(self, app: "App") -> None:
        self.pointer = (-1, -1)  # in pixels
        self._app = app
        self._grabbed: Hotspot | None = None
        self._held_key: Event | None = None
        self._next_repeat = 0.0

    def let_go(self) -> None:
        """A held key or button belongs to the scene in which it went down."""
        self._grabbed = self._held_key = None

    def handle(self, event: Event) -> None:
        app, kind = self._app, event.type
        if kind == pygame.MOUSEMOTION:
            return self._move(event.pos)
        if kind == pygame.KEYDOWN:
            self._press(event)
        elif kind == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(event.pos)
        elif kind == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            grabbed, self._grabbed = self._grabbed, None
            if grabbed and grabbed.release:
                grabbed.release(self._point(event.pos))
        elif kind == pygame.TEXTINPUT:
            app.scene.on_text(event.text)
        elif kind == pygame.MOUSEWHEEL:
            app.scene.on_wheel(-event.y)
        elif kind == pygame.DROPFILE:
            app.scene.on_file(event.file)
        elif kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            app.scene.on_focus_lost()
        elif kind == pygame.KEYMAPCHANGED:
            app.forget_keyboard()
        elif kind in _PICTURE_LOST:
            app.window.repaint_next()
        elif kind == pygame.QUIT:
            app.running = False
        else:
            return None
        return app.redraw()

    def repeat(self) -> None:
        """The system's own repeats are dropped, so that only actions that ask for it repeat."""
        event = self._held_key
        if event and not pygame.key.get_pressed()[event.key]:
            self._held_key = None
        elif event and self._app.now >= self._next_repeat:
            self._press(event)
            self._next_repeat = self._app.now + _REPEAT_INTERVAL
            self._app.redraw()

    def _press(self, event: Event) -> None:
        if getattr(event, "repeat", False):
            return
        action = self._action_for(keys.names_of(event))
        self._held_key = event if action and action.repeats else None
        self._next_repeat = self._app.now + _REPEAT_DELAY
        if action:
            action.run()

    def _action_for(self, names: list[str]) -> Action | None:
        if self._settling and any(name in keys.PEG_KEYS.values() for name in names):
            return None
        actions = [action for action in self._app.actions_of(self._app.scene) if action.enabled]
        return next((action for name in names for action in actions if name in action.keys), None)

    @property
    def _settling(self) -> bool:
        return self._app.scene.age < self._app.scene.settle_seconds

    def _click(self, pixel: tuple[int, int]) -> None:
        self.pointer = pixel
        canvas = self._app.lay_out()
        self._grabbed = None if self._settling else canvas.hotspot_at(self._point(pixel))
        if self._grabbed:
            self._grabbed.press(self._point(pixel))

    def _move(self, pixel: tuple[int, int]) -> None:
        before, self.pointer = self._point(self.pointer), pixel
        point, canvas = self._point(pixel), self._app.canvas
        if self._grabbed and self._grabbed.drag:
            self._grabbed.drag(point)
            self._app.redraw()
        elif canvas.hotspot_at(before) is not canvas.hotspot_at(point):
            self._app.redraw()

    def _point(self, pixel: tuple[int, int]) -> Point:
        scale = self._app.canvas.scale
        return pixel[0] / scale, pixel[1] / scale
