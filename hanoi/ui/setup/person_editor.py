"""A person's face and colour, and what a parent may need: rename, merge, hide, forget."""

from functools import partial

from hanoi.text.message import message
from hanoi.ui import destinations as to
from hanoi.ui.setup.naming import ask_merge, ask_rename
from hanoi.ui.setup.player_cards import draw_looks
from hanoi.ui.stage.draw.theme import GAP, PAD, SNUG, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_action, draw_actions, draw_switch
from hanoi.ui.widgets.cards import dialog
from hanoi.ui.widgets.dialogs import confirm_edit
from hanoi.ui.widgets.faces import draw_name


class PersonEditorScene(Scene):
    overlay = True

    def __init__(self, ctx: Context, asked: to.PersonEditor) -> None:
        super().__init__(ctx)
        self._person, self._id, self._stores = asked.person, asked.person.id, ctx.stores

    def prepare(self) -> None:
        self._person = self.ctx.people.group.get(self._id) or self._person

    @property
    def _learner(self) -> bool:
        return self.ctx.people.is_learner(self._person.entrant)

    @property
    def _hiding(self) -> str:
        return "leaver" if self.ctx.people.group.has_list else "hide"

    def actions(self) -> list[Action]:
        ctx, stores, person = self.ctx, self._stores, self._person
        pick = to.OtherPerson(person, partial(ask_merge, ctx, stores, person))
        return [
            Action("done", ("enter", "escape"), self.back),
            Action("rename", ("r", "f2"), partial(ask_rename, ctx, stores, person)),
            Action("merge", ("j",), partial(ctx.go, pick), len(ctx.people.group.people) > 1),
            Action("learner", ("l",), self._switch_learner),
            Action("hide", ("h",), self._hide, label=self.tr(f"action.{self._hiding}")),
            Action("forget", ("delete",), self._forget),
            Action("restore", ("z",), partial(ctx.go, to.Restore())),
        ]

    def draw(self, canvas: Canvas, area: Box) -> None:
        ctx, table = self.ctx, self.actions_by_name()
        body, footer = dialog(canvas, area, "", 680, 480)
        draw_name(ctx, canvas, Box(body.x, body.y - 44, body.w, 50), self._person.label, Size.TITLE)
        looks, tools = body.cut_top(PAD)[1].cut_top(166, PAD + GAP)
        draw_looks(ctx, canvas, looks, self._person.entrant)
        learner, tools = tools.cut_top(34, GAP)
        switch, note = learner.cut_left(190, GAP)
        on = self._learner
        draw_switch(ctx, canvas, switch, table["learner"], on=on, label=self.tr("action.learner"))
        canvas.text(self.tr("editor.note"), note, Size.NOTE, canvas.theme.muted, wrap=True)
        names = "rename", "merge", "hide", "forget"
        for name, column in zip(names, tools.columns(len(names), SNUG), strict=True):
            button, note = column.cut_top(34, SNUG)
            draw_action(ctx, canvas, button, table[name]._replace(keys=()))
            words = self.tr(f"person.{self._hiding if name == 'hide' else name}")
            canvas.text(
                words, note.cut_top(36)[0], Size.NOTE, canvas.theme.muted, align="centre", wrap=True
            )
        draw_actions(ctx, canvas, footer, self.pick("done", "restore"), main="done", style="quiet")

    def _switch_learner(self) -> None:
        people, saved, on = self.ctx.people, self._stores.saved, not self._learner
        people.set_learner(self._person.entrant, on)
        waiting = (player for left in saved.left for player in left.match.players)
        if any(p.learner != on and people.group.find(p) == self._person for p in waiting):
            self.ctx.tell(message("editor.next_match"))

    def _hide(self) -> None:
        def hide() -> None:
            self.ctx.people.hide(self._person)
            self.ctx.back()

        question = self.tr(f"ask.{self._hiding}", name=self._person.label)
        confirm_edit(self.ctx, self._hiding, question, hide)

    def _forget(self) -> None:
        def forget() -> None:
            self._stores.forget(self._person)
            self.ctx.back()

        turns = len(self.ctx.people.record(self._person.entrant).turns)
        question = self.tr("ask.forget", name=self._person.label, n=turns)
        confirm_edit(self.ctx, "forget", question, forget, "ask.forget.note")
