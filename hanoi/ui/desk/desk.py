"""The teacher's desk: a tab for each class, with its markbook and what can be done with it."""

from functools import partial
from pathlib import Path

from hanoi.homework.work import Column, Work, columns_of
from hanoi.people.book import Book
from hanoi.people.class_changes import RemoveTask
from hanoi.people.tasks import TaskKind
from hanoi.people.who import Name
from hanoi.rules.puzzle import Puzzle
from hanoi.storage import classes
from hanoi.storage.stores import Stores
from hanoi.text.choices import checked_name
from hanoi.text.message import message
from hanoi.ui import destinations as to
from hanoi.ui.desk import paperwork
from hanoi.ui.desk.class_tools import (
    ClassTools,
    ask_for_list,
    paste_list,
    take_off_action,
    update_class,
)
from hanoi.ui.desk.markbook import MarkbookView
from hanoi.ui.desk.task_panel import TaskPanel
from hanoi.ui.desk.task_setting import ask_for_task
from hanoi.ui.desk.work_panel import WorkPanel
from hanoi.ui.desk.work_tools import work_actions
from hanoi.ui.setup.opening import is_homework, open_file
from hanoi.ui.setup.starting import language_action
from hanoi.ui.stage.draw.theme import GAP, PAD, SMALL, SNUG, TIGHT, WIDE, Size
from hanoi.ui.stage.input.actions import Menu, Prompt
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions, draw_button
from hanoi.ui.widgets.cards import draw_card, page
from hanoi.ui.widgets.changing import is_locked, submit, with_pin

_NARROWEST_TAB, _WIDEST_TAB = 84, 200
_PANEL, _WORK_PANEL = 232, 344
_HOMEWORK = "*.zip *.py *.ipynb *.txt"
_WAYS_ON = {"reading": (), "locked": ("unlock",), "away": ("take_off_desk",)}


