"""A pupil's way into a class: they pick their name, and are in its task."""

from functools import partial
from pathlib import Path

from hanoi.people.marks import State
from hanoi.people.tasks import Task, TaskKind
from hanoi.storage import classes
from hanoi.text.message import message
from hanoi.text.tasks import task_title
from hanoi.ui import destinations as to
from hanoi.ui.desk.marks import draw_task_icon
from hanoi.ui.setup.opening import ask_for_class, join, open_file
from hanoi.ui.setup.player_cards import Card, draw_cards
from hanoi.ui.stage.draw.theme import GAP, PAD, SMALL, SNUG, Size
from hanoi.ui.stage.input.actions import Menu
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import draw_card, page
from hanoi.ui.widgets.changing import with_pin

_MOST_OFFERED = 9  # classes, the latest


class DoorScene(Scene):
    def __init__(self, ctx: Context, asked: to.Door) -> None:
        super().__init__(ctx)
        self.room = self._room = room = ctx.stores.home.room(asked.path)
        self._own_task = asked.task
        room.ranking.refresh_soon()

    @property
    def _task(self) -> Task | None:
        return self._own_task or next(reversed(self._room.people.book.tasks), None)

    def actions(self) -> list[Action]:
        """A teacher who has opened it for one task has chosen the class."""
        return [] if self._own_task else [Action("other_class", ("c",), self._offer_classes)]

    def update(self, seconds: float) -> bool:
        self._room.ranking.watch()
        return False

    def on_file(self, path: str) -> None:
        if not self._own_task:
            open_file(self.ctx, Path(path), ())

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, theme, book, task = self.tr, canvas.theme, self._room.ranking.marks, self._task
        header, body, footer = page(area, 46)
        about, title = header.inset(SMALL, 0).cut_right(300, GAP)
        words = tr("door.title", name=self._room.name)
        canvas.text(words, title, Size.TITLE, theme.accent, bold=True, elide=True)
        draw_card(canvas, about)
        about = about.inset(GAP, SMALL)
        if task:
            icon, about = about.cut_left(about.h, SNUG)
            draw_task_icon(canvas, icon, task)
        canvas.text(
            task_title(tr, task) if task else tr("door.no_task"), about, Size.LEAD, bold=True
        )
        draw_card(canvas, body)
        if self._room.people.book.is_class and (pupils := book.present):
            marks = book.column(task) if task else {}
            cards = [
                Card(
                    pupil.id,
                    ticked=(pupil in marks and marks[pupil].state == State.DONE) or None,
                )
                for pupil in pupils
            ]
            draw_cards(
                self.ctx, canvas, body.inset(GAP), cards, lambda n: self._enter(pupils[n].id)
            )
        else:
            words = tr("door.away" if self._room.ranking.scores else "desk.reading")
            canvas.text(words, body.inset(4 * PAD), Size.BIG, align="centre", wrap=True)
        draw_actions(self.ctx, canvas, footer, self.pick("back", "other_class"), style="quiet")

    def _enter(self, pupil: str) -> None:
        ctx, task, self.focus = self.ctx, self._task, None  # so that no Enter picks them again
        if not task:
            ctx.tell(message("door.wait"))
        elif task.kind == TaskKind.PUZZLE:
            ctx.people.choose(pupil)
            ctx.go(to.InMatch(ctx.stores.solo.play(task.choice, task.puzzle.discs)))
        else:
            ctx.go(
                to.Explore(pupil, task)
                if task.kind == TaskKind.EXPLORE
                else to.WriteFunction(pupil)
            )

    def _offer_classes(self) -> None:
        ctx, room, scores = self.ctx, self._room, self._room.ranking.scores
        others = [room.home.room(name) for name in ctx.settings.joined[-_MOST_OFFERED:]]
        choices = [
            Action(
                f"class {other.named}",
                (),
                partial(join, ctx, other.named),
                label=other.name,
            )
            for other in others
            if other is not room
        ]
        ask = partial(ctx.confirm, "leave_class", "leave_class", self._leave)
        may_leave = room in others and bool(scores and not scores.waiting)
        choices.append(Action("join_class", (), partial(ask_for_class, ctx)))
        choices.append(
            Action("leave_class", (), partial(with_pin, ctx, lambda _: ask()), may_leave)
        )
        ctx.go(Menu(self.tr("action.other_class"), choices))

    def _leave(self) -> None:
        self.ctx.back()
        classes.leave(self._room)
