"""The markbook: a row for each pupil and a column for each task and homework, partly in view."""

from collections.abc import Callable
from functools import partial

from hanoi.homework.work import Column
from hanoi.people.marks import Mark, Markbook, function_mistake
from hanoi.people.tasks import Task
from hanoi.people.who import Person
from hanoi.text.tasks import task_title
from hanoi.ui import destinations as to
from hanoi.ui.desk.marks import draw_heading, draw_mark, draw_pupil, draw_work
from hanoi.ui.stage.draw.geometry import clamp
from hanoi.ui.stage.draw.theme import HAIR, SMALL, SNUG, TIGHT, Size, mix
from hanoi.ui.stage.scene import Action, Box, Canvas, Context
from hanoi.ui.widgets.buttons import draw_button
from hanoi.ui.widgets.cards import draw_card
from hanoi.ui.widgets.table import draw_scroll_bar

_ROW, _HEAD, _FOOT = 22, 54, 20
_NAMES, _NARROWEST, _WIDEST = 166, 76, 156
_WHEEL_ROWS = 2


class MarkbookView:
    def __init__(self, ctx: Context, review: Callable[[str, Person], None]) -> None:
        self._ctx, self._tr, self._review = ctx, ctx.tr, review
        self._book: Markbook | None = None
        self._homework: list[Column] = []
        self._reading = object()  # stands for both in a picture's key, without keeping them
        self._row: int | None = None  # of the cursor, which shows only once it has been used
        self._column = self._top = self._left = 0
        self._rows_shown = self._columns_shown = 1  # as last drawn
        self._width: float = _WIDEST

    @property
    def task(self) -> Task | None:
        """That of the cursor's column."""
        return next(iter(self._book.tasks[self._column :]), None) if self._book else None

    @property
    def homework(self) -> Column | None:
        """That of the cursor's column."""
        chosen = next(iter(self._columns[self._column :]), None)
        return chosen if isinstance(chosen, Column) else None

    @property
    def pupil(self) -> Person | None:
        return self._book.pupils[self._row] if self._book and self._row is not None else None

    @property
    def _columns(self) -> list[Task | Column]:
        return [*(self._book.tasks if self._book else ()), *self._homework]

    def take(self, book: Markbook, homework: list[Column]) -> None:
        """The cursor goes to a task that is new, or to a homework that has changed."""
        old, earlier, self._book, self._homework = self._book, self._homework, book, homework
        if book is not old or homework is not earlier:
            self._reading = object()
        if not old or old.tasks != book.tasks:
            self._column = self._left = max(0, len(book.tasks) - 1)
        for index, column in enumerate(homework if old and homework is not earlier else ()):
            if column.homework not in (each.homework for each in earlier):
                self._row = self._row if len(homework) == len(earlier) else None
                self._column = len(book.tasks) + index
        self._column = clamp(self._column, 0, len(self._columns) - 1)
        if old and old is not book and self._row is not None:  # it stays on its pupil, or on nobody
            places = {pupil.id: row for row, pupil in enumerate(book.pupils)}
            self._row = places.get(old.pupils[self._row].id)

    def actions(self) -> list[Action]:
        if not (self._book and self._book.pupils):
            return []
        page, tasks, row = self._rows_shown, len(self._columns), self._row
        steps = ("up", -1), ("down", 1), ("pageup", -page), ("pagedown", page)
        has_turns = row is not None and bool(self.task)
        return [
            *(
                Action(f"row_{key}", (key,), partial(self._move, n), repeats=True)
                for key, n in steps
            ),
            Action(
                "earlier_task", ("left",), partial(self._step, -1), self._column > 0, repeats=True
            ),
            Action(
                "later_task",
                ("right",),
                partial(self._step, 1),
                self._column < tasks - 1,
                repeats=True,
            ),
            Action("their_turns", ("enter",), partial(self._open, row, self._column), has_turns),
            Action("edit_pupil", ("e",), partial(self._edit, row or 0), row is not None),
        ]

    def scroll(self, notches: int) -> None:
        self._scroll_to(self._top + _WHEEL_ROWS * notches)

    def draw(self, canvas: Canvas, box: Box) -> None:
        if not (book := self._book):
            return
        draw_card(canvas, box)
        head, rest = box.inset(SMALL, TIGHT).cut_top(_HEAD, TIGHT)
        foot, body = rest.cut_bottom(_FOOT)
        bar, body = body.cut_right(10, HAIR)
        self._rows_shown = max(1, int(body.h / _ROW))
        self._columns_shown = max(1, int((body.w - _NAMES) / _NARROWEST))
        across = clamp(len(self._columns), 1, self._columns_shown)
        self._width = min(_WIDEST, (body.w - _NAMES) / across)
        self._step(0)
        self._scroll_to(self._top)
        tasks = range(len(self._columns))[self._left : self._left + self._columns_shown]
        pupils = range(len(book.pupils))[self._top : self._top + self._rows_shown]
        names = min(body.w - self._width * len(tasks), 1.4 * _NAMES) if tasks else body.w
        self._draw_head(canvas, head.cut_left(names)[1], book, tasks)
        canvas.fill(Box(box.x + HAIR, head.bottom, box.w - TIGHT, 1), canvas.theme.raised)
        for index, row in zip(pupils, body.rows(self._rows_shown), strict=False):
            self._place_row(canvas, row, index, names, tasks)
        if len(pupils) < len(book.pupils):
            draw_scroll_bar(canvas, bar, self._top, len(pupils), len(book.pupils), self._centre)
        self._draw_foot(canvas, foot.inset(SMALL, 0), book, pupils, tasks)

    def _draw_head(self, canvas: Canvas, box: Box, book: Markbook, tasks: range) -> None:
        theme = canvas.theme
        for index in tasks:
            cell, box = box.cut_left(self._width)
            task, chosen = self._columns[index], index == self._column
            canvas.on_click(cell, partial(self._choose_column, index))
            ground = theme.highlight if chosen else theme.panel
            if chosen or cell.contains(canvas.pointer):
                canvas.panel(cell.inset(0, HAIR), ground, 9, border=theme.accent)
            inside = cell.inset(SMALL, TIGHT)
            draw = partial(draw_heading, self._tr, canvas, inside, ground, book, task)
            canvas.reuse((self._reading, inside, index, ground, self._tr.language), draw)

    def _place_row(self, canvas: Canvas, box: Box, index: int, names: float, tasks: range) -> None:
        who = box._replace(w=names)
        canvas.on_click(who, partial(self._edit, index))
        lit: list[int | None] = [None] * who.contains(canvas.pointer)  # None is the name
        for place, column in enumerate(tasks):
            cell = Box(who.right + place * self._width, box.y, self._width, box.h)
            canvas.on_click(cell, partial(self._open, index, column))
            lit += [column] * cell.contains(canvas.pointer)
        chosen = self._column if index == self._row else None
        key = self._reading, box, index, names, tasks, chosen, *lit, self._tr.language
        canvas.reuse(key, partial(self._draw_row, canvas, box, index, names, tasks, lit))

    def _draw_row(
        self,
        canvas: Canvas,
        box: Box,
        index: int,
        names: float,
        tasks: range,
        lit: list[int | None],
    ) -> None:
        book = self._book
        assert book
        theme, pupil, ground = canvas.theme, book.pupils[index], canvas.theme.panel
        if index == self._row or index % 2:
            ground = theme.highlight if index == self._row else mix(ground, theme.raised, 0.35)
            canvas.panel(box, ground, 8)
        who = box._replace(w=names)
        number = index + 1 if index < len(book.present) else None
        draw_pupil(
            self._ctx, canvas, who.inset(SMALL, HAIR), ground, pupil, number, lit=None in lit
        )
        for place, column in enumerate(tasks):
            cell = Box(who.right + place * self._width, box.y, self._width, box.h)
            chosen, under = (index, column) == (self._row, self._column), ground
            if chosen or column in lit:
                under = theme.highlight
                canvas.panel(cell, under, 8, border=theme.accent if chosen else None)
            inside = cell.inset(TIGHT, HAIR)
            if column < len(book.tasks):
                draw_mark(
                    self._tr, canvas, inside, under, book.tasks[column], book.rows[index][column]
                )
            else:
                work = self._homework[column - len(book.tasks)].work.get(pupil)
                draw_work(self._tr, canvas, inside, under, work)

    def _draw_foot(
        self, canvas: Canvas, box: Box, book: Markbook, pupils: range, tasks: range
    ) -> None:
        tr, muted = self._tr, canvas.theme.muted
        if len(tasks) < len(self._columns):
            arrows, box = box.cut_right(170, SNUG)
            earlier, later = (a for a in self.actions() if a.name.endswith("_task"))
            for action, sign, place in (
                (earlier, "‹", arrows.cut_left(28)),
                (later, "›", arrows.cut_right(28)),
            ):
                draw_button(canvas, place[0], action, sign, focusable=False)
            words = tr("desk.task_of", n=self._column + 1, total=len(self._columns))
            canvas.text(words, arrows.centred(110, arrows.h), Size.NOTE, muted, align="centre")
        words = tr("desk.rows", first=pupils[0] + 1, last=pupils[-1] + 1, n=len(book.pupils))
        if self._row is not None and self.task:
            facts = self._about(book.rows[self._row][self._column])
            words = " · ".join([*facts, book.pupils[self._row].label])
        if self._row is None or not self._columns:
            canvas.text(words, box, Size.NOTE, muted, elide=True)
            return
        with canvas.hushed():
            canvas.text(words, box, Size.NOTE, muted, elide=True)
        canvas.cursor = box
        if canvas.heard is not None:
            canvas.note(self._cell_in_words(book, self._row), box)

    def _cell_in_words(self, book: Markbook, row: int) -> str:
        tr, pupil, column = self._tr, book.pupils[row], self._columns[self._column]
        if isinstance(column, Column):
            title, facts = column.title(tr), [tr("work.missing")]
            if work := column.work.get(pupil):
                facts = [
                    tr.say(work.label),
                    *([] if work.mark is None else [tr.decimal(work.mark)]),
                ]
        else:
            mark = book.rows[row][self._column]
            title, facts = task_title(tr, column), self._about(mark)
            facts += [f"{mark.stars} ★"] * (mark.stars is not None)
        return ", ".join([pupil.label, title, *facts])

    def _about(self, mark: Mark) -> list[str]:
        tr, turn = self._tr, mark.turn
        facts = [tr("moves", n=mark.moves) if mark.moves else tr(f"state.{mark.state}")]
        if turn and (mistake := function_mistake(turn)):
            facts = [tr(f"mistake.{mistake.kind}").removesuffix(".")]
        facts += [tr("desk.helped")] * mark.helped
        if len(mark.tries) > len(mark.best):
            facts.append(tr("desk.tries", n=len(mark.tries)))
        return facts

    def _centre(self, row: int) -> None:
        self._scroll_to(row - self._rows_shown // 2)

    def _scroll_to(self, top: int) -> None:
        self._top = clamp(top, 0, len(self._book.pupils if self._book else ()) - self._rows_shown)

    def _move(self, rows: int) -> None:
        assert self._book
        wanted = self._top if self._row is None else self._row + rows
        row = clamp(wanted, 0, len(self._book.pupils) - 1)
        self._row = row
        self._top = clamp(self._top, row - self._rows_shown + 1, row)

    def _step(self, columns: int) -> None:
        self._column += columns
        left = clamp(self._left, self._column - self._columns_shown + 1, self._column)
        self._left = clamp(left, 0, len(self._columns) - self._columns_shown)

    def _choose_column(self, column: int) -> None:
        self._column, self._row = column, None

    def _open(self, row: int | None, column: int) -> None:
        assert self._book and row is not None
        self._row, self._column = row, column
        if task := self.task:
            self._ctx.go(to.PupilTurns(self._book.pupils[row].id, task))
        elif self.homework:
            self._review(self.homework.homework.id, self._book.pupils[row])

    def _edit(self, row: int) -> None:
        assert self._book
        self._row = row
        self._ctx.go(to.PersonEditor(self._book.pupils[row]))
