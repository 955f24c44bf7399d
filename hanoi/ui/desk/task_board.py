"""A task on the projector, for its class alone, as the results come in."""

from hanoi.match.players import Guest
from hanoi.match.ranking import Ranked
from hanoi.people.marks import Markbook
from hanoi.people.tasks import Task, TaskKind
from hanoi.rules.variants import CLASSIC
from hanoi.text.tasks import task_title
from hanoi.ui import destinations as to
from hanoi.ui.classroom.clicker import projector_actions
from hanoi.ui.desk.marks import draw_progress
from hanoi.ui.desk.pattern import PatternView
from hanoi.ui.results.scoreboard_places import NEW_SECONDS, draw_places
from hanoi.ui.stage.draw.theme import (
    BUTTON_HEIGHT,
    GAP,
    GOLD,
    INK,
    MARGIN,
    PROJECTOR_TEXT,
    SMALL,
    SNUG,
    WIDE,
    Size,
)
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import action_label, draw_button
from hanoi.ui.widgets.cards import draw_card
from hanoi.ui.widgets.goal import draw_start_and_goal


class TaskBoardScene(Scene):
    projector = keeps_awake = True

    def __init__(self, ctx: Context, asked: to.TaskBoard) -> None:
        super().__init__(ctx)
        self._room, self._page = ctx.stores, 0
        self._new: set[str] = set()
        self._book = ctx.stores.ranking.marks
        self._newest = self._book.tasks[-1]
        self._show(asked.task or self._newest)

    def actions(self) -> list[Action]:
        hidden = self.ctx.settings.hide_names
        own = [
            Action("higher_places", ("up", "pageup"), lambda: self._turn_page(-1)),
            Action("lower_places", ("down", "pagedown"), lambda: self._turn_page(1)),
            Action(
                "show_names" if hidden else "hide_names",
                ("n",),
                lambda: self.ctx.change_settings(hide_names=not hidden),
            ),
        ]
        return [*(self._pattern.actions() if self._pattern else own), *projector_actions(self.ctx)]

    def update(self, seconds: float) -> bool:
        self._room.ranking.watch()
        book = self._room.ranking.marks
        if book is not self._book:
            self._take(book)
        if self._pattern:
            return self._pattern.update(seconds)
        before = self._new
        self._new = {key for key, age in self._arrived.items() if self.age < age + NEW_SECONDS}
        return self._new != before

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, theme, book, task = self.tr, canvas.theme, self._room.ranking.marks, self._task
        header, rest = area.inset(MARGIN, SNUG).cut_top(44, SMALL)
        footer, body = rest.cut_bottom(BUTTON_HEIGHT, SMALL)
        name, title = header.cut_right(header.w * 0.3, GAP)
        canvas.text(task_title(tr, task), title, Size.HUGE, theme.accent, bold=True)
        words = self._room.name
        canvas.text(words, name, Size.HEAD, theme.muted, bold=True, align="right", elide=True)
        close, footer = footer.cut_right(40, SMALL)
        draw_button(canvas, close, self.pick("back")[0], "✕")
        if not any(mark.best for mark in book.column(task).values()):
            self._draw_how_to_begin(canvas, body)
            buttons = []
        elif self._pattern:
            self._pattern.draw(canvas, body)
            buttons = [
                (a, action_label(self.ctx, a)) for a in self._pattern.actions()[:2] if a.enabled
            ]
        else:
            buttons = self._draw_places(canvas, body)
        for action, words in buttons:
            width = canvas.width_of(words, PROJECTOR_TEXT, bold=True) + 2 * WIDE
            button, footer = footer.cut_right(width, SMALL)
            draw_button(
                canvas,
                button,
                action,
                words,
                style="main" if action.name.startswith("pattern") else "plain",
            )
        done, total = book.done(task), len(book.present)
        words = tr("desk.done", n=done, total=total)
        scores, lab = self._room.ranking.scores, self._room.lab
        if (scores and scores.out_of_reach) or (lab and lab.view.away):
            canvas.text(tr("board.away"), footer, PROJECTOR_TEXT, theme.bad, bold=True)
            return
        count, bar = footer.cut_left(canvas.width_of(words, PROJECTOR_TEXT, bold=True), GAP)
        canvas.text(words, count, PROJECTOR_TEXT, bold=True)
        if bar.w > 4 * WIDE:
            draw_progress(canvas, bar.centred(bar.w - WIDE, 10), done / (total or 1))

    def _draw_how_to_begin(self, canvas: Canvas, box: Box) -> None:
        tr, task = self.tr, self._task
        steps, picture = box.cut_bottom(120, GAP)
        rule, picture = picture.cut_bottom(56, SMALL)
        draw_start_and_goal(
            canvas, picture.centred(min(picture.w, 760), min(picture.h, 240)), task.puzzle
        )
        words = tr(f"begin.{task.kind}")
        if task.puzzle.rules != CLASSIC:
            words = tr(f"rule.{task.puzzle.rules.name}")
        canvas.text(words, rule, Size.HEAD, bold=True, align="centre", wrap=True)
        keys = "\u00a0".join(self.ctx.peg_keys()[: len(task.puzzle.pegs)])
        last = tr("begin.fill" if task.kind == TaskKind.FUNCTION else "begin.keys", keys=keys)
        lines = [tr("begin.open"), tr("begin.name"), last]
        if not self._room.notice:
            lines[0] = tr("begin.here")
        for number, (line, card) in enumerate(zip(lines, steps.columns(3, GAP), strict=True), 1):
            draw_card(canvas, card)
            badge, said = card.inset(GAP, SMALL).cut_left(40, GAP)
            canvas.badge(str(number), badge.centred(40, 40), GOLD, INK)
            canvas.text(line, said, Size.HEAD, bold=True, wrap=True)

    def _draw_places(self, canvas: Canvas, box: Box) -> list[tuple[Action, str]]:
        """Returns the buttons that go with them."""
        turns = self._room.ranking.marks.best(self._task, self._task.puzzle)
        if self.ctx.settings.hide_names:
            turns = [turn._replace(who=Guest(self.tr("board.nameless"))) for turn in turns]
        rows = [Ranked(*place) for place in enumerate(turns, 1)]
        _, lower, names = self.actions()[:3]
        buttons = [(names, action_label(self.ctx, names))]
        if shown := draw_places(self.ctx, canvas, box, rows, self._page, self._new):
            buttons.append(
                (lower, self.tr("board.places", first=shown[0], last=shown[-1], n=len(rows)))
            )
        return buttons

    def _take(self, book: Markbook) -> None:
        self._book = book
        if book.tasks and book.tasks[-1] != self._newest:
            self._newest = book.tasks[-1]
            self._show(self._newest)
        elif self._pattern:
            self._pattern.take(book)
        else:
            for turn in book.best(self._task, self._task.puzzle):
                self._arrived.setdefault(turn.id, self.age)

    def _show(self, task: Task) -> None:
        book = self._book
        self._task, self._page = task, 0
        self._pattern = PatternView(self.ctx, task, book) if task.kind == TaskKind.EXPLORE else None
        self._arrived: dict[str, float] = {
            turn.id: -NEW_SECONDS for turn in book.best(task, task.puzzle)
        }

    def _turn_page(self, step: int) -> None:
        self._page += step
