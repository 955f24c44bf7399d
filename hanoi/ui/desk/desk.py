"""The teacher's desk: one class at a time, as it is now or as its markbook."""

from functools import partial
from pathlib import Path

from hanoi.homework.endings import HOMEWORK, patterns
from hanoi.homework.work import Column, columns_of
from hanoi.people.book import Book
from hanoi.people.class_changes import RemoveTask
from hanoi.people.tasks import Task, TaskKind
from hanoi.people.who import Name, Person
from hanoi.rules.puzzle import Puzzle
from hanoi.storage import classes
from hanoi.storage.stores import Room
from hanoi.text.choices import checked_name
from hanoi.text.message import message
from hanoi.ui import destinations as to
from hanoi.ui.classroom.clicker import code_action
from hanoi.ui.desk import class_tools, frame, paperwork, work_tools
from hanoi.ui.desk.markbook import MarkbookView
from hanoi.ui.desk.now import NowView
from hanoi.ui.desk.task_panel import TaskPanel
from hanoi.ui.desk.task_setting import ask_for_task
from hanoi.ui.desk.work_summary import draw_summary
from hanoi.ui.setup.opening import is_class_copy, is_homework, open_file
from hanoi.ui.setup.starting import language_action
from hanoi.ui.stage.draw.theme import GAP, MARGIN, SMALL, SNUG, Size
from hanoi.ui.stage.input.actions import Menu, Prompt
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.changing import has_pin, is_locked, submit, with_pin

_PANEL = 172
_HOMEWORK = patterns((*HOMEWORK, ".txt"))
_WAYS_ON = {
    "no_class": ("open_list", "paste_list", "open_copy"),
    "reading": (),
    "covered": ("unlock", "uncover", "play_here"),
    "away": ("take_off_desk",),
}


