"""A person's face, colour and age, and what a parent may need: rename, merge, hide, forget."""

from functools import partial

from hanoi.people.changes import Forget, Hide, Merge
from hanoi.text.changes import hiding
from hanoi.ui import destinations as to
from hanoi.ui.setup.ages import draw_ages, next_age, set_age
from hanoi.ui.setup.naming import ask_rename
from hanoi.ui.setup.player_cards import draw_looks
from hanoi.ui.stage.draw.theme import GAP, PAD, SNUG, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_action, draw_actions
from hanoi.ui.widgets.cards import dialog
from hanoi.ui.widgets.changing import submit
from hanoi.ui.widgets.faces import draw_name


class PersonEditorScene(Scene):
    overlay = True

    def __init__(self, ctx: Context, asked: to.PersonEditor) -> None:
        super().__init__(ctx)
        self._person, self._id = asked.person, asked.person.id

    def prepare(self) -> None:
        self._person = self.ctx.people.book.get(self._id) or self._person

    @property
    def _hiding(self) -> str:
        return hiding(self.ctx.people.book)

    def actions(self) -> list[Action]:
        ctx, who = self.ctx, self._person.id
        pick = to.OtherPerson(self._person, lambda other: submit(ctx, Merge(who, other.id)))
        leave = partial(submit, ctx, agreed=ctx.back)
        hide = partial(leave, Hide(who), then=partial(ctx.people.put_away, who))
        return [
            Action("done", ("enter", "escape"), self.back),
            Action("rename", ("r", "f2"), partial(ask_rename, ctx, who)),
            Action("merge", ("j",), partial(ctx.go, pick), len(ctx.people.book.people) > 1),
            next_age(ctx.people.age_of(who), partial(set_age, ctx, who), "l"),
            Action("hide", ("h",), hide, label=self.tr(f"action.{self._hiding}")),
            Action("forget", ("delete",), partial(leave, Forget(who))),
            Action("restore", ("z",), partial(ctx.go, to.Restore())),
        ]

    def draw(self, canvas: Canvas, area: Box) -> None:
        ctx, table = self.ctx, self.actions_by_name()
        body, footer = dialog(canvas, area, "", 680, 480)
        draw_name(ctx, canvas, Box(body.x, body.y - 44, body.w, 50), self._person.id, Size.TITLE)
        looks, tools = body.cut_top(PAD)[1].cut_top(166, PAD + GAP)
        draw_looks(ctx, canvas, looks, self._person.id)
        ages, tools = tools.cut_top(48, GAP)
        draw_ages(ctx, canvas, ages, self._person.id)
        names = "rename", "merge", "hide", "forget"
        for name, column in zip(names, tools.columns(len(names), SNUG), strict=True):
            button, note = column.cut_top(34, SNUG)
            draw_action(ctx, canvas, button, table[name]._replace(keys=()))
            words = self.tr(f"person.{self._hiding if name == 'hide' else name}")
            canvas.text(
                words, note.cut_top(36)[0], Size.NOTE, canvas.theme.muted, align="centre", wrap=True
            )
        draw_actions(ctx, canvas, footer, self.pick("done", "restore"), main="done", style="quiet")
