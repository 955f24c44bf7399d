"""Chooses a backup to bring back."""

from datetime import date
from functools import partial

from hanoi.people.changes import Restore, apply
from hanoi.storage.ranking import backups
from hanoi.text.choices import today
from hanoi.text.message import Problem
from hanoi.text.translator import friendly_date
from hanoi.ui.stage.background import Pending
from hanoi.ui.stage.draw.theme import Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import dialog
from hanoi.ui.widgets.changing import submit
from hanoi.ui.widgets.table import Column, Cursor, draw_table


class RestoreScene(Scene):
    """The backups, each with what it would bring back. The disk is read on another thread."""

    overlay = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._ranking = ctx.stores.ranking
        self._listed = ctx.background.later(partial(backups.listed, ctx.stores.ranking.path))
        self._gains: dict[int, Pending[str]] = {}
        self._cursor = Cursor(lambda: len(self._backups))
        self.on_wheel = self._cursor.move

    @property
    def _backups(self) -> list[backups.Backup]:
        return self._listed.value or []

    def actions(self) -> list[Action]:
        return [
            Action("restore", ("enter",), self._ask, bool(self._backups)),
            Action("cancel", ("escape",), self.back),
            *self._cursor.actions(),
        ]

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, count = self.tr, len(self._backups)
        body, footer = dialog(canvas, area, tr("restore.title"), 680, 400)
        note, table = body.cut_top(46)
        words = tr("restore.none" if self._listed.value == [] else "restore.note")
        canvas.text(words, note, Size.BODY, canvas.theme.muted, align="centre", wrap=True)
        if count:
            columns = Column(tr("restore.when"), 220, "left"), Column(tr("restore.what"), 0, "left")
            cursor = self._cursor
            draw_table(
                canvas, table, columns, count, self._row, marked=cursor.index, select=cursor.select
            )
        draw_actions(self.ctx, canvas, footer, self.pick("restore", "cancel"), main="restore")

    def _row(self, index: int) -> tuple[str, str]:
        if index not in self._gains:
            self._gains[index] = self.ctx.background.later(partial(self._gain, index))
        return self._when(index), self._gains[index].value or "…"

    def _when(self, index: int) -> str:
        made = self._backups[index].made
        day = friendly_date(self.tr, made.timestamp(), date.fromordinal(today()))
        return f"{day}, {made:%H:%M:%S}"

    def _restoring(self, index: int) -> Restore:
        return Restore(partial(backups.book_in, self._backups[index].path), self._when(index))

    def _gain(self, index: int) -> str:
        try:
            then = apply(now := self._ranking.book, self._restoring(index))
        except Problem as problem:
            return self.tr.say(problem.message)
        shown = {person.label for person in now.people.values() if not person.hidden}
        names = [p.label for p in then.people.values() if not p.hidden and p.label not in shown]
        results = len({*then.in_season} - {*now.in_season})
        parts = [self.tr("restore.turns", n=results)] * (results > 0) + names
        return ", ".join(parts) or self.tr("restore.same")

    def _ask(self) -> None:
        submit(self.ctx, self._restoring(self._cursor.index), agreed=self.ctx.back)
