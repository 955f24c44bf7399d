"""Stars that arrive one by one, each with a higher note."""

from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box
from hanoi.ui.widgets.cards import draw_stars
from hanoi.ui.widgets.motion import pop

_SECONDS_A_STAR = 0.32
_NOTES = (3, 7, 10)


class StarShow:
    def __init__(self, ctx: Context, stars: int, delay: float = 0) -> None:
        self._ctx, self._stars = ctx, stars
        self._progress = -delay / _SECONDS_A_STAR  # in stars
        if ctx.settings.reduced_motion:
            self._progress = stars
            ctx.speaker.play((_NOTES[: max(stars, 1)], 0.3))

    @property
    def begun(self) -> bool:
        return self._progress >= 0

    @property
    def done(self) -> bool:
        return self._progress >= self._stars

    def update(self, seconds: float) -> bool:
        if self.done:
            return False
        shown = self._shown
        self._progress += seconds / _SECONDS_A_STAR
        if self._shown > shown:
            self._ctx.speaker.play(((_NOTES[self._shown - 1],), 0.3))
        return True

    def draw(self, canvas: Canvas, box: Box) -> None:
        draw_stars(canvas, box, self._shown, 1 if self.done else pop(self._progress % 1))

    @property
    def _shown(self) -> int:
        return min(self._stars, int(self._progress) + 1) if self.begun else 0
