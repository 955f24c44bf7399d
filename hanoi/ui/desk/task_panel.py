"""One task at a glance: who has not finished, who keeps failing, and the commonest mistake."""

from functools import partial

from hanoi.people.marks import Markbook, Mistake, State, common_mistake
from hanoi.people.tasks import Task
from hanoi.people.who import Person
from hanoi.text.tasks import task_title
from hanoi.ui.desk.marks import draw_progress, draw_task_icon
from hanoi.ui.stage.background import Pending
from hanoi.ui.stage.draw.theme import GAP, HAIR, PAD, SMALL, SNUG, TIGHT, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context
from hanoi.ui.widgets.board import Board, Marks
from hanoi.ui.widgets.cards import draw_card

_Found = list[tuple[Mistake, int]]  # none or one, so that "none" is told from "not yet"
_LINE = 17
_IN_WORDS, _WITH_PICTURE = 64, 170  # the heights that a mistake needs


class TaskPanel:
    def __init__(self, ctx: Context) -> None:
        self._ctx, self._tr = ctx, ctx.tr
        self._book: Markbook | None = None
        self._reading = object()  # stands for the book in a picture's key, without keeping it
        self._task: Task | None = None
        self._studying: tuple[Task, Pending[_Found]] | None = None
        self._mistakes: dict[Task, _Found] = {}  # an earlier reading's stay until they are replaced
        self._studied: set[Task] = set()  # in this reading

    @property
    def _found(self) -> _Found:
        return self._mistakes.get(self._task, []) if self._task else []

    def take(self, book: Markbook, task: Task | None) -> None:
        """One study at a time, so that scrolling past thirty tasks does not start thirty."""
        if book is not self._book:
            self._reading, self._studied = object(), set()
        self._book, self._task = book, task
        if self._studying and (found := self._studying[1].value) is not None:
            self._mistakes[self._studying[0]], self._studying = found, None
        if task and task not in self._studied and not self._studying:
            self._studied.add(task)
            self._studying = task, self._ctx.background.later(partial(_study, book, task))

    def draw(self, canvas: Canvas, box: Box, remove: Action) -> None:
        draw_card(canvas, box)
        box = box.inset(PAD, GAP)
        key = box, self._reading, self._task, self._tr.language, *self._found
        canvas.reuse(key, partial(self._draw_task, canvas, box))
        if self._task:
            draw_remove(canvas, box, remove)

    def _draw_task(self, canvas: Canvas, box: Box) -> None:
        tr, theme, book, task = self._tr, canvas.theme, self._book, self._task
        if not (book and task):
            canvas.text(tr("desk.no_task"), box, Size.BODY, theme.muted, align="centre", wrap=True)
            return
        head, box = box.cut_top(40, TIGHT)
        icon, head = head.cut_left(36, SMALL)
        draw_task_icon(canvas, icon, task)
        title, note = head.cut_right(22, HAIR)[1].cut_top(22)
        canvas.text(task_title(tr, task), title, Size.LEAD, bold=True, elide=True)
        current = task == book.tasks[-1]
        words = tr("desk.current" if current else "desk.earlier")
        canvas.text(words, note, Size.NOTE, theme.good if current else theme.muted)
        marks, done = book.column(task), book.done(task)
        count, box = box.cut_top(20)
        bar, box = box.cut_top(7, SNUG)
        canvas.text(tr("desk.done", n=done, total=len(marks)), count, Size.BODY, bold=True)
        draw_progress(canvas, bar, done / (len(marks) or 1))
        left = {
            name: mark
            for name, mark in zip(short_names(book.present), marks.values(), strict=True)
            if mark.state != State.DONE
        }
        failing = [name for name, mark in left.items() if mark.keeps_failing]
        waiting = [name for name in left if name not in failing]
        kept = sum(_WITH_PICTURE if mistake.towers else _IN_WORDS for mistake, _ in self._found)
        for key, names, ink in ("failing", failing, theme.bad), ("unfinished", waiting, theme.info):
            if names:
                heading, box = box.cut_top(_LINE)
                canvas.text(tr(f"desk.{key}", n=len(names)), heading, Size.NOTE, ink, bold=True)
                room = (box.h - kept) / (2 if key == "failing" and waiting else 1)
                box = draw_names(canvas, box, names, max(1, int(room / _LINE)))
        for mistake, pupils in self._found:
            self._draw_mistake(canvas, box, mistake, pupils)

    def _draw_mistake(self, canvas: Canvas, box: Box, mistake: Mistake, pupils: int) -> None:
        tr, theme = self._tr, canvas.theme
        heading, rest = box.cut_top(TIGHT)[1].cut_top(17)
        words, picture = rest.cut_top(36, HAIR)
        canvas.text(tr("desk.mistake", n=pupils), heading, Size.NOTE, theme.accent, bold=True)
        canvas.text(tr(f"mistake.{mistake.kind}"), words, Size.NOTE, wrap=True)
        if mistake.towers and (move := mistake.move):
            caption, picture = picture.cut_bottom(16, HAIR)
            picture = picture.cut_bottom(min(picture.h, 150))[0]
            board = Board(mistake.towers, rules=mistake.turn.puzzle.rules)
            board.draw(canvas, picture, Marks(arrow=move, refused=move.target))
            example = tr("desk.example", disc=move.disc)
            canvas.text(example, caption, Size.NOTE, theme.bad, bold=True, align="centre")


def draw_remove(canvas: Canvas, box: Box, remove: Action) -> None:
    corner = box.cut_top(22)[0].cut_right(22)[0]
    lit = canvas.choice(remove.name, corner, remove.run)
    ink = canvas.theme.bad if lit else canvas.theme.muted
    canvas.art("icons/remove_task", corner.inset(HAIR), main=ink)


def _study(book: Markbook, task: Task) -> _Found:
    found = common_mistake(task, [*book.column(task).values()])
    return [found] if found else []


def short_names(pupils: list[Person]) -> list[str]:
    """Their first names, where those tell them apart."""
    firsts = [pupil.name.partition(" ")[0] for pupil in pupils]
    return [
        first if firsts.count(first) == 1 else p.label
        for first, p in zip(firsts, pupils, strict=True)
    ]


def draw_names(canvas: Canvas, box: Box, names: list[str], most_lines: int) -> Box:
    """Line by line, as many as fit. Returns the room below them."""
    lines = [""]
    for name in names:
        if lines[-1] and canvas.width_of(f"{lines[-1]}{name},", Size.NOTE) > box.w:
            lines.append("")
        lines[-1] += f"{name}, "
    shown = lines[:most_lines]
    shown[-1] = shown[-1].removesuffix(", ") + "…" * (len(lines) > most_lines)
    for line in shown:
        place, box = box.cut_top(_LINE)
        canvas.text(line, place, Size.NOTE, elide=True)
    return box.cut_top(TIGHT)[1]
