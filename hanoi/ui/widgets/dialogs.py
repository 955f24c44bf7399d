"""The scenes that open over any other: a question, a prompt and a menu."""

from math import ceil

from hanoi.text.message import Problem
from hanoi.ui.stage.draw.theme import SMALL, TIGHT, Size
from hanoi.ui.stage.input.actions import DISMISS_KEYS, Menu, Prompt, Question
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_action, draw_actions
from hanoi.ui.widgets.cards import dialog
from hanoi.ui.widgets.text_field import TextField

_ROW, _NOTE = 42, 58
_MOST_IN_A_COLUMN = 8


def closing(ctx: Context, action: Action) -> Action:
    def run() -> None:
        ctx.back()
        action.run()

    return action._replace(run=run)


class QuestionScene(Scene):
    """Esc, and every clicker button, leaves things as they were."""

    overlay = True

    def __init__(self, ctx: Context, question: Question) -> None:
        super().__init__(ctx)
        self._title, self._body, self._answers, self._dismissal = question

    def actions(self) -> list[Action]:
        answers = [closing(self.ctx, answer) for answer in self._answers]
        return [*answers, Action(self._dismissal, DISMISS_KEYS, self.back)]

    def draw(self, canvas: Canvas, area: Box) -> None:
        lines = self._body.split("\n")
        width = 660 if len(self._answers) < 2 and not lines[1:] else 780
        height = 220 + 50 * (len(self._body) > 190) + 40 * bool(lines[1:])
        body, footer = dialog(canvas, area, self._title, width, height)
        for line, place in zip(lines, body.rows(len(lines)), strict=True):
            ink = canvas.theme.muted
            canvas.text(line, place, Size.LEAD, ink, align="centre", wrap=True, elide=True)
        draw_actions(self.ctx, canvas, footer, self.actions(), main=self._answers[0].name)


class PromptScene(Scene):
    """It stays open until its text can be read."""

    overlay = typing = True

    def __init__(self, ctx: Context, prompt: Prompt) -> None:
        super().__init__(ctx)
        self._title, self._read, self._then, text, self._note, self._secret, suggested = prompt
        self._field, self._fault = TextField(text, secret=self._secret), ""
        if suggested:
            self._field.select_all()
        self._refused = text  # the fault is shown only while this is the text

    def actions(self) -> list[Action]:
        return [
            Action("accept", ("enter",), self._accept),
            Action("cancel", DISMISS_KEYS, self.back),
            *self._field.actions(),
        ]

    def on_text(self, text: str) -> None:
        self._field.type(text)

    def draw(self, canvas: Canvas, area: Box) -> None:
        body, footer = dialog(canvas, area, self._title, 640, 226 + 84 * bool(self._note))
        if self._note:
            note, body = body.cut_top(84 - SMALL, SMALL)
            canvas.text(
                self._note,
                note,
                Size.BODY,
                canvas.theme.muted,
                align="centre",
                wrap=True,
                elide=True,
            )
        field, fault = body.cut_top(42, TIGHT)
        self._field.draw(canvas, field)
        if self._field.text == self._refused:
            canvas.text(self._fault, fault, Size.LEAD, canvas.theme.bad, align="centre", wrap=True)
        draw_actions(self.ctx, canvas, footer, self.pick("accept", "cancel"), main="accept")

    def _accept(self) -> None:
        try:
            value = self._read(self._field.text)
        except Problem as problem:
            if self._secret:  # which cannot be seen, and so not mended
                self._field.text = ""
            self._fault, self._refused = self.tr.say(problem.message), self._field.text
        else:
            self.ctx.back()
            self._then(value)


class MenuScene(Scene):
    overlay = True

    def __init__(self, ctx: Context, menu: Menu) -> None:
        super().__init__(ctx)
        self._menu = menu
        self.focus = next((action.name for action in menu.actions if action.enabled), None)

    def actions(self) -> list[Action]:
        return [closing(self.ctx, action) for action in self._menu.actions]

    def draw(self, canvas: Canvas, area: Box) -> None:
        actions, note = self.actions(), self._menu.note
        across = 1 + (len(actions) > _MOST_IN_A_COLUMN)
        down = ceil(len(actions) / across)
        height = min(
            area.h - SMALL, 74 + 48 * self._menu.has_back + _ROW * down + _NOTE * bool(note)
        )
        width = max(520 if note else 420, 350 * across)
        body, footer = dialog(canvas, area, self._menu.title, width, height)
        if note:
            words, body = body.cut_top(_NOTE - SMALL, SMALL)
            canvas.text(
                note, words, Size.BODY, canvas.theme.muted, align="centre", wrap=True, elide=True
            )
        if self._menu.has_back:
            draw_actions(self.ctx, canvas, footer, self.pick("back"), style="quiet")
        else:
            body = body._replace(h=footer.bottom - body.y)
        columns = body.centred(min(body.w, 360 * across), body.h).columns(across, SMALL)
        rows = (row for column in columns for row in column.rows(down, SMALL))
        for action, row in zip(actions, rows, strict=False):
            draw_action(self.ctx, canvas, row, action, size=Size.LEAD)
