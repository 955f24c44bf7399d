"""The scenes that are open, the one in use on top."""

from collections.abc import Callable

from hanoi.ui.stage.scene import Scene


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

    def push(self, destination: object) -> None:
        self.scenes.append(self._route(destination))
        self._changed()

    def push_on_first(self, destination: object) -> None:
        """So that leaving it leads to the first scene, not back through those on the way."""
        del self.scenes[1:]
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
