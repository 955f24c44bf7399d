"""A player's days as lanterns: lit if that day's puzzle is done, and gold in the streak."""

from collections.abc import Callable
from datetime import date
from functools import partial

from hanoi.match.players import Who
from hanoi.text.choices import today
from hanoi.ui.stage.draw.geometry import around
from hanoi.ui.stage.draw.theme import GOLD, HAIR, INK, TIGHT, Colour, Size, mix, palette
from hanoi.ui.stage.scene import Box, Canvas, Context

_WEEK, _MOST_WEEKS = 7, 6
_EARLIER = palette(2)


def draw_lantern(canvas: Canvas, box: Box, colour: Colour | None) -> None:
    """Unlit without a colour."""
    theme, side = canvas.theme, min(box.w, box.h)
    if colour:
        canvas.tinted("lantern", box.centred(side, side), colour)
    else:
        unlit = {"main": theme.raised, "dark": mix(theme.raised, theme.line, 0.6)}
        canvas.art("lantern-off", box.centred(side, side), **unlit)


class Days:
    """One player's, for one drawing. A click on a day that has come opens it."""

    def __init__(self, ctx: Context, player: Who | None, open_day: Callable[[int], object]):
        self._tr, self._record, self._open = ctx.tr, ctx.people.record(player), open_day
        self._today = today()
        self.streak = self._record.streak(self._today)
        self._left = {left.match.terms.choice.day for left in ctx.stores.solo.left_by(player)}

    def draw_month(self, canvas: Canvas, box: Box, month: date) -> None:
        from calendar import monthcalendar  # not before the first frame

        initials, grid = box.cut_top(16)
        for initial, cell in zip(self._initials, initials.columns(_WEEK), strict=True):
            canvas.text(initial, cell, Size.NOTE, canvas.theme.muted, align="centre")
        weeks = monthcalendar(month.year, month.month)
        for week, row in zip(weeks, grid.rows(max(len(weeks), _MOST_WEEKS - 1)), strict=False):
            for number, cell in zip(week, row.columns(_WEEK), strict=True):
                if number:
                    self._draw_day(canvas, cell, month.replace(day=number).toordinal(), self._today)

    def draw_week(self, canvas: Canvas, box: Box, marked: int) -> None:
        """The seven days that hold the marked one, counting weeks back from today."""
        last = self._today - (self._today - marked) // _WEEK * _WEEK
        for day, column in enumerate(box.columns(_WEEK), last - _WEEK + 1):
            initial, cell = column.cut_top(15)
            words = self._initials[date.fromordinal(day).weekday()]
            with canvas.hushed():
                canvas.text(words, initial, Size.NOTE, canvas.theme.muted, align="centre")
            self._draw_day(canvas, cell, day, marked)

    @property
    def _initials(self) -> list[str]:
        return self._tr("date.weekdays").split()

    def _draw_day(self, canvas: Canvas, box: Box, day: int, marked: int) -> None:
        theme, number, solved = canvas.theme, str(date.fromordinal(day).day), self._solved(day)
        side = min(box.w * 1.3, box.h * 1.12)
        if day <= self._today:
            lit = canvas.choice(f"day {day}", box, partial(self._open, day))
            if lit or day == marked:
                canvas.panel(box, theme.panel, 9, border=theme.text if lit else theme.accent)
            draw_lantern(canvas, box.centred(side, side), solved)
        if day in self._left:
            canvas.dot((box.right - TIGHT - HAIR, box.y + TIGHT + HAIR), TIGHT, theme.good)
        place = around((box.centre[0], box.centre[1] - side * 0.04), box.w, 16)
        ink = INK if solved else theme.muted
        canvas.text(number, place, min(Size.NOTE, side * 0.3), ink, bold=True, align="centre")

    def _solved(self, day: int) -> Colour | None:
        return GOLD if day in self.streak else _EARLIER if self._record.solved(day) else None
