"""One pupil's tries at one task, each with the computer that it came from."""

from datetime import date, datetime
from functools import partial

from hanoi.match.result import Mode, Result
from hanoi.people.changes import RemoveTurn
from hanoi.people.marks import function_mistake, mark_of
from hanoi.printable import printable
from hanoi.text.choices import today
from hanoi.text.tasks import task_title
from hanoi.text.translator import friendly_date
from hanoi.ui import destinations as to
from hanoi.ui.results.stored_review import can_review
from hanoi.ui.stage.draw.theme import SMALL, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import dialog
from hanoi.ui.widgets.changing import submit
from hanoi.ui.widgets.faces import draw_name
from hanoi.ui.widgets.table import Column, Cursor, draw_table


class PupilTurnsScene(Scene):
    overlay = True

    def __init__(self, ctx: Context, asked: to.PupilTurns) -> None:
        super().__init__(ctx)
        self._pupil, self._task = asked
        self._cursor = Cursor(lambda: len(self._tries))
        self.on_wheel = self._cursor.move
        if turn := mark_of(self._task, self._tries).turn:
            self._cursor.select(self._tries.index(turn))

    @property
    def _tries(self) -> list[Result]:
        return [*mark_of(self._task, self.ctx.people.record(self._pupil).turns).tries]

    def actions(self) -> list[Action]:
        ctx, turn = self.ctx, next(iter(self._tries[self._cursor.index :]), None)
        # A function's moves say nothing of its mistake, which its row names.
        has_moves = turn and turn.mode != Mode.FUNCTION and can_review(turn) and not turn.fault
        review = turn and to.Review(ctx.name(turn.who), turn.puzzle, turn.replay or "")
        is_stored = turn is not None and turn.id in ctx.people.book.entries
        remove = partial(submit, ctx, RemoveTurn(turn.id if turn else ""))
        return [
            Action("review", ("enter", "r"), partial(ctx.go, review), bool(has_moves)),
            Action("remove_turn", ("delete",), remove, is_stored),
            Action("close", ("escape",), self.back),
            *self._cursor.actions(),
        ]

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, tries, muted = self.tr, self._tries, canvas.theme.muted
        body, footer = dialog(canvas, area, "", 720, 380)
        draw_name(self.ctx, canvas, Box(body.x, body.y - 44, body.w, 44), self._pupil, Size.HEAD)
        title, body = body.cut_top(24, SMALL)
        canvas.text(task_title(tr, self._task), title, Size.BODY, muted, align="centre")
        if tries:
            note, body = body.cut_bottom(22)
            if mistake := function_mistake(tries[self._cursor.index]):
                canvas.text(tr(f"mistake.{mistake.kind}"), note, Size.BODY, align="centre")
            columns = [
                Column(tr("column.date"), 170, "left"),
                Column(tr("column.discs"), 64),
                Column(tr("column.moves"), 104),
                Column(tr("column.ending"), 180, "left"),
                Column(tr("column.computer"), 0, "left"),
            ]
            marked, select = self._cursor.index, self._cursor.select
            row = partial(self._row, tries)
            draw_table(
                canvas, body, columns, len(tries), row, marked=marked, select=select, size=Size.BODY
            )
        else:
            canvas.text(tr("turns.none"), body, Size.LEAD, muted, align="centre")
        draw_actions(self.ctx, canvas, footer, self.actions()[:3], main="review")

    def _row(self, tries: list[Result], index: int) -> list[str]:
        tr, turn = self.tr, tries[index]
        day = friendly_date(tr, turn.finished_at, date.fromordinal(today()))
        return [
            f"{day}, {datetime.fromtimestamp(turn.finished_at):%H:%M}" if turn.finished_at else "",
            str(turn.puzzle.discs),
            tr.number(turn.moves),
            tr(f"ending.{turn.ending}"),
            printable(turn.computer or "–"),
        ]