class DeskScene(Scene):
    plain = True

    def __init__(self, ctx: Context, asked: to.Desk) -> None:
        super().__init__(ctx)
        self._home, self._new, self._to_mark = ctx.stores.home, asked.new, asked.homework
        self._first = [ctx.stores.home.room(asked.first)] if asked.first else []
        self._panel, self._work_panel = TaskPanel(ctx), WorkPanel(ctx)
        self._homework: list[Column] = []
        self._seen: tuple[object, object] = None, None  # what that was made from
        self._show(next(iter(self._rooms), None))

    @property
    def _rooms(self) -> list[Stores]:
        rooms = dict.fromkeys([*self._first, *classes.on_desk(self._home)])
        return [room for room in rooms if not room.people.book.was_deleted]

    @property
    def _state(self) -> str:
        """What stands in the way of the markbook, if anything."""
        if not self.room:
            return "no_class"
        if not (scores := self.room.ranking.scores):
            return "reading"
        if scores.out_of_reach:  # when not even its PIN may be known
            return "away"
        return "locked" if is_locked(self.ctx) else "" if scores.marks.pupils else "empty"

    @property
    def _open_room(self) -> Stores | None:
        return self.room if self._state in ("", "empty") else None

    def actions(self) -> list[Action]:
        ctx, show, room, state = self.ctx, self._show_pupils, self._open_room, self._state
        own = self._class_actions(room) if room else []
        if state == "locked":
            own = [Action("unlock", ("enter",), partial(with_pin, ctx, self._unlock))]
        elif state == "away" and self.room:
            own = [take_off_action(self.room)]
        return [
            *own,
            Action("open_list", ("o",), partial(ask_for_list, ctx, self.on_file)),
            Action("paste_list", ("ctrl+v",), lambda: paste_list(ctx, *self._uses())),
            Action("new_class", ("+",), self._ask_how),
            Action("next_class", ("n",), self._next_class, len(self._rooms) > 1),
            Action("desk_lesson", ("l", "f6"), partial(show, to.Lesson())),
            Action(
                "desk_demo", ("d", "f5"), partial(show, to.Demo(Puzzle.tower(ctx.settings.discs)))
            ),
            Action("desk_function", ("w",), partial(show, to.WriteFunction())),
            Action("print", ("ctrl+p",), partial(paperwork.print_page, ctx), state != "locked"),
            language_action(ctx),
        ]

    def _class_actions(self, room: Stores) -> list[Action]:
        ctx, task, book = self.ctx, self._book.task, room.ranking.marks
        show = self._show_pupils
        here = (
            to.RollCall(task)
            if task and task.kind == TaskKind.PUZZLE
            else to.Door(room.named, task)
        )
        column, pupil = self._book.homework, self._book.pupil
        pick = to.PickFile("homework", self._mark, patterns=_HOMEWORK, or_folder=True)
        return [
            *(work_actions(ctx, room, column, pupil, show) if column else ()),
            *self._book.actions(),
            Action("mark_homework", ("k",), partial(ctx.go, pick), bool(book.present)),
            Action("set_task", ("t",), partial(ask_for_task, ctx), bool(book.pupils)),
            Action("play_here", ("h",), partial(show, here), bool(task and book.present)),
            Action("project", ("p",), partial(show, to.TaskBoard(task)), bool(task)),
            Action(
                "save_marks", ("s",), partial(paperwork.save_marks, ctx, room), bool(task or column)
            ),
            Action(
                "class",
                ("c",),
                lambda: ClassTools(ctx, room, self._rooms, self._show).open_menu(self.on_file),
            ),
            Action(
                "remove_task",
                ("delete",),
                partial(submit, ctx, RemoveTask(task.id if task else "")),
                bool(task),
            ),
        ]

    def update(self, seconds: float) -> bool:
        if self.room:
            self.room.ranking.watch()
        if new := self._new:
            self._new = None
            self._name_class(*new)
        if self._to_mark:
            self._mark(self._to_mark)
        return False

    def prepare(self) -> None:
        if self.room not in (rooms := self._rooms):
            self._show(next(iter(rooms), None))
        if room := self._open_room:
            book, store = room.ranking.marks, room.homework
            if self._seen[0] is not book or self._seen[1] is not store.current:
                self._seen = book, store.current
                self._homework = columns_of(store.current, room.people.book)
            self._book.take(book, self._homework)
            self._panel.take(book, self._book.task)
            if (column := self._book.homework) and (pupil := self._book.pupil):
                self._work_panel.take(column.work.get(pupil, Work()))

    def on_file(self, path: str | Path) -> None:
        if is_homework(Path(path)):
            self._mark(Path(path))
        else:
            open_file(self.ctx, Path(path), *self._uses(), on_class=self._put_on_desk)

    def _mark(self, path: Path) -> None:
        self._to_mark = None
        if self._state in ("reading", "locked"):
            self._to_mark = path
        elif self._state:
            self.ctx.tell(message("homework.no_class"))
        else:
            column = self._book.homework
            self.ctx.go(to.MarkHomework(path, column.homework.id if column else None))

    def back(self) -> None:
        self.ctx.pin = ""
        self.ctx.back()

    def draw(self, canvas: Canvas, area: Box) -> None:
        ctx, state = self.ctx, self._state
        header, body, footer = page(area, 36, widest=1200)
        table = self.actions_by_name()
        self._draw_header(canvas, header, table)
        if state:
            self._draw_notice(canvas, body, state)
        else:
            self._draw_book(canvas, body, table)
        own = "feedback" if "feedback" in table else "play_here"
        names = (
            "set_task",
            "mark_homework",
            own,
            "project",
            "save_marks",
            "print",
            *["class"] * bool(state),
        )
        buttons = [table[name] for name in names if name in table]
        draw_actions(ctx, canvas, footer, buttons, main="set_task", icons=True)

    def _draw_book(self, canvas: Canvas, box: Box, table: dict[str, Action]) -> None:
        column, pupil = self._book.homework, self._book.pupil
        panel, book = box.cut_right((_WORK_PANEL if column else _PANEL) + (box.w - 772) / 4, GAP)
        self._book.draw(canvas, book, table["class"])
        if column and pupil:
            names = "rule_right", "rule_wrong", "unrule", "read_code"
            self._work_panel.draw_pupil(
                canvas, panel, pupil, [table[n] for n in names if table[n].enabled]
            )
        elif column and self.room:
            pupils = self.room.ranking.marks.present
            self._work_panel.draw_class(canvas, panel, column, pupils, table["remove_work"])
        else:
            self._panel.draw(canvas, panel, table["remove_task"])

    def _draw_header(self, canvas: Canvas, box: Box, table: dict[str, Action]) -> None:
        rooms = self._rooms
        back, rest = box.cut_left(box.h, SNUG)
        draw_button(canvas, back, table["back"], "‹", size=Size.HEAD)
        lessons, tabs = rest.cut_right(336, SNUG)
        shortcuts = [table[f"desk_{name}"] for name in ("lesson", "demo", "function")]
        draw_actions(self.ctx, canvas, lessons, shortcuts, align="right", icons=True)
        if not (rooms and self.room in rooms):
            canvas.text(self.tr("desk.title"), tabs.inset(TIGHT, 0), Size.HEAD, bold=True)
            return
        # Those that do not fit come into view as a neighbour is chosen.
        room = tabs.w - box.h
        most = min(len(rooms), int(room / _NARROWEST_TAB))
        first = max(0, min(rooms.index(self.room) - most // 2, len(rooms) - most))
        for shown in rooms[first : first + most]:
            tab, tabs = tabs.cut_left(min(_WIDEST_TAB, room / most) - TIGHT, TIGHT)
            self._draw_tab(canvas, tab, shown)
        draw_button(canvas, tabs.cut_left(box.h)[0], table["new_class"], "+", size=Size.BIG)

    def _draw_tab(self, canvas: Canvas, box: Box, room: Stores) -> None:
        theme, chosen = canvas.theme, room is self.room
        lit = canvas.choice(f"class {room.named}", box, partial(self._show, room))
        ground, ink = (theme.text, theme.background) if chosen else (theme.raised, theme.text)
        canvas.panel(box, ground, 11, border=theme.accent if lit else None)
        name = box.inset(GAP, 0)
        if box.w > 100:
            count, name = name.cut_right(20, TIGHT)
            canvas.text(
                str(len(room.ranking.marks.present) or ""), count, Size.NOTE, ink, align="right"
            )
        canvas.text(classes.name_of(room), name, Size.LEAD, ink, bold=True, elide=True)

    def _draw_notice(self, canvas: Canvas, box: Box, state: str) -> None:
        """In place of the markbook: what stands in its way, and the way on."""
        draw_card(canvas, box)
        picture, rest = box.centred(min(box.w - 2 * PAD, 560), 290).cut_top(96, SMALL)
        title, rest = rest.cut_top(40, SMALL)
        buttons, note = rest.cut_bottom(46, WIDE)
        if state == "locked":
            canvas.art("lock", picture.centred(84, 84), main=canvas.theme.muted)
        else:
            canvas.art("cap", picture.centred(96, 96))
        canvas.text(self.tr(f"desk.{state}"), title, Size.TITLE, bold=True, align="centre")
        words = self.tr(f"desk.{state}.note")
        canvas.text(words, note, Size.LEAD, canvas.theme.muted, align="centre", wrap=True)
        ways = self.pick(*_WAYS_ON.get(state, ("open_list", "paste_list")))
        if ways:
            main = "" if state == "away" else ways[0].name
            draw_actions(self.ctx, canvas, buttons, ways, main=main)

    def _show(self, room: Stores | None) -> None:
        self.room = room
        self._book: MarkbookView = MarkbookView(self.ctx)
        self.on_wheel, self.focus = self._book.scroll, None

    def _next_class(self) -> None:
        rooms = self._rooms
        self._show(rooms[(rooms.index(self.room) + 1) % len(rooms)] if self.room else None)

    def _put_on_desk(self, path: Path) -> None:
        self._show(classes.put_on_desk(self._home, path))

    def _unlock(self, pin: str) -> None:
        self.ctx.pin = pin

    def _show_pupils(self, destination: object) -> None:
        """They may get the keyboard, or see the screen that it goes back to."""
        self.ctx.pin = ""
        self.ctx.go(destination)

    def _uses(self, *, only_new: bool = False) -> tuple[list[to.ListUse], Book | None]:
        """What a list may be for, and the class to compare it with."""
        uses = [to.ListUse("new_class", self._name_class)]
        if only_new or not (room := self._open_room):
            return uses, None
        return [
            to.ListUse("update_class", partial(update_class, self.ctx)),
            *uses,
        ], room.people.book

    def _ask_how(self) -> None:
        ctx, uses = self.ctx, self._uses(only_new=True)[0]
        open_new = partial(open_file, ctx, uses=uses, on_class=self._put_on_desk)
        ways = [
            Action("open_list", ("o",), partial(ask_for_list, ctx, open_new)),
            Action("paste_list", ("v", "ctrl+v"), partial(paste_list, ctx, uses)),
        ]
        ctx.go(Menu(self.tr("action.new_class"), ways, self.tr("desk.no_class.note")))

    def _name_class(self, source: str, pupils: list[Name]) -> None:
        def create(name: str) -> None:
            pins = (room.people.book.pin for room in self._rooms)
            classes.create(self._home, name, pupils, next(filter(None, pins), None), self._show)

        self.ctx.go(Prompt(self.tr("class.ask_name"), checked_name, create, source, suggested=True))
