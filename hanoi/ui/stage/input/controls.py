"""Turns Pygame's events into the actions and hotspots of the scene on top."""

import math
from collections.abc import Callable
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
_MOUSE, _TRACKPAD = "mouse", -1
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
        self.switch: Callable[[], None] | None = None  # takes every key, for one switch
        self.presses = 0
        self._grabbed: dict[object, Hotspot] = {}  # by the mouse, and by each finger
        self._held_key: Event | None = None
        self._next_repeat = 0.0

    def let_go(self) -> None:
        """A held key or button belongs to the scene in which it went down."""
        self._grabbed, self._held_key, self._painter.composing = {}, None, ""

    def handle(self, event: Event, now: float) -> None:
        scene, kind = self._stack.top, event.type
        # The system also sends the first finger as a mouse, and may send a trackpad as fingers.
        if getattr(event, "touch", False) or getattr(event, "touch_id", 0) == _TRACKPAD:
            return None
        if kind == pygame.MOUSEMOTION:
            return self._move(_MOUSE, event.pos)
        if kind == pygame.FINGERMOTION:
            return self._move(*self._finger(event))
        if kind == pygame.KEYDOWN:
            self._press(event, now)
        elif kind == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(_MOUSE, event.pos, now)
        elif kind == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release(_MOUSE, event.pos, now)
        elif kind == pygame.FINGERDOWN:
            self._click(*self._finger(event), now)
        elif kind == pygame.FINGERUP:
            self._release(*self._finger(event), now)
            self._painter.pointer = -1, -1  # nothing stays lit under a finger that has gone
        elif kind == pygame.TEXTEDITING:
            self._painter.composing = event.text
        elif kind == pygame.TEXTINPUT and not self.switch:
            self._painter.composing = ""
            scene.on_text(event.text)
        elif kind == pygame.MOUSEWHEEL:
            scene.on_wheel(-event.y)
        elif kind == pygame.DROPFILE:
            scene.on_file(event.file)
        elif kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self.let_go()
            self._ctx.life.touch(focused=False)
            scene.on_focus_lost()
        elif kind == pygame.KEYMAPCHANGED:
            self._ctx.keyboard.layout_changed()
        elif kind in _PICTURE_LOST:
            self._painter.picture_lost()
            if kind == pygame.WINDOWFOCUSGAINED:
                self._ctx.life.touch(focused=True)
                scene.on_focus_gained()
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
        # An input method has the keys until its text is finished.
        if getattr(event, "repeat", False) or self._painter.composing:
            return
        self._ctx.by_mouse = self._ctx.double_click = False
        names, catch = keys.names_of(event), self._stack.top.catch_key
        self._count_press(leftover=self._is_leftover_key(names))
        action: Action | None
        if catch:
            action = Action(_FOCUS, (), partial(catch, names), bool(names))
        elif self.switch and names != ["escape"]:
            action = Action(_FOCUS, (), self.switch, not self._settling)
        else:
            action = self._action_for(names)
        self._held_key = event if action and action.repeats else None
        self._next_repeat = now + _REPEAT_DELAY
        if action and action.enabled:
            action.run()

    def _count_press(self, *, leftover: bool) -> None:
        self.presses += 1
        self._ctx.life.touch(focused=True)
        if not leftover:
            self._ctx.life.skip()

    def _is_leftover_key(self, names: list[str]) -> bool:
        pegs = (*map(self._ctx.keyboard.at, keys.LEFT_HAND + keys.RIGHT_HAND), *"1234")
        return self._settling and any(name in pegs for name in names)

    def _action_for(self, names: list[str]) -> Action | None:
        scene, keyboard = self._stack.top, self._ctx.keyboard
        if self._is_leftover_key(names):
            return None
        navigable = scene.navigable and not scene.projector and bool(names)
        if navigable and (action := self._focus_action(names[0])):
            return action
        keyboard.turn_to(scene.all_actions, typing=scene.typing)
        actions = [action for action in scene.all_actions() if action.enabled]
        fitting = [a for name in names for a in actions if name in keyboard.keys_of(a)]
        action = max(fitting, key=keyboard.is_chosen, default=None)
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

    def _finger(self, event: Event) -> tuple[object, tuple[int, int]]:
        w, h = self._painter.canvas.size
        return (event.touch_id, event.finger_id), (round(event.x * w), round(event.y * h))

    def _click(self, by: object, pixel: tuple[int, int], now: float) -> None:
        self._painter.pointer, self._ctx.by_mouse = pixel, True
        self._count_press(leftover=self._settling)
        self._grabbed.pop(by, None)
        if self._is_leftover(pixel, now):
            return
        self._ctx.double_click = self._repeats(pixel, now, _HASTY_SECONDS)
        self._last_click = _Click(self._stack.top, pixel, now)
        spot = None if self._settling else self._painter.lay_out().hotspot_at(self._point(pixel))
        # A palm on a board must not move the disc that a finger is dragging there.
        if spot and not any(held.drag and held.box == spot.box for held in self._grabbed.values()):
            self._grabbed[by] = spot
            spot.press(self._point(pixel))

    def _release(self, by: object, pixel: tuple[int, int], now: float) -> None:
        grabbed = self._grabbed.pop(by, None)
        if not self._repeats(pixel, now, math.inf):  # a drag is half of no double click
            self._last_click = None
        if grabbed and grabbed.release:
            grabbed.release(self._point(pixel))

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

    def _move(self, by: object, pixel: tuple[int, int]) -> None:
        self._ctx.life.touch()
        before, self._painter.pointer = self._point(self._painter.pointer), pixel
        point, canvas = self._point(pixel), self._painter.canvas
        if (grabbed := self._grabbed.get(by)) and grabbed.drag:
            grabbed.drag(point)
            self._painter.redraw()
        elif canvas.hotspot_at(before) is not canvas.hotspot_at(point):
            self._painter.redraw()

    def _point(self, pixel: tuple[int, int]) -> Point:
        scale = self._painter.canvas.scale
        return pixel[0] / scale, pixel[1] / scale
