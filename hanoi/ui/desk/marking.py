"""Marks a pile of homework: asks for its size, shows the progress, and asks whose the rest is."""

import time
from functools import partial
from pathlib import Path

from hanoi.homework.assignment import Assignment
from hanoi.homework.job import MarkingJob
from hanoi.homework.marking import Marked
from hanoi.homework.pile import is_pile
from hanoi.homework.run.trials import DEFAULT_DISCS
from hanoi.homework.work import Homework, columns_of
from hanoi.people.who import Person
from hanoi.storage.people import new_id
from hanoi.text.message import message
from hanoi.ui import destinations as to
from hanoi.ui.desk.marks import draw_progress
from hanoi.ui.desk.whose_work import WhoseWork
from hanoi.ui.stage.background import Pending
from hanoi.ui.stage.draw.theme import GAP, SMALL, SNUG, WIDE, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions, draw_stepper
from hanoi.ui.widgets.cards import dialog

_MOST_DISCS = 8  # whose moves are all kept


class MarkingScene(Scene):
    overlay = keeps_awake = True

    def __init__(self, ctx: Context, asked: to.MarkHomework) -> None:
        super().__init__(ctx)
        self._room, self._paths = ctx.stores, [asked.path]
        self._columns = columns_of(ctx.stores.homework.current, ctx.stores.people.book)
        self._discs = self._columns[-1].homework.discs if self._columns else DEFAULT_DISCS
        # A single file is most often a late one.
        late, ids = not is_pile(str(asked.path)), [each.homework.id for each in self._columns]
        in_view = ids.index(asked.column) if asked.column in ids else max(0, len(ids) - 1)
        self._place = in_view if late else len(ids)
        self._job: MarkingJob | None = None
        self._marked: Pending[list[Marked]] = Pending()
        self._progress = 0, 0
        self._whose: WhoseWork | None = None

    @property
    def _homework(self) -> Homework:
        """The column that the work will go in."""
        if self._place < len(self._columns):
            return self._columns[self._place].homework
        number = max((each.homework.number for each in self._columns), default=0) + 1
        return Homework(new_id(), self._discs, number, int(time.time()), {})

    def actions(self) -> list[Action]:
        cancel = Action("cancel", ("escape",), self.back)
        if self._whose:
            return self._whose.actions()
        if self._job:
            return [cancel]
        new, discs = self._place == len(self._columns), self._discs
        return [
            Action("mark", ("enter",), self._start),
            Action("fewer_discs", ("-",), partial(self._resize, -1), new and discs > 1),
            Action("more_discs", ("+",), partial(self._resize, 1), new and discs < _MOST_DISCS),
            Action("earlier_task", ("left",), partial(self._step, -1), self._place > 0),
            Action("later_task", ("right",), partial(self._step, 1), not new),
            cancel,
        ]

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
        body, footer = dialog(
            canvas, area, tr("action.mark_homework"), 560, 250 + 40 * bool(self._columns)
        )
        what, body = body.cut_top(26, WIDE)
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
        tr, columns = self.tr, self._columns
        size = tr("discs", n=self._homework.discs)
        rows = [("homework.size", table["fewer_discs"], table["more_discs"], size, "−+")]
        if columns:
            where = [*(column.title(tr) for column in columns), tr("homework.new")][self._place]
            rows.append(
                ("homework.column", table["earlier_task"], table["later_task"], where, "‹›")
            )
        places = box.centred(440, 50 * len(rows) - SNUG).rows(len(rows), SNUG)
        for (key, less, more, value, signs), row in zip(rows, places, strict=True):
            stepper, label = row.inset(0, SMALL / 2).cut_right(250, GAP)
            canvas.text(tr(key), label, Size.LEAD, bold=True)
            draw_stepper(canvas, stepper, less, more, value, Size.LEAD, signs)

    def _resize(self, change: int) -> None:
        self._discs += change

    def _step(self, places: int) -> None:
        self._place += places

    def _start(self) -> None:
        self._job = MarkingJob(self._paths, Assignment(self._homework.discs))
        self._marked = self.ctx.background.later(self._job.mark)

    def _match(self, job: MarkingJob, marked: list[Marked]) -> None:
        for refusal in job.refusals:
            self.ctx.tell(refusal)
        pupils = self._room.ranking.marks.present
        owners, done = self._homework.owners(marked, pupils), self._homework.work
        if None in owners:
            pupils = sorted(pupils, key=lambda pupil: pupil.id in done)
            self._whose = WhoseWork(self.ctx, marked, owners, pupils, partial(self._keep, marked))
        else:
            self._keep(marked, owners)

    def _keep(self, marked: list[Marked], owners: list[Person | None]) -> None:
        column, pairs = self._homework, zip(owners, marked, strict=True)
        if work := {pupil.id: column.taking(pupil, each) for pupil, each in pairs if pupil}:
            self._room.homework.put(column, work)
            if column.work:  # where it is not plain to see what has changed
                names = _listed([pupil.label for pupil in owners if pupil])
                title = self._columns[self._place].title(self.tr)
                self.ctx.tell(message("homework.added", title=title, names=names))
        if left := [m.file for m, pupil in zip(marked, owners, strict=True) if not pupil]:
            self.ctx.tell(message("homework.left_out", names=_listed(left)))
        self.ctx.back()


def _listed(names: list[str]) -> str:
    return ", ".join(names[:4]) + f" (+{len(names) - 4})" * (len(names) > 4)
