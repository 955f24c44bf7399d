"""Who is playing alone: asking, showing, and starting their turn."""

from collections.abc import Callable

from hanoi.match.choice import Choice
from hanoi.match.looks import told_apart
from hanoi.match.players import MAX_PLAYERS, name_key, shown_name
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.saved_match import SavedMatches
from hanoi.text.choices import checked_name
from hanoi.text.message import Problem
from hanoi.ui import destinations as to
from hanoi.ui.setup.player_cards import Card, draw_cards
from hanoi.ui.stage.draw.theme import SMALL, TIGHT
from hanoi.ui.stage.input.focus import Target
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import dialog
from hanoi.ui.widgets.faces import draw_name
from hanoi.ui.widgets.text_field import TextField

_FIELD = "field"


class WhoScene(Scene):
    overlay = typing = True

    def __init__(self, ctx: Context, ranking: LiveRanking, then: Callable[[], None] | None) -> None:
        super().__init__(ctx)
        self._then, self._field, self._fault = then, TextField(), ""
        travellers = ranking.scores.ranking.journey_turns if ranking.scores else []
        names = [ctx.settings.solo_name or "", *(player.label for player in ctx.settings.players)]
        names += dict.fromkeys(turn.name for turn in reversed(travellers))
        known = {name_key(name): shown_name(name) for name in names if name}
        self._names = list(known.values())[:MAX_PLAYERS]
        self.focus = _FIELD

    def actions(self) -> list[Action]:
        editing = self._field.actions() if self.focus == _FIELD else []
        return [
            Action("accept", ("enter",), self._accept),
            Action("cancel", ("escape",), self.back),
            Action("guest", ("ctrl+g",), lambda: self._choose(self.tr("setup.guest_name", n=1))),
            *editing,
        ]

    def on_text(self, text: str) -> None:
        self._field.type(text)
        self.focus, self._fault = _FIELD, ""

    def draw(self, canvas: Canvas, area: Box) -> None:
        height = 200 if not self._names else 330 if len(self._names) <= 5 else 470
        body, footer = dialog(canvas, area, self.tr("who.title"), 600, height)
        field, rest = body.cut_top(42)
        fault, cards = rest.cut_top(26, TIGHT)
        focused = canvas.offer(Target(_FIELD, field))
        self._field.draw(canvas, field, self.tr("setup.placeholder"), focused=focused)
        canvas.text(self._fault, fault, 15, canvas.theme.bad, align="centre")
        people = [Card(name) for name in self._names]
        draw_cards(self.ctx, canvas, cards, people, lambda index: self._choose(self._names[index]))
        draw_actions(
            self.ctx, canvas, footer, self.pick("accept", "guest", "cancel"), main="accept"
        )

    def _accept(self) -> None:
        try:
            self._choose(checked_name(self._field.text))
        except Problem as problem:
            self._fault = self.tr.say(problem.message)

    def _choose(self, name: str) -> None:
        looks = told_apart([*self._names, name], self.ctx.settings.looks)
        self.ctx.change_settings(solo_name=name, looks=looks)
        self.ctx.back()
        if self._then:
            self._then()


def play_action(
    ctx: Context, solo: SavedMatches, choice: Choice, *, enabled: bool = True
) -> Action:
    def play() -> None:
        if name := ctx.settings.solo_name:
            ctx.go(to.InMatch(solo.play_alone(name, choice)))
        else:
            ctx.go(to.Who(then=play))

    going_on = solo.left_by(ctx.settings.solo_name or "", choice)
    return Action("continue" if going_on else "start", ("enter", "x"), play, enabled)


def who_action(ctx: Context) -> Action:
    return Action("who", ("n",), lambda: ctx.go(to.Who()))


def draw_who(ctx: Context, canvas: Canvas, box: Box) -> None:
    """The player, as a button that changes who it is."""
    theme, name = canvas.theme, ctx.settings.solo_name
    lit = canvas.choice("who", box, who_action(ctx).run)
    canvas.panel(box, theme.panel, box.h / 2, border=theme.accent if lit else theme.line)
    sign, inner = box.inset(SMALL, TIGHT).cut_right(24)
    canvas.text("▾", sign, 16, theme.muted)
    if name:
        draw_name(ctx, canvas, inner, name, 17)
    else:
        canvas.text(ctx.tr("who.title"), inner, 16, bold=True, align="centre")
