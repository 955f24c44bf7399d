"""What the screens after a turn share: a moment of their own, safe from stray keys."""

from hanoi.ui.app import App
from hanoi.ui.canvas import Canvas
from hanoi.ui.geometry import Box
from hanoi.ui.scene import Scene
from hanoi.ui.sound import TUNES
from hanoi.ui.widgets import confetti


class CelebrationScene(Scene):
    settle_seconds = 0.5

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._cheered_at: float | None = None

    def cheer(self) -> None:
        if self._cheered_at is None:
            self._cheered_at = self.age
            self.app.speaker.play(TUNES["triumph"])

    def update(self, seconds: float) -> bool:
        return self._cheering(self.age - seconds)

    def draw_confetti(self, canvas: Canvas, area: Box) -> None:
        if self._cheered_at is not None and self._cheering(self.age) and not self.covered:
            confetti.draw_confetti(canvas, area, self.age - self._cheered_at)

    def _cheering(self, age: float) -> bool:
        if self._cheered_at is None or self.app.settings.reduced_motion:
            return False
        return age - self._cheered_at < confetti.SECONDS
