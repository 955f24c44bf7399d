"""Turns Pygame's events into the actions and hotspots of the scene on top."""

import pygame
from pygame.event import Event

from hanoi.ui.stage import keys
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Hotspot
from hanoi.ui.stage.geometry import Point
from hanoi.ui.stage.painter import Painter
from hanoi.ui.stage.stack import SceneStack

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
    def __init__(self, stack: SceneStack, painter: Painter, keyboard: keys.Keyboard) -> None:
        self._stack, self._painter, self._keyboard = stack, painter, keyboard
        self._grabbed: Hotspot | None = None
        self._held_key: Event | None = None
        self._next_repeat = 0.0

    def let_go(self) -> None:
        """A held key or button belongs to the scene in which it went down."""
        self._grabbed = self._held_key = None

    def handle(self, event: Event, now: float) -> None:
        scene, kind = self._stack.top, event.type
        if kind == pygame.MOUSEMOTION:
            return self._move(event.pos)
        if kind == pygame.KEYDOWN:
            self._press(event, now)
        elif kind == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(event.pos)
        elif kind == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            grabbed, self._grabbed = self._grabbed, None
            if grabbed and grabbed.release:
                grabbed.release(self._point(event.pos))
        elif kind == pygame.TEXTINPUT:
            scene.on_text(event.text)
        elif kind == pygame.MOUSEWHEEL:
            scene.on_wheel(-event.y)
        elif kind == pygame.DROPFILE:
            scene.on_file(event.file)
        elif kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            scene.on_focus_lost()
        elif kind == pygame.KEYMAPCHANGED:
            self._keyboard.layout_changed()
        elif kind in _PICTURE_LOST:
            self._painter.picture_lost()
        elif kind == pygame.QUIT:
            self._stack.running = False
        else:
            return None
        return self._painter.redraw()

    def repeat(self, now: float) -> None:
        """The system's own repeats are dropped, so that only actions that ask for it repeat."""
        event = self._held_key
        if event and not pygame.key.get_pressed()[event.key]:
            self._held_key = None
        elif event and now >= self._next_repeat:
            self._press(event, now)
            self._next_repeat = now + _REPEAT_INTERVAL
            self._painter.redraw()

    def _press(self, event: Event, now: float) -> None:
        if getattr(event, "repeat", False):
            return
        action = self._action_for(keys.names_of(event))
        self._held_key = event if action and action.repeats else None
        self._next_repeat = now + _REPEAT_DELAY
        if action:
            action.run()

    def _action_for(self, names: list[str]) -> Action | None:
        if self._settling and any(name in keys.PLACE_KEYS for name in names):
            return None
        actions = [action for action in self._stack.top.all_actions() if action.enabled]
        return next((action for name in names for action in actions if name in action.keys), None)

    @property
    def _settling(self) -> bool:
        return self._stack.top.age < self._stack.top.settle_seconds

    def _click(self, pixel: tuple[int, int]) -> None:
        self._painter.pointer = pixel
        canvas = self._painter.lay_out()
        self._grabbed = None if self._settling else canvas.hotspot_at(self._point(pixel))
        if self._grabbed:
            self._grabbed.press(self._point(pixel))

    def _move(self, pixel: tuple[int, int]) -> None:
        before, self._painter.pointer = self._point(self._painter.pointer), pixel
        point, canvas = self._point(pixel), self._painter.canvas
        if self._grabbed and self._grabbed.drag:
            self._grabbed.drag(point)
            self._painter.redraw()
        elif canvas.hotspot_at(before) is not canvas.hotspot_at(point):
            self._painter.redraw()

    def _point(self, pixel: tuple[int, int]) -> Point:
        scale = self._painter.canvas.scale
        return pixel[0] / scale, pixel[1] / scale
