"""Marks a pile of homework: asks what was set, shows the progress, and asks whose the rest is."""

import time
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from hanoi.homework.assignment import Assignment
from hanoi.homework.job import MarkingJob
from hanoi.homework.marking import Marked
from hanoi.homework.matching import matched
from hanoi.homework.pile import is_pile
from hanoi.homework.run.answer import DEFAULT_DISCS
from hanoi.homework.work import Column, Homework, Work, columns_of, replaces_unasked
from hanoi.people.who import Person
from hanoi.storage.people import new_id
from hanoi.text.message import message
from hanoi.ui import destinations as to
from hanoi.ui.desk.marks import draw_progress
from hanoi.ui.desk.whose_work import WhoseWork
from hanoi.ui.desk.work_tools import keep, listed
from hanoi.ui.stage.background import Pending
from hanoi.ui.stage.draw.theme import GAP, SMALL, SNUG, Size
from hanoi.ui.stage.input.actions import Question
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions, draw_stepper
from hanoi.ui.widgets.cards import dialog

# Each field of a homework that is asked for: its values, and the keys that go through them.
_SET: dict[str, tuple[tuple[object, ...], str]] = {
    "discs": ((*range(1, 9),), "-+"),  # whose moves are all kept
    "target": (("B", None, "C"), "bc"),
    "recursive": ((False, True), "nr"),
    "out_of": ((*range(1, 21), 25, 30, 40, 50, 100), "op"),
}
_ROW = 42


