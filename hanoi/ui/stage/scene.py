"""A screen, the types that one is written with, and the stack of those that are open."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from hanoi.storage.stores import Room
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.draw.backdrop import Scenery
from hanoi.ui.stage.draw.canvas import Canvas
from hanoi.ui.stage.draw.geometry import Box
from hanoi.ui.stage.input.actions import Action, KeyList

__all__ = ["SETTLE_SECONDS", "Action", "Box", "Canvas", "Context", "Scene", "SceneStack"]

SETTLE_SECONDS = 0.5
# A Mac takes F11 for Show Desktop, and the first key is the one that is shown.
_FULLSCREEN_KEYS = ("ctrl+f", "f11") if sys.platform == "darwin" else ("f11", "ctrl+f")


class Scene(ABC):
    scenery: Scenery | None = None  # without its own, that of the scene beneath
    room: Room | None = None  # the class that it, and every scene above it, is about
    plain = False  # a ground with no scenery, for work
    overlay = False  # the scene beneath shows through
    typing = False  # letters are text, not commands
    projector = False  # a plain ground, and no text smaller than the back row can read
    keeps_awake = False  # watched with no key pressed, so the computer must not sleep
    navigable = True  # arrows that no action takes move the focus
    settle_seconds = 0.0  # for this long, place keys and clicks are leftovers of the last move

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.tr = ctx.tr
        self.age = 0.0
        self.covered = False  # by another scene
        self.shown = False  # at least once
        self.focus: str | None = None  # the name of a target
        self.catch_key: Callable[[list[str]], object] | None = None  # in place of every action
        self.on_wheel: Callable[[int], object] = lambda rows: None

    @abstractmethod
    def actions(self) -> list[Action]:
        """Where two enabled actions share a key, the first has it."""

    @abstractmethod
    def draw(self, canvas: Canvas, area: Box) -> None:
        """Changes nothing but the canvas."""

    @property
    def urgent(self) -> bool:
        """Whether keys are looked for on every frame, however long ago the last one was."""
        return False

    def all_actions(self) -> list[Action]:
        """Of this scene, then of every scene."""
        ctx, mute_keys = self.ctx, ("ctrl+m",) if self.typing else ("m",)
        return [
            *self.actions(),
            Action(
                "keys",
                ("f1", "ctrl+k") if self.typing else ("f1", "?"),
                partial(ctx.go, KeyList(self.all_actions, self.typing)),
            ),
            Action("fullscreen", _FULLSCREEN_KEYS, ctx.display.toggle_fullscreen),
            Action("unmute" if ctx.settings.muted else "mute", mute_keys, ctx.switch_sound),
            *[Action("read_screen", ("ctrl+d",), ctx.read_again)] * ctx.speech,
            Action("back", ("escape",), self.back),
        ]

    def actions_by_name(self) -> dict[str, Action]:
        """Where two share a name, the first has it."""
        return {action.name: action for action in reversed(self.all_actions())}

    def pick(self, *names: str) -> list[Action]:
        """Those of the named actions that exist, for buttons."""
        table = self.actions_by_name()
        return [table[name] for name in names if name in table]

    def back(self) -> None:
        self.ctx.back()

    def update(self, seconds: float) -> bool:
        """Let time pass, on the top scene only. Returns whether the picture changed."""
        return False

    def prepare(self) -> None:
        """Before each drawing: start the animations that the latest changes call for."""
        return

    def on_text(self, text: str) -> None:
        return

    def on_file(self, path: str) -> None:
        return

    def on_focus_gained(self) -> None:
        return

    def on_focus_lost(self) -> None:
        return


class SceneStack:
    """`route` turns a destination into a scene."""

    def __init__(self, route: Callable[[object], Scene], on_change: Callable[[], None]) -> None:
        self.scenes: list[Scene] = []
        self.running = True
        self._route, self._on_change = route, on_change

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def base(self) -> Scene:
        """The scene that fills the window, beneath any overlays."""
        return next(scene for scene in reversed(self.scenes) if not scene.overlay)

    @property
    def shown_scenery(self) -> Scenery | None:
        if self.base.projector or self.base.plain:
            return None
        return next(filter(None, (scene.scenery for scene in reversed(self.scenes))), Scenery())

    @property
    def room(self) -> Room | None:
        return next((scene.room for scene in reversed(self.scenes) if scene.room), None)

    def push(self, destination: object) -> None:
        self.scenes.append(self._route(destination))
        self._changed()

    def push_on_first(self, destination: object) -> None:
        """So that leaving it leads to the first scene, or a room's, past those on the way."""
        first = max((place for place, scene in enumerate(self.scenes) if scene.room), default=0)
        del self.scenes[first + 1 :]
        self.push(destination)

    def replace(self, destination: object) -> None:
        self.scenes[-1] = self._route(destination)
        self._changed()

    def pop(self) -> None:
        """Leaving the first scene leaves the program."""
        if len(self.scenes) == 1:
            self.running = False
        else:
            self.scenes.pop()
            self._changed()

    def _changed(self) -> None:
        for scene in self.scenes:
            scene.covered = scene is not self.top
        self._on_change()
