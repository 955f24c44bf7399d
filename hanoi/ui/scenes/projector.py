"""A scene for the classroom: large text, and safe under any button of a clicker."""

from hanoi.ui.canvas import Canvas, Hotspot
from hanoi.ui.geometry import Box
from hanoi.ui.scene import Action, Scene
from hanoi.ui.scenes.question import DISMISS_KEYS, confirm
from hanoi.ui.scenes.watch import WatchScene


class BlankScene(Scene):
    """A black screen, so that the class looks at the teacher."""

    projector = True

    def actions(self) -> list[Action]:
        keys = (".", "b", "space", "enter", "left", "right", *DISMISS_KEYS)
        return [Action("close", keys, self.back)]

    def draw(self, canvas: Canvas, area: Box) -> None:
        canvas.fill(area, (0, 0, 0))
        canvas.hotspots.append(Hotspot(area, lambda _: self.back()))


class ProjectorScene(WatchScene):
    projector = True

    def actions(self) -> list[Action]:
        return [
            *super().actions(),
            Action("blank", (".", "b"), lambda: self.app.push(BlankScene(self.app))),
            Action("theme", ("t",), self.app.switch_theme),
        ]

    def back(self) -> None:
        """A clicker's play button sends F5 and Esc in turn, so Esc alone never leaves."""
        if self.playback.playing:
            self.playback.playing = False
        else:
            confirm(self.app, "leave_demo", "leave", self.app.pop)