class MarkingScene(Scene):
    overlay = keeps_awake = True

    def __init__(self, ctx: Context, asked: to.MarkHomework) -> None:
        super().__init__(ctx)
        self._room, self._paths, self._then = ctx.stores, [asked.path], asked.then
        self._columns = columns_of(ctx.stores.homework.current, ctx.stores.people.book)
        last = (
            self._columns[-1].homework if self._columns else Homework("", DEFAULT_DISCS, 0, 0, {})
        )
        number = max((each.homework.number for each in self._columns), default=0) + 1
        now = int(time.time())
        self._new = replace(last, id=new_id(), number=number, marked_at=now, work={}, edited={})
        # A single file is most often a late one.
        late, ids = not is_pile(str(asked.path)), [each.homework.id for each in self._columns]
        in_view = ids.index(asked.column) if asked.column in ids else max(0, len(ids) - 1)
        self._place = in_view if late else len(ids)
        self._job: MarkingJob | None = None
        self._marked: Pending[list[Marked]] = Pending()
        self._progress = 0, 0
        self._whose: WhoseWork | None = None

    @property
    def _column(self) -> Column:
        """The one that the work will go in."""
        return [*self._columns, Column(self._new, False, {})][self._place]

    def actions(self) -> list[Action]:
        cancel = Action("cancel", ("escape",), self.back)
        if self._whose:
            return self._whose.actions()
        if self._job:
            return [cancel]
        is_new = self._place == len(self._columns)
        return [
            Action("mark", ("enter",), self._start),
            *(self._changing(field, step, is_new) for field in _SET for step in (-1, 1)),
            Action("earlier_task", ("left",), partial(self._step, -1), self._place > 0),
            Action("later_task", ("right",), partial(self._step, 1), not is_new),
            cancel,
        ]

    def _changing(self, field: str, step: int, is_new: bool) -> Action:
        values, keys = _SET[field]
        now = getattr(self._new, field)
        place = (values.index(now) if now in values else 0) + step

        def change() -> None:
            self._new = replace(self._new, **{field: values[place]})

        name = f"{'more' if step > 0 else 'fewer'}_{field}"
        return Action(name, (keys[step > 0],), change, is_new and 0 <= place < len(values))

    def on_file(self, path: str) -> None:
        """Several files that are dropped together arrive one by one."""
        if not self._job and Path(path) not in self._paths:
            self._paths.append(Path(path))

    def back(self) -> None:
        if self._job:
            self._job.cancelled = True
        self.ctx.back()

    def update(self, seconds: float) -> bool:
        if not self._job or self._whose:
            return False
        if (marked := self._marked.value) is not None:
            self._match(self._job, marked)
            return True
        before, self._progress = self._progress, self._job.progress
        return before != self._progress

    def draw(self, canvas: Canvas, area: Box) -> None:
        if self._whose:
            return self._whose.draw(canvas, area)
        tr, theme, table = self.tr, canvas.theme, self.actions_by_name()
        height = 170 + _ROW * (len(_SET) + bool(self._columns))
        body, footer = dialog(canvas, area, tr("action.mark_homework"), 560, height)
        what, body = body.cut_top(26, SNUG)
        name = tr("homework.files", n=len(self._paths)) if self._paths[1:] else self._paths[0].name
        words = f"{self._room.name} · {name}"
        canvas.text(words, what, Size.LEAD, theme.muted, align="centre", elide=True)
        if self._job:
            done, total = self._progress
            count, bar = body.centred(380, 60).cut_top(34, GAP)
            words = (
                tr("homework.progress", n=done, total=total) if total else tr("homework.opening")
            )
            canvas.text(words, count, Size.BIG, bold=True, align="centre")
            draw_progress(canvas, bar.centred(bar.w, 12), done / (total or 1))
        else:
            self._draw_choices(canvas, body, table)
        return draw_actions(self.ctx, canvas, footer, self.pick("mark", "cancel"), main="mark")

    def _draw_choices(self, canvas: Canvas, box: Box, table: dict[str, Action]) -> None:
        tr, columns, homework = self.tr, self._columns, self._column.homework
        values = {
            "discs": tr("discs", n=homework.discs),
            "target": homework.target or tr("homework.any_peg"),
            "recursive": tr("homework.must" if homework.recursive else "homework.need_not"),
            "out_of": str(homework.out_of),
        }
        rows = [(key, f"fewer_{key}", f"more_{key}", value) for key, value in values.items()]
        if columns:
            where = [*(column.title(tr) for column in columns), tr("homework.new")][self._place]
            rows.insert(0, ("column", "earlier_task", "later_task", where))
        places = box.centred(460, _ROW * len(rows)).rows(len(rows))
        for (key, less, more, value), row in zip(rows, places, strict=True):
            stepper, label = row.inset(0, SMALL / 2).cut_right(250, GAP)
            canvas.text(tr(f"homework.{key}"), label, Size.LEAD, bold=True)
            signs = "−+" if key in ("discs", "out_of") else "‹›"
            draw_stepper(canvas, stepper, table[less], table[more], value, Size.LEAD, signs)

    def _step(self, places: int) -> None:
        self._place += places

    def _start(self) -> None:
        homework = self._column.homework
        self._job = MarkingJob(self._paths, Assignment(homework.discs, None, homework.target))
        self._marked = self.ctx.background.later(self._job.mark)

    def _match(self, job: MarkingJob, marked: list[Marked]) -> None:
        for refusal in job.refusals:
            self.ctx.tell(refusal)
        if self._place == len(self._columns):
            again = (n for n, each in enumerate(self._columns) if self._is_again(each, marked))
            self._place = max(again, default=self._place)
        pupils = self._room.ranking.marks.present
        found = matched([(each.pupil, each.file) for each in marked], pupils)
        before = [self._column.given(each) if each.pupil else [] for each in marked]
        owners = [[pupil] if pupil else had for pupil, had in zip(found, before, strict=True)]
        if all(owners):
            self._give(marked, owners)
        else:
            done = {*self._column.work}
            self._whose = WhoseWork(self.ctx, marked, owners, done, partial(self._give, marked))

    def _is_again(self, column: Column, marked: list[Marked]) -> bool:
        """A later download of the same homework, which needs no second column."""
        known = {(work.file, work.checksum) for work in column.work.values() if work.checksum}
        same = sum((each.file, each.checksum) in known for each in marked)
        as_set = all(getattr(column.homework, name) == getattr(self._new, name) for name in _SET)
        return as_set and 2 * same > len(known)

    def _give(self, marked: list[Marked], owners: list[list[Person]]) -> None:
        """Of two that are given to one pupil, the later counts."""
        column = self._column
        pairs = sorted(zip(marked, owners, strict=True), key=lambda pair: pair[0].saved_at)
        given = {pupil: each for each, pupils in pairs for pupil in pupils}
        take = partial(column.homework.taking, was_run=bool(self._job and self._job.was_run))
        work = {pupil: take(each, column.work.get(pupil)) for pupil, each in given.items()}
        doubtful = [
            pupil
            for pupil, new in work.items()
            if not replaces_unasked(column.work.get(pupil), new, is_named=bool(given[pupil].pupil))
        ]
        if left := [each.file for each, _ in pairs if not any(m is each for m in given.values())]:
            self.ctx.tell(message("homework.left_out", names=listed(left)))
        self.ctx.back()
        older = [p for p in doubtful if work[p].saved_at < column.work[p].saved_at]
        asks = [("ask_older", older)] * bool(older)
        self._ask(asks + [("ask_other", [p]) for p in doubtful if p not in older], work)

    def _ask(self, asks: list[tuple[str, list[Person]]], work: dict[Person, Work]) -> None:
        """Once for all that is older, and then for each pupil who would lose something."""
        if not asks:
            return self._keep(work)
        (key, pupils), *rest = asks
        others = {pupil: new for pupil, new in work.items() if pupil not in pupils}
        answers = [
            Action("keep_theirs", ("enter",), partial(self._ask, rest, others)),
            Action("replace", ("y",), partial(self._ask, rest, work)),
        ]
        body = self.tr(f"homework.{key}", names=listed([pupil.label for pupil in pupils]))
        return self.ctx.go(Question(self._column.title(self.tr), body, answers))

    def _keep(self, work: dict[Person, Work]) -> None:
        column = self._column
        if changed := {pupil: new for pupil, new in work.items() if new != column.work.get(pupil)}:
            keep(self.ctx, column, changed)
            if column.work:  # where it is not plain to see what has changed
                names = listed([pupil.label for pupil in changed])
                self.ctx.tell(message("homework.added", title=column.title(self.tr), names=names))
        if work:
            self._then(column.homework.id)
