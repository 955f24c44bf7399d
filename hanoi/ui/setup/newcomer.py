"""Someone new, on one screen: a name, an animal and an age."""

from functools import partial

from hanoi.match.looks import FACES, Look, look_unlike
from hanoi.match.players import Age, Guest, Who
from hanoi.people.who import Name, numbered
from hanoi.text.choices import checked_name
from hanoi.text.message import Problem
from hanoi.ui import destinations as to
from hanoi.ui.setup.ages import next_age
from hanoi.ui.setup.naming import ask_whose
from hanoi.ui.setup.player_cards import draw_tick
from hanoi.ui.stage.draw.theme import BUTTON_HEIGHT, GAP, GOLD, PAD, SMALL, SNUG, TIGHT, WIDE, Size
from hanoi.ui.stage.input.focus import Target
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_action, draw_back, draw_button
from hanoi.ui.widgets.cards import draw_card, page
from hanoi.ui.widgets.faces import draw_doll, draw_look
from hanoi.ui.widgets.shelf import draw_shelf
from hanoi.ui.widgets.text_field import TextField
from hanoi.ui.widgets.toy import ENGRAVED

_FIELD = "field"
_AT_ONCE = 7  # animals
_SMALLER = {Age.LITTLE: 0.12, Age.CHILD: 0.06, Age.ADULT: 0}  # the animal grows with the age


class NewcomerScene(Scene):
    typing = True

    def __init__(self, ctx: Context, asked: to.Newcomer) -> None:
        super().__init__(ctx)
        self._asked, self._field, self._fault = asked, TextField(asked.name), ""
        self._looks, taken = list[Look](), ctx.people.looks_taken
        for _ in FACES:
            self._looks.append(look_unlike([*taken, *self._looks]))
        self._look, self._first = self._looks[0], 0
        self._age_picked: Age | None = None
        self.focus = None if ctx.settings.one_switch else _FIELD  # a switch cannot type

    @property
    def _age(self) -> Age:
        """Until one is picked, whoever could type and has not is taken to be too small to."""
        types = self._field.text or self.ctx.settings.one_switch
        return self._age_picked or (Age.CHILD if types else Age.LITTLE)

    def actions(self) -> list[Action]:
        return [
            Action("done", ("enter",), self._accept),
            Action("as_guest", ("ctrl+g",), self._as_guest),
            Action("more_animals", ("pagedown",), self._turn),
            next_age(self._age, self._set_age, "ctrl+l"),
            *(self._field.actions() if self.focus == _FIELD else ()),
        ]

    def on_text(self, text: str) -> None:
        self._field.type(text)
        self.focus, self._fault = _FIELD, ""

    def draw(self, canvas: Canvas, area: Box) -> None:
        header, body, footer = page(area, 72)
        name, animals = draw_back(canvas, header, *self.pick("back")).cut_left(210, GAP)
        field, fault = name.cut_top(38)
        focused = canvas.offer(Target(_FIELD, field))
        take_focus = partial(self.on_text, "")
        self._field.draw(
            canvas, field, self.tr("column.name"), focused=focused, on_click=take_focus
        )
        canvas.text(self._fault, fault, Size.NOTE, canvas.theme.bad, wrap=True)
        self._draw_animals(canvas, animals)
        doll, ages = body.cut_bottom(min(body.h, 380))[0].cut_left(body.w * 0.32, GAP)
        canvas.art("toy/glow", doll.inset(-WIDE), main=GOLD)
        grown = doll.inset(2 * WIDE + doll.w * _SMALLER[self._age], 0)
        draw_doll(canvas, grown, self._look, mood="happy")
        self._draw_ages(canvas, ages)
        done, guest = (action._replace(keys=()) for action in self.pick("done", "as_guest"))
        place = footer.centred(220, footer.h)
        draw_action(self.ctx, canvas, place, done, style="main", size=Size.HEAD, art="icons/tick")
        draw_action(self.ctx, canvas, footer.cut_right(190)[0].centred(190, BUTTON_HEIGHT), guest)

    def _draw_animals(self, canvas: Canvas, box: Box) -> None:
        draw_card(canvas, box)
        more, row = box.inset(SMALL, TIGHT).cut_right(30, TIGHT)
        for look, cell in zip(self._looks[self._first :], row.columns(_AT_ONCE), strict=False):
            lit = canvas.choice(f"{look.face} {look.colour}", cell, partial(self._set_look, look))
            if lit or look == self._look:
                edge = canvas.theme.text if lit else canvas.theme.accent
                canvas.panel(cell, canvas.theme.highlight, 16, border=edge)
            draw_look(canvas, cell.inset(TIGHT), look)
            canvas.note(self.tr(f"animal.{look.face}") + " ✓" * (look == self._look), cell)
        draw_button(canvas, more.inset(0, PAD), self.pick("more_animals")[0], "›", size=Size.TITLE)

    def _draw_ages(self, canvas: Canvas, box: Box) -> None:
        for age, stand in zip(Age, draw_shelf(canvas, box, len(Age)), strict=True):
            lit = canvas.choice(f"age {age}", stand.whole, partial(self._set_age, age))
            if lit or age == self._age:
                pool = stand.above.cut_bottom(stand.above.w * 0.7)[0].inset(-2 * WIDE)
                canvas.art("toy/glow", pool, main=canvas.theme.text if lit else GOLD)
            side = min(1.4 * stand.above.w, stand.above.h)
            canvas.art(f"ages/{age}", stand.above.cut_bottom(side)[0].centred(side, side))
            words = self.tr(f"age.{age}")
            width = 20 + SNUG + canvas.width_of(words, Size.LEAD, bold=True)
            tick, label = stand.front.centred(width, stand.front.h).cut_left(20, SNUG)
            draw_tick(canvas, tick.centred(20, 20), on=age == self._age)
            canvas.text(words, label, Size.LEAD, ENGRAVED, bold=True)
            canvas.note("✓" * (age == self._age), label)

    def _turn(self) -> None:
        self._first = (self._first + _AT_ONCE) % len(self._looks)

    def _set_look(self, look: Look) -> None:
        self._look, self.focus = look, _FIELD  # so that the next Enter is Done

    def _set_age(self, age: Age) -> None:
        self._age_picked, self.focus = age, _FIELD

    @property
    def _name(self) -> str:
        """Whoever cannot type is called after their animal, until they are renamed."""
        return self._field.text.strip() or self.tr(f"animal.{self._look.face}")

    def _checked_name(self) -> str | None:
        try:
            return checked_name(self._name)
        except Problem as problem:
            self._fault = self.tr.say(problem.message)
            return None

    def _accept(self) -> None:
        people = self.ctx.people
        if not self._field.text.strip():
            others = [person.as_name for person in people.book.people.values()]
            self._arrive(people.enter(numbered([*others, Name(self._name)])[-1]))
        elif name := self._checked_name():
            if self._asked.is_new and name == checked_name(self._asked.name):
                self._arrive(people.enter(Name(name)))
            else:
                ask_whose(self.ctx, name, lambda whose: self._arrive(people.enter(whose)))

    def _as_guest(self) -> None:
        if name := self._checked_name():
            self._arrive(Guest(name))

    def _arrive(self, who: Who) -> None:
        """Someone who is in the group already stays as they are."""
        if not self.ctx.people.book.get(who):
            self.ctx.people.describe(who, look=self._look, age=self._age)
        self.ctx.back()
        self._asked.then(who)
