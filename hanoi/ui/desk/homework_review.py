"""The teacher goes through a homework: the class on the left, and one pupil's mark on the right."""

import re
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from hanoi.homework.anonymous import anonymous
from hanoi.homework.assignment import Assignment
from hanoi.homework.platforms import own_name
from hanoi.homework.work import Column, Work, columns_of
from hanoi.people.who import Person
from hanoi.printable import printable
from hanoi.rules.puzzle import Puzzle
from hanoi.ui import destinations as to
from hanoi.ui.desk import paperwork, work_tools
from hanoi.ui.desk.marks import draw_label, draw_progress, draw_pupil, draw_work, label_width
from hanoi.ui.desk.work_panel import WorkPanel
from hanoi.ui.stage.draw.geometry import clamp
from hanoi.ui.stage.draw.theme import GAP, HAIR, MARGIN, SMALL, SNUG, TIGHT, Size, mix
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_action, draw_actions, draw_button
from hanoi.ui.widgets.cards import draw_card
from hanoi.ui.widgets.faces import draw_face
from hanoi.ui.widgets.table import draw_scroll_bar
from hanoi.ui.widgets.text_field import TextField

_LIST, _ROW, _MARKS = 312, 24, 150
_LONGEST_COMMENT, _PAGE = 500, 8
_MARK = re.compile(r"\d{1,4}(?:[.,]\d{0,2})?")


