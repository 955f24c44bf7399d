"""The dialogs that choose one face: who is playing alone, and who is somebody's double."""

from collections.abc import Callable, Sequence
from functools import partial

from hanoi.match.players import MAX_PLAYERS, Who
from hanoi.people.who import Name, Person
from hanoi.text.choices import checked_name
from hanoi.text.message import Problem
from hanoi.ui import destinations as to
from hanoi.ui.setup.household import welcome
from hanoi.ui.setup.naming import ask_whose, offered
from hanoi.ui.setup.player_cards import Card, card_name, draw_cards
from hanoi.ui.stage.draw.theme import TIGHT, Size
from hanoi.ui.stage.input.focus import Target
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import dialog
from hanoi.ui.widgets.text_field import TextField

_FIELD = "field"


class WhoScene(Scene):
    overlay = typing = True

    def __init__(self, ctx: Context, asked: to.Who) -> None:
        super().__init__(ctx)
        self._then, self._field, self._fault = asked.then, TextField(), ""
        # On a face, for whoever cannot type. Typing takes the focus to the field.
        shown = [person.id for person in offered(ctx, "", MAX_PLAYERS, hidden_too=True)]
        own = next((index for index, who in enumerate(shown) if who == ctx.people.chosen), 0)
        self.focus = card_name(own) if shown else _FIELD

    def actions(self) -> list[Action]:
        editing = self._field.actions() if self.focus == _FIELD else []
        return [
            Action("accept", ("enter",), self._accept, bool(self._field.text)),
            Action("cancel", ("escape",), self.back),
            Action("somebody_new", ("ctrl+n",), self._introduce),
            *editing,
        ]

    def on_text(self, text: str) -> None:
        self._field.type(text)
        self.focus, self._fault = _FIELD, ""

    def draw(self, canvas: Canvas, area: Box) -> None:
        body, footer = _dialog(self.ctx, canvas, area, self.tr("who.title"))
        field, rest = body.cut_top(42)
        fault, cards = rest.cut_top(26, TIGHT)
        focused = canvas.offer(Target(_FIELD, field))
        self._field.draw(canvas, field, self.tr("setup.placeholder"), focused=focused)
        canvas.text(self._fault, fault, Size.BODY, canvas.theme.bad, align="centre")
        people = offered(self.ctx, self._field.text, MAX_PLAYERS, hidden_too=True)
        _draw_people(self.ctx, canvas, cards, people, lambda person: self._choose(person.id))
        if people:
            canvas.note(self.tr("spoken.people", names=", ".join(p.label for p in people)), fault)
        buttons = self.pick("accept", "somebody_new", "cancel")
        draw_actions(self.ctx, canvas, footer, buttons, main="accept", icons=True)

    def _accept(self) -> None:
        try:
            ask_whose(self.ctx, checked_name(self._field.text), self._take)
        except Problem as problem:
            self._fault = self.tr.say(problem.message)

    def _take(self, name: Name) -> None:
        if person := self.ctx.people.book.find(name):
            self._choose(person.id)
        else:
            self._introduce(asked=True)

    def _introduce(self, *, asked: bool = False) -> None:
        arrive = partial(welcome, self.ctx, self._then)
        self.ctx.replace(to.Newcomer(arrive, self._field.text, is_new=asked))

    def _choose(self, player: Who) -> None:
        self.ctx.back()
        self.ctx.people.choose(player)
        self._then()


class OtherPersonScene(Scene):
    overlay = True

    def __init__(self, ctx: Context, asked: to.OtherPerson) -> None:
        super().__init__(ctx)
        self._person, self._then = asked
        everyone = ctx.people.shown(MAX_PLAYERS, hidden_too=True)
        likeliest_first = dict.fromkeys([*ctx.people.book.near(self._person.name), *everyone])
        self._others = [other for other in likeliest_first if other.id != self._person.id]

    def actions(self) -> list[Action]:
        return [Action("cancel", ("escape",), self.back)]

    def draw(self, canvas: Canvas, area: Box) -> None:
        body, footer = _dialog(self.ctx, canvas, area, self.tr("action.merge"))
        note, cards = body.cut_top(52, TIGHT)
        words = self.tr("merge.pick", name=self._person.label)
        canvas.text(words, note, Size.LEAD, align="centre", wrap=True, elide=True)
        _draw_people(self.ctx, canvas, cards, self._others[:MAX_PLAYERS], self._choose)
        draw_actions(self.ctx, canvas, footer, self.actions())

    def _choose(self, other: Person) -> None:
        self.ctx.back()
        self._then(other)


def _dialog(ctx: Context, canvas: Canvas, area: Box, title: str) -> tuple[Box, Box]:
    count = len(ctx.people.book.people)
    return dialog(canvas, area, title, 600, 330 if count <= 5 else 470)


def _draw_people(
    ctx: Context,
    canvas: Canvas,
    box: Box,
    people: Sequence[Person],
    choose: Callable[[Person], None],
) -> None:
    cards = [Card(p.id, ctx.tr("card.hidden") * p.hidden, dimmed=p.hidden) for p in people]
    draw_cards(ctx, canvas, box, cards, lambda index: choose(people[index]))
