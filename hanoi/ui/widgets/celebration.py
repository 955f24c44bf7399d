"""The clock of a celebration, and stars that land one by one."""

from hanoi.ui.stage.life import What
from hanoi.ui.stage.scene import Box, Canvas, Context
from hanoi.ui.widgets.cards import draw_stars
from hanoi.ui.widgets.motion import pop

_SECONDS_A_STAR = 0.36

Beat = tuple[float, What, int]  # when it is due, what happens, and to which disc or star


class Show:
    """It tells each beat when it is due. A key, or reduced motion, takes it to its end."""

    def __init__(self, ctx: Context, seconds: float, *beats: Beat) -> None:
        self._life, self._seconds, self._beats = ctx.life, seconds, list(beats)
        self._age, self._skips = 0.0, ctx.life.skips

    @property
    def age(self) -> float:
        return self._seconds if self._life.still or self._skipped else self._age

    @property
    def done(self) -> bool:
        return self.age >= self._seconds

    def update(self, seconds: float) -> bool:
        moving, self._age = not self.done, min(self._age + seconds, self._seconds)
        due = [beat for beat in self._beats if beat[0] <= self.age]
        del self._beats[: len(due)]
        if due and not self._skipped:
            self._life.happened(*due[-1][1:])
        return moving

    @property
    def _skipped(self) -> bool:
        return self._life.skips != self._skips


class StarShow(Show):
    """Each star comes with a higher note, and after them any `finale`."""

    def __init__(
        self, ctx: Context, stars: int, delay: float = 0, finale: What | None = None
    ) -> None:
        self._stars, self._delay, end = stars, delay, delay + stars * _SECONDS_A_STAR
        beats = [(delay + n * _SECONDS_A_STAR, What.STAR, n + 1) for n in range(stars)]
        super().__init__(ctx, end, *beats, *([(end, finale, 1)] if finale else []))

    @property
    def begun(self) -> bool:
        return self.age >= self._delay

    def draw(self, canvas: Canvas, box: Box) -> None:
        landed, share = divmod((self.age - self._delay) / _SECONDS_A_STAR, 1)
        canvas.note(f"{self._stars} ★", box)
        with canvas.hushed():
            if self.done:
                draw_stars(canvas, box, self._stars)
            else:
                draw_stars(canvas, box, max(0, int(landed) + 1), pop(share))