class HomeworkReviewScene(Scene):
    plain = typing = True
    navigable = False

    def __init__(self, ctx: Context, asked: to.HomeworkReview) -> None:
        super().__init__(ctx)
        self._room, self._asked, self._top = ctx.stores, asked, 0
        self._seen: tuple[object, object] = None, None
        self._column: Column | None = None
        self._field: TextField = TextField()  # the one that is typed in
        self._rows_shown = 14  # as last drawn
        self.prepare()
        self._choose(asked.pupil or self._next(len(self._pupils) - 1))

    @property
    def _pupils(self) -> list[Person]:
        book, work = self._room.ranking.marks, self._column.work if self._column else {}
        return [pupil for pupil in book.pupils if pupil in book.present or pupil in work]

    @property
    def _place(self) -> int:
        return next((n for n, p in enumerate(self._pupils) if p.id == self._pupil.id), -1)

    @property
    def _work(self) -> Work:
        assert self._column
        blank = Work(out_of=self._column.homework.out_of)
        return next((w for p, w in self._column.work.items() if p.id == self._pupil.id), blank)

    @property
    def _is_sound(self) -> bool:
        """Whether the mark that is typed is one."""
        typed = self._mark.text.replace(",", ".")
        return not typed or (bool(_MARK.fullmatch(typed)) and float(typed) <= self._work.out_of)

    def actions(self) -> list[Action]:
        if not (column := self._column):
            return []
        ctx, room, work, panel = self.ctx, self._room, self._work, self._panel
        in_mark = self._field is self._mark
        return [
            Action("next_to_mark", ("enter",), self._go_on),
            Action("row_up", ("up",), partial(self._move, -1), repeats=True),
            Action("row_down", ("down",), partial(self._move, 1), repeats=True),
            Action("to_comment" if in_mark else "to_mark", ("tab", "shift+tab"), self._switch),
            Action("mark_up", ("ctrl+up",), partial(self._nudge, 1), repeats=True),
            Action("mark_down", ("ctrl+down",), partial(self._nudge, -1), repeats=True),
            Action("fewer_discs", ("left",), partial(panel.step, -1), in_mark),
            Action("more_discs", ("right",), partial(panel.step, 1), in_mark),
            Action("row_pageup", ("pageup",), partial(panel.code.scroll, -_PAGE), repeats=True),
            Action("row_pagedown", ("pagedown",), partial(panel.code.scroll, _PAGE), repeats=True),
            work_tools.accepting(ctx, column, lambda: self._choose(self._pupil)),
            Action("hand_back", ("ctrl+h",), partial(paperwork.hand_back, ctx, column)),
            Action("save_marks", ("ctrl+s",), partial(paperwork.save_marks, ctx, room)),
            Action("feedback", ("ctrl+p",), partial(paperwork.print_feedback, ctx, column)),
            Action("project", ("ctrl+o",), self._project, bool(work.code or work.output.strip())),
            work_tools.removing(ctx, column, self._pupil)._replace(keys=("ctrl+delete",) * in_mark),
            *(self._mending(action) for action in self._field.actions()),
        ]

    def prepare(self) -> None:
        book, stored = self._room.people.book, self._room.homework.current
        if self._seen[0] is not book or self._seen[1] is not stored:
            columns = (c for c in columns_of(stored, book) if c.homework.id == self._asked.column)
            self._seen, self._column = (book, stored), next(columns, None)

    def update(self, seconds: float) -> bool:
        """It leaves with its homework, and follows work that was replaced or removed."""
        self.prepare()
        if not self._column or self._place < 0:
            self.ctx.back()
        elif (self._work.file, self._work.checksum) != (self._first.file, self._first.checksum):
            self._choose(self._pupil)
            return True
        return False

    def on_text(self, text: str) -> None:
        """A letter begins the comment, unless it follows a digit: "2 days late" is no mark of 2."""
        if self._field is self._mark and self._mark.is_selected and not re.match(r"[\d.,]", text):
            self._field = self._comment
        self._field.type(text)
        self._keep()

    def on_file(self, path: str) -> None:
        self.ctx.back()
        self._asked.mark(Path(path))

    def draw(self, canvas: Canvas, area: Box) -> None:
        if not (column := self._column):
            return
        table = self.actions_by_name()
        header, body = area.centred(min(area.w, 1200), area.h).inset(MARGIN, GAP).cut_top(34, SNUG)
        back, header = header.cut_left(header.h, SNUG)
        draw_button(canvas, back, table["back"], "‹", size=Size.HEAD)
        title, header = header.cut_left(200, SNUG)
        words = f"{self._room.name} · {column.title(self.tr)}"
        canvas.text(words, title, Size.LEAD, bold=True, elide=True)
        buttons = self.pick("hand_back", "save_marks", "feedback")
        draw_actions(self.ctx, canvas, header, buttons, align="right", main="hand_back", icons=True)
        pupils, panel = body.cut_left(_LIST + (body.w - 772) / 4, SNUG)
        self.on_wheel = self._scroll if pupils.contains(canvas.pointer) else self._panel.code.scroll
        self._draw_class(canvas, pupils, column, table["accept_outputs"])
        self._draw_pupil(canvas, panel, column, table)

    def _draw_class(self, canvas: Canvas, box: Box, column: Column, accept: Action) -> None:
        theme, pupils, tr = canvas.theme, self._pupils, self.tr
        draw_card(canvas, box)
        head, box = box.inset(SMALL).cut_top(22, TIGHT)
        if accept.enabled:
            button, box = box.cut_bottom(28, TIGHT)
            draw_action(self.ctx, canvas, button, accept, size=Size.NOTE)
        count, bar = head.inset(SMALL, 0).cut_left(head.w * 0.55, SMALL)
        marked = column.count_marked(pupils)
        canvas.text(
            tr("homework.progress", n=marked, total=len(pupils)), count, Size.BODY, bold=True
        )
        draw_progress(canvas, bar.centred(bar.w, 7), marked / len(pupils))
        self._rows_shown = room = int(box.h / _ROW)
        top = clamp(self._top, 0, max(0, len(pupils) - room))
        if len(pupils) > room:
            bar, box = box.cut_right(10, HAIR)
            draw_scroll_bar(canvas, bar, top, room, len(pupils), self._centre)
        for (index, pupil), row in zip([*enumerate(pupils)][top:], box.rows(room), strict=False):
            chosen, work = pupil.id == self._pupil.id, column.work.get(pupil)
            ground = (
                theme.highlight if chosen else mix(theme.panel, theme.raised, 0.35 * (index % 2))
            )
            canvas.panel(row, ground, 8, border=theme.accent if chosen else None)
            canvas.on_click(row, partial(self._choose, pupil))
            canvas.cursor = row if chosen else canvas.cursor
            mark, name = row.inset(TIGHT, HAIR).cut_right(_MARKS)
            if twins := column.twins_of(pupil):
                sign, name = name.cut_right(16)
                canvas.text("=", sign, Size.LEAD, theme.info, bold=True)
                canvas.note(tr("work.same_as", names=twins[0].label), sign)
            lit = row.contains(canvas.pointer)
            draw_pupil(self.ctx, canvas, name, ground, pupil, index + 1, lit=lit)
            draw_work(tr, canvas, mark, ground, work)

    def _draw_pupil(
        self, canvas: Canvas, box: Box, column: Column, table: dict[str, Action]
    ) -> None:
        theme, tr, work, pupil = canvas.theme, self.tr, self._work, self._pupil
        canvas.panel(box, theme.panel, border=theme.accent)
        head, box = box.inset(GAP, SNUG).cut_top(38, SMALL)
        face, head = head.cut_left(head.h, SNUG)
        draw_face(self.ctx, canvas, face, pupil.id)
        if table["project"].enabled:
            button, head = head.cut_right(head.h, SNUG)
            draw_button(canvas, button.centred(34, 30), table["project"], "")
            canvas.art("icons/project", button.centred(20, 20), main=theme.text)
            canvas.note(tr("action.project"), button)
        if work.file:
            label, head = head.cut_right(label_width(tr, canvas, work), SMALL)
            draw_label(tr, canvas, work, label.centred(label.w, 22))
        name, note = head.cut_top(22)
        canvas.text(pupil.label, name, Size.LEAD, bold=True, elide=True)
        notes = [printable(own_name(work.file))]
        if twins := column.twins_of(pupil):
            notes.append(tr("work.same_as", names=work_tools.listed([p.label for p in twins], 2)))
        if group := column.group_of(pupil):
            notes.append(tr("work.with", names=work_tools.listed([p.label for p in group], 2)))
        ink = theme.info if notes[1:] else theme.muted
        if not self._is_sound:
            notes, ink = [tr("work.no_mark", n=work.out_of)], theme.bad
        canvas.text(" · ".join(notes), note, Size.NOTE, ink, elide=True)
        foot, box = box.cut_bottom(36, SNUG)
        self._panel.draw(canvas, box)
        self._draw_fields(canvas, foot, table)

    def _draw_fields(self, canvas: Canvas, box: Box, table: dict[str, Action]) -> None:
        tr, work = self.tr, self._work
        mark, box = box.cut_left(70, TIGHT)
        most, box = box.cut_left(canvas.width_of(f"/ {work.out_of}", Size.BODY) + HAIR, TIGHT)
        steps, box = box.cut_left(24, SNUG)
        onward, comment = box.cut_right(44, SMALL)
        suggested = "–" if work.score is None else tr.decimal(work.score.out_of(work.out_of))
        fields = (self._mark, mark, suggested), (self._comment, comment, tr("column.comment"))
        for field, place, empty in sorted(fields, key=lambda each: each[0] is self._field):
            focus = partial(self._focus, field)
            field.draw(canvas, place, empty, focused=field is self._field, on_click=focus)
        ink = canvas.theme.muted if self._is_sound else canvas.theme.bad
        canvas.text(f"/ {work.out_of}", most, Size.BODY, ink, bold=not self._is_sound)
        for name, sign, place in zip(
            ("mark_up", "mark_down"), "+−", steps.rows(2, HAIR), strict=True
        ):
            draw_button(canvas, place, table[name], sign, size=Size.NOTE)
        draw_button(canvas, onward, table["next_to_mark"], "↵", size=Size.LEAD)
        canvas.note(tr("action.next_to_mark"), onward)

    def _choose(self, pupil: Person) -> None:
        self.prepare()
        self._pupil = pupil
        self._first = work = self._work  # as it was before she typed
        self._panel, column = WorkPanel(self.ctx, work), self._column
        self._group = {p: column.work[p] for p in column.group_of(pupil)} if column else {}
        self._comment = TextField(work.comment, _LONGEST_COMMENT)
        self._show_mark(work.mark)
        self._top = clamp(self._top, self._place - self._rows_shown + 1, self._place)

    def _show_mark(self, mark: float | None) -> None:
        self._mark = TextField("" if mark is None else self.tr.decimal(mark), _LONGEST_COMMENT)
        self._focus(self._mark)

    def _focus(self, field: TextField) -> None:
        self._field = field
        self._mark.select_all()

    def _switch(self) -> None:
        """Words that were typed as the mark go along to the comment."""
        if self._field is self._mark and any(map(str.isalpha, self._mark.text)):
            words = f"{self._comment.text} {self._mark.text}".strip()
            self._show_mark(self._work.mark)
            self._field = self._comment = TextField(words, _LONGEST_COMMENT)
            self._keep()
        else:
            self._focus(self._comment if self._field is self._mark else self._mark)

    def _nudge(self, step: int) -> None:
        self._show_mark(min(max(0, round((self._work.mark or 0) + step, 2)), self._work.out_of))
        self._keep()

    def _mending(self, action: Action) -> Action:
        def run() -> None:
            before = self._field.text
            action.run()
            if self._field.text != before:
                self._keep()

        return action._replace(run=run)

    def _keep(self) -> None:
        """At every key, so that closing loses nothing. An empty mark is the suggestion.

        A group shares the first mark and the first comment. After that, each has their own.
        """
        assert self._column
        work, typed = self._work, self._mark.text.replace(",", ".")
        if self._field is self._comment:
            work = replace(work, comment=self._comment.text.strip())
        elif self._is_sound:
            work = replace(work, own_mark=float(typed) if typed else None)
        else:  # the 1 of an 11 must not stay
            work = replace(work, own_mark=self._first.own_mark)
        shared = {
            other: replace(
                old,
                own_mark=work.own_mark if old.own_mark is None else old.own_mark,
                comment=old.comment or work.comment,
            )
            for other, old in self._group.items()
        }
        work_tools.keep(self.ctx, self._column, shared | {self._pupil: work})
        self.prepare()

    def _next(self, place: int) -> Person:
        """Who needs the teacher, or else the next in the list."""
        assert self._column
        pupils, work = self._pupils, self._column.work
        others = pupils[place + 1 :] + pupils[: place + 1]
        return next((p for p in others if p in work and work[p].is_undecided), others[0])

    def _go_on(self) -> None:
        if self._is_sound:
            self._choose(self._next(self._place))
        else:
            self._mark.select_all()

    def _move(self, rows: int) -> None:
        if self._is_sound:
            self._choose(self._pupils[clamp(self._place + rows, 0, len(self._pupils) - 1)])

    def _centre(self, row: int) -> None:
        self._scroll(row - self._rows_shown // 2 - self._top)

    def _scroll(self, rows: int) -> None:
        self._top = clamp(self._top + rows, 0, len(self._pupils) - self._rows_shown)

    def _project(self) -> None:
        """The class will see the screen that it goes back to, so that must not be this one."""
        assert self._column
        work, homework = self._work, self._column.homework
        # Every pupil's, since one may thank another.
        name = " ".join(person.name for person in self.ctx.people.book.people.values())
        self.ctx.back()
        if not work.code and (replayed := anonymous(work, name).replayed()):
            verdict, moves = replayed
            return self._asked.project(to.PupilList(self.tr("work.anonymous"), moves, verdict))
        program = to.Program(work, Assignment(target=homework.target), name)
        return self._asked.project(to.Demo(Puzzle.tower(work.discs or homework.discs), program))