class DeskScene(Scene):
    plain = True

    def __init__(self, ctx: Context, asked: to.Desk) -> None:
        super().__init__(ctx)
        self._home, self._first = ctx.stores.home, asked.first
        self._new, self._to_open = asked.new, asked.file  # which wait until the desk is hers
        self._panel = TaskPanel(ctx)
        self._now = NowView(ctx, self._open_pupil)
        self._homework: list[Column] = []
        self._seen: tuple[object, object] = None, None  # what that was made from
        self._claimed: set[Room] = set()
        self._offered: set[Room] = set()  # to be taken in
        self._covered = self._in_marks = False
        classes.list_own(self._home)
        self._show(next(iter(self._rooms), None))

    @property
    def _rooms(self) -> list[Room]:
        first = [self._home.room(self._first)] if self._first else []
        return [*dict.fromkeys([*first, *self._home.on_desk])]

    @property
    def _state(self) -> str:
        """What stands in the way of the class, if anything."""
        if not self.room:
            return "no_class"
        if not (scores := self.room.ranking.scores):
            return "reading"
        if self._covered or is_locked(self.ctx):
            return "covered"
        return "away" if scores.out_of_reach else "" if scores.marks.pupils else "empty"

    @property
    def _open_room(self) -> Room | None:
        return self.room if self._state in ("", "empty") else None

    @property
    def _task(self) -> Task | None:
        """The one in view."""
        tasks = self.ctx.stores.ranking.marks.tasks if self.room else ()
        return self._book.task if self._in_marks else next(reversed(tasks), None)

    def actions(self) -> list[Action]:
        ctx, room, state, task = self.ctx, self._open_room, self._state, self._task
        own = self._class_actions(room) if room else []
        if state == "covered":
            name = "unlock" if has_pin(ctx) else "uncover"
            own = [Action(name, ("enter",), partial(with_pin, ctx, self._uncover))]
        elif state == "away" and self.room:
            own = [Action("take_off_desk", (), partial(self._take_off, self.room))]
        copy = to.PickFile("open_copy", self.on_file, patterns="*.hanoi")
        is_hers = state not in ("reading", "covered")
        return [
            *own,
            Action("play_here", ("h",), self._play_here, bool(task)),
            Action("project", ("p",), partial(self._show_pupils, to.TaskBoard(task)), bool(task)),
            Action("teach", (), lambda: ctx.go(Menu(self.tr("action.teach"), self._lessons()))),
            *self._lessons(),
            Action("other_class", ("n",), self._offer_classes, bool(self.room)),
            Action(
                "open_list", ("o",), partial(class_tools.ask_for_list, ctx, self.on_file), is_hers
            ),
            Action(
                "paste_list",
                ("ctrl+v",),
                lambda: class_tools.paste_list(ctx, *self._uses()),
                is_hers,
            ),
            Action("open_copy", (), partial(ctx.go, copy), is_hers),
            Action("new_class", ("+",), self._ask_how, is_hers),
            language_action(ctx),
        ]

    def _lessons(self) -> list[Action]:
        ctx, show = self.ctx, self._show_pupils
        demo = to.Demo(Puzzle.tower(ctx.settings.discs))
        return [
            Action("desk_lesson", ("l", "f6"), partial(show, to.Lesson())),
            Action("desk_demo", ("d", "f5"), partial(show, demo)),
            Action("write_function", ("w",), partial(self._hand_over, to.WriteFunction())),
            Action("print", ("ctrl+p",), partial(paperwork.print_page, ctx)),
            *[code_action(ctx)] * bool(self._open_room or not self.room),
        ]

    def _in_the_book(self, action: Action) -> Action:
        """Enter then belongs to the markbook's cursor, and no longer to a button."""

        def run() -> None:
            self.focus = None
            action.run()

        return action._replace(run=run)

    def _class_actions(self, room: Room) -> list[Action]:
        ctx, task, book = self.ctx, self._task, room.ranking.marks
        column = self._book.homework if self._in_marks else None
        pick = to.PickFile("homework", self._mark, patterns=_HOMEWORK, or_folder=True)
        tools = class_tools.ClassTools(ctx, room, self._show, self._take_off)
        remove = partial(submit, ctx, RemoveTask(task.id if task else ""))
        has_marks = bool(book.tasks or self._homework)
        return [
            *(self._homework_actions(column) if column else ()),
            *(map(self._in_the_book, self._book.actions()) if self._in_marks else ()),
            Action("view_now", ("tab",) * self._in_marks, partial(self._view, marks=False)),
            Action("view_marks", ("tab",), partial(self._view, marks=True)),
            Action("set_task", ("t",), partial(ask_for_task, ctx), bool(book.pupils)),
            Action("mark_homework", ("k",), partial(ctx.go, pick), bool(book.present)),
            Action("save_marks", ("s",), partial(paperwork.save_marks, ctx, room), has_marks),
            Action("class", ("c",), partial(tools.open_menu, self.on_file)),
            tools.share_action(),
            Action("remove_task", ("delete",), remove, bool(task) and self._in_marks),
        ]

    def _homework_actions(self, column: Column) -> list[Action]:
        review = partial(self._review, column.homework.id, self._book.pupil)
        return [
            Action("review_work", ("enter",), review),
            Action("hand_back", ("b",), partial(paperwork.hand_back, self.ctx, column)),
            work_tools.removing(self.ctx, column),
        ]

    def update(self, seconds: float) -> bool:
        self._claim_classes()
        if self.room:
            self.room.ranking.watch()
        if self._state in ("reading", "covered"):
            return False
        if new := self._new:
            self._new = None
            self._name_class(*new)
        elif path := self._to_open:
            self.on_file(path)
        elif (room := self._open_room) and room not in self._offered and classes.may_take_in(room):
            self._offered.add(room)
            class_tools.offer_to_take_in(self.ctx, room, self._show)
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
            self._now.take(book, room.lab.view.playing if room.lab else {})
            self._panel.take(book, self._task)

    def on_file(self, path: str | Path) -> None:
        path, self._to_open = Path(path), None
        if self._state in ("reading", "covered"):
            self._to_open = path
        elif is_class_copy(path):
            classes.open_copy(self._home, path, self._show)
        elif is_homework(path):
            self._mark(path)
        else:
            open_file(self.ctx, path, *self._uses(), on_class=self._put_on_desk)

    def back(self) -> None:
        self.ctx.pin = ""
        self.ctx.back()

    def draw(self, canvas: Canvas, area: Box) -> None:
        ctx, state, table = self.ctx, self._state, self.actions_by_name()
        header, body = area.centred(min(area.w, 1200), area.h).inset(MARGIN, GAP).cut_top(34, SNUG)
        view = None if state else "view_marks" if self._in_marks else "view_now"
        frame.draw_header(ctx, canvas, header, table, view)
        if state:
            ways = self.pick(*_WAYS_ON.get(state, ("open_list", "paste_list")))
            frame.draw_notice(ctx, canvas, body, state, [way for way in ways if way.enabled])
        elif self.room:
            self._draw_class(canvas, body, self.room, table)

    def _draw_class(self, canvas: Canvas, box: Box, room: Room, table: dict[str, Action]) -> None:
        column = self._book.homework if self._in_marks else None
        panel, main = box.cut_right(_PANEL + (box.w - 772) / 4, SMALL)
        if room.lab and room.lab.view.away:
            away, main = main.cut_bottom(20, SMALL)
            canvas.text(
                self.tr("lab.away"), away, Size.BODY, canvas.theme.bad, bold=True, align="centre"
            )
        if self._in_marks:
            self._book.draw(canvas, main)
        else:
            self._now.draw(canvas, main)
        if column:
            tools = self.pick("review_work", "hand_back", "remove_work")
            draw_summary(self.ctx, canvas, panel, column, tools)
        else:
            names = (
                ["play_here", "remove_task"] if self._in_marks else ["code_language", "play_here"]
            )
            names += ["share_class"] * (not (room.lab or self._in_marks))
            buttons = [table[name] for name in names if table[name].enabled]
            self._panel.draw(canvas, panel, self._advice(room), buttons)

    def _advice(self, room: Room) -> str:
        if not self._task:
            return self.tr("desk.no_task")
        begun = room.ranking.marks.done(self._task) or (room.lab and room.lab.view.playing)
        if self._in_marks or begun:
            return self.tr("desk.choose_mark" if self._in_marks else "desk.no_mistake")
        notice = room.notice
        return (
            self.tr("desk.in_lab", path=Path(notice).name) if notice else self.tr("desk.unshared")
        )

    def _show(self, room: Room | None) -> None:
        self.room, self._homework, self._seen = room, [], (None, None)
        self._book: MarkbookView = MarkbookView(self.ctx, self._review)
        self.on_wheel, self.focus = self._book.scroll, None

    def _claim_classes(self) -> None:
        for room in self._rooms:
            scores = room.ranking.scores
            is_sound = scores and not scores.out_of_reach and scores.book.is_class
            if is_sound and not room.owned and room not in self._claimed:
                self._claimed.add(room)
                classes.take_possession(room, partial(self._follow, room))

    def _follow(self, old: Room, new: Room) -> None:
        self._first = new.named if self._first == old.named else self._first
        if self.room is old and new is not old:
            self._show(new)

    def _take_off(self, room: Room) -> None:
        self._first = None
        classes.take_off_desk(room)

    def _view(self, *, marks: bool) -> None:
        self._in_marks, self.focus = marks, None

    def _open_pupil(self, pupil: Person) -> None:
        self.ctx.go(to.PupilTurns(pupil.id, self._task) if self._task else to.PersonEditor(pupil))

    def _mark(self, path: Path) -> None:
        if self._state:
            self.ctx.tell(message("homework.no_class"))
        else:
            self._in_marks, column = True, self._book.homework
            self.ctx.go(to.MarkHomework(path, column and column.homework.id, self._review))

    def _review(self, column: str, pupil: Person | None = None) -> None:
        self.ctx.go(to.HomeworkReview(column, pupil, self._show_pupils, self.on_file))

    def _offer_classes(self) -> None:
        choices = [
            Action(f"class {room.named}", (), partial(self._show, room), label=room.name)
            for room in self._rooms
        ]
        self.ctx.go(
            Menu(self.tr("desk.classes"), [*choices, *self.pick("class", "new_class", "open_copy")])
        )

    def _put_on_desk(self, path: Path) -> None:
        """Raises Problem."""
        classes.refuse_a_pupil(self._home, path)
        self._show(classes.put_on_desk(self._home, path))

    def _uncover(self, pin: str) -> None:
        self.ctx.pin, self._covered = pin, False

    def _show_pupils(self, destination: object) -> None:
        """They will see the screen that it goes back to."""
        self.ctx.pin, self._covered, self.focus = "", bool(self.room), None
        self.ctx.clear_news()  # which may name a pupil
        self.ctx.go(destination)

    def _hand_over(self, destination: object) -> None:
        """Pupils get her keyboard."""
        show = partial(self._show_pupils, destination)
        if self.room and self.ctx.settings.pin is None and not has_pin(self.ctx):
            class_tools.ask_for_pin(self.ctx, "pin.first", show)
        else:
            show()

    def _play_here(self) -> None:
        task, room = self._task, self.ctx.stores
        is_match = task and task.kind == TaskKind.PUZZLE
        self._hand_over(to.RollCall(task) if task and is_match else to.Door(room.named, task))

    def _uses(self, *, only_new: bool = False) -> tuple[list[to.ListUse], Book | None]:
        """What a list may be for, and the class to compare it with."""
        uses = [to.ListUse("new_class", self._name_class)]
        if only_new or not (room := self._open_room):
            return uses, None
        update = to.ListUse("update_class", partial(class_tools.update_class, self.ctx))
        return [update, *uses], room.people.book

    def _ask_how(self) -> None:
        ctx, uses = self.ctx, self._uses(only_new=True)[0]
        open_new = partial(open_file, ctx, uses=uses, on_class=self._put_on_desk)
        ways = [
            Action("open_list", ("o",), partial(class_tools.ask_for_list, ctx, open_new)),
            Action("paste_list", ("v", "ctrl+v"), partial(class_tools.paste_list, ctx, uses)),
        ]
        ctx.go(Menu(self.tr("action.new_class"), ways, self.tr("desk.no_class.note")))

    def _name_class(self, source: str, pupils: list[Name]) -> None:
        def create(name: str) -> None:
            classes.create(self._home, name, pupils, self._show)

        self.ctx.go(Prompt(self.tr("class.ask_name"), checked_name, create, source, suggested=True))
