"""A screen, and the table of actions that feeds its keys, its buttons and F1."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from hanoi.ui.canvas import Canvas
from hanoi.ui.geometry import Box

if TYPE_CHECKING:
    from hanoi.ui.app import App


class Action(NamedTuple):
    """Its label is `action.<name>`, unless it brings its own."""

    name: str
    keys: tuple[str, ...]
    run: Callable[[], object]
    enabled: bool = True
    label: str | None = None
    repeats: bool = False  # while its key is held down


class Scene(ABC):
    overlay = False  # the scene beneath shows through
    typing = False  # letters are text, not commands
    projector = False  # no text smaller than the back row can read
    urgent = False  # keys are looked for on every frame
    settle_seconds = 0.0  # for this long, peg keys and clicks are leftovers of the last move

    def __init__(self, app: "App") -> None:
        self.app = app
        self.tr = app.tr
        self.age = 0.0

    @abstractmethod
    def actions(self) -> list[Action]:
        """Where two enabled actions share a key, the first has it."""

    @abstractmethod
    def draw(self, canvas: Canvas, area: Box) -> None:
        """Changes nothing but the canvas."""

    def actions_by_name(self) -> dict[str, Action]:
        """Of this scene and of every scene. Where two share a name, the first has it."""
        return {action.name: action for action in reversed(self.app.actions_of(self))}

    def pick(self, *names: str) -> list[Action]:
        """Those of the named actions that exist, for buttons."""
        table = self.actions_by_name()
        return [table[name] for name in names if name in table]

    @property
    def covered(self) -> bool:
        return self.app.scene is not self

    def back(self) -> None:
        self.app.pop()

    def update(self, seconds: float) -> bool:
        """Let time pass, on the top scene only. Returns whether the picture changed."""
        return False

    def prepare(self) -> None:
        """Before each drawing: start the animations that the latest changes call for."""
        return

    def on_text(self, text: str) -> None:
        return

    def on_wheel(self, rows: int) -> None:
        return

    def on_file(self, path: str) -> None:
        return

    def on_focus_lost(self) -> None:
        return
