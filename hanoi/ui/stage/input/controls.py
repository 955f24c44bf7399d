"""Turns Pygame's events into the actions and hotspots of the scene on top."""

import math
from functools import partial
from typing import NamedTuple

import pygame
from pygame.event import Event

from hanoi.ui.stage.context import Context
from hanoi.ui.stage.draw.canvas import Hotspot
from hanoi.ui.stage.draw.geometry import Point
from hanoi.ui.stage.draw.painter import Painter
from hanoi.ui.stage.input import keys
from hanoi.ui.stage.input.actions import Action
from hanoi.ui.stage.input.focus import MOVING_KEYS, Target, next_target
from hanoi.ui.stage.scene import SceneStack

_REPEAT_DELAY, _REPEAT_INTERVAL = 0.4, 0.06
_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_PIXELS = 0.5, 8
_HASTY_SECONDS = 0.35  # shorter, since a quick player does click one peg twice
_FOCUS = "focus"  # an action that no list of keys shows
_PICTURE_LOST = {
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWRESTORED,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWSIZECHANGED,
    pygame.VIDEOEXPOSE,
    pygame.VIDEORESIZE,
}


class _Click(NamedTuple):
    scene: object
    pixel: tuple[int, int]
    time: float


class Controls:
    def __init__(self, stack: SceneStack, painter: Painter, ctx: Context) -> None:
        self._stack, self._painter, self._ctx = stack, painter, ctx
        self._last_click: _Click | None = None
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
            self._click(event.pos, now)
        elif kind == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            grabbed, self._grabbed = self._grabbed, None
            if not self._repeats(event.pos, now, math.inf):  # a drag is half of no double click
                self._last_click = None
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
            self._ctx.keyboard.layout_changed()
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
        self._ctx.by_mouse = self._ctx.double_click = False
        action = self._action_for(keys.names_of(event))
        self._held_key = event if action and action.repeats else None
        self._next_repeat = now + _REPEAT_DELAY
        if action:
            action.run()

    def _action_for(self, names: list[str]) -> Action | None:
        if self._settling and any(name in keys.LEFT_HAND + keys.RIGHT_HAND for name in names):
            return None
        scene = self._stack.top
        navigable = scene.navigable and not scene.projector and bool(names)
        if navigable and (action := self._focus_action(names[0])):
            return action
        actions = [action for action in scene.all_actions() if action.enabled]
        action = next((action for name in names for action in actions if name in action.keys), None)
        if action is None and navigable and names[0] in MOVING_KEYS:
            return Action(_FOCUS, (), partial(self._move_focus, names[0]), repeats=True)
        return action

    def _focus_action(self, key: str) -> Action | None:
        """What the key does to the target in focus, which comes before the scene's own keys."""
        scene = self._stack.top
        activates = key == "enter" or (key == "space" and not scene.typing)
        if not (scene.focus and (activates or key in ("left", "right"))):
            return None
        target = self._focused()
        if target and target.run and activates:
            return Action(_FOCUS, (), target.run)
        if target and target.adjust and not activates:
            step = 1 if key == "right" else -1
            return Action(_FOCUS, (), partial(target.adjust, step), repeats=True)
        return None

    def _focused(self) -> Target | None:
        targets = self._painter.lay_out().targets
        return next((target for target in targets if target.name == self._stack.top.focus), None)

    def _move_focus(self, key: str) -> None:
        if targets := self._painter.lay_out().targets:
            current = self._focused()
            self._stack.top.focus = (
                next_target(targets, current, key) if current else targets[0]
            ).name

    @property
    def _settling(self) -> bool:
        return self._stack.top.age < self._stack.top.settle_seconds

    def _click(self, pixel: tuple[int, int], now: float) -> None:
        self._painter.pointer, self._ctx.by_mouse = pixel, True
        if self._is_leftover(pixel, now):
            return
        self._ctx.double_click = self._repeats(pixel, now, _HASTY_SECONDS)
        self._last_click = _Click(self._stack.top, pixel, now)
        canvas = self._painter.lay_out()
        self._grabbed = None if self._settling else canvas.hotspot_at(self._point(pixel))
        if self._grabbed:
            self._grabbed.press(self._point(pixel))

    def _is_leftover(self, pixel: tuple[int, int], now: float) -> bool:
        """The second half of a double click whose first half changed the scene."""
        changed = self._last_click is not None and self._last_click.scene is not self._stack.top
        return changed and self._repeats(pixel, now, _DOUBLE_CLICK_SECONDS)

    def _repeats(self, pixel: tuple[int, int], now: float, seconds: float) -> bool:
        last = self._last_click
        return (
            last is not None
            and now - last.time < seconds
            and math.dist(last.pixel, pixel) < _DOUBLE_CLICK_PIXELS
        )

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
