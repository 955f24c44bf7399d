"""The panel of players: faces to tick, and a field for someone new."""

from collections.abc import Sequence
from functools import partial

from hanoi.match.players import MAX_NAME_LENGTH, MAX_PLAYERS, Age, Entrant, Guest, Who, clean_name
from hanoi.people.class_changes import Enrol
from hanoi.people.who import Name, numbered
from hanoi.storage.people import new_id
from hanoi.text.choices import checked_name
from hanoi.text.message import Message, Problem, message
from hanoi.ui import destinations as to
from hanoi.ui.setup.naming import ask_whose, offered
from hanoi.ui.setup.player_cards import Card, card_name, draw_cards, draw_standing
from hanoi.ui.stage.draw.theme import GAP, PAD, SMALL, SNUG, Size
from hanoi.ui.stage.input.focus import Target
from hanoi.ui.stage.scene import Action, Box, Canvas, Scene
from hanoi.ui.widgets.buttons import draw_action, draw_button
from hanoi.ui.widgets.cards import draw_card
from hanoi.ui.widgets.changing import submit, with_pin
from hanoi.ui.widgets.lineup import Lineup, removal_question
from hanoi.ui.widgets.shelf import draw_shelf
from hanoi.ui.widgets.text_field import TextField

FIELD = "field"
_STAND, _WIDEST_STAND = 108, 160


class PlayerList:
    """Its keys follow the `scene`'s focus: they edit the name, or else act on the chosen card."""

    def __init__(self, scene: Scene, lineup: Lineup, advice: str = "setup.next") -> None:
        self._advice = advice
        self._scene, self._ctx, self.lineup = scene, scene.ctx, lineup
        self.field = TextField()
        self.fault: Message | None = None
        self._news: Message | None = None
        scene.focus = FIELD

    def actions(self) -> list[Action]:
        count, index = len(self.lineup.players), self._chosen
        actions = [Action("add", ("enter",), self.add_typed, bool(self.field.text))]
        actions += self.field.actions() if self._scene.focus == FIELD else []
        edit = partial(self._edit, count - 1 if index is None else index)  # the last one typed
        actions.append(Action("edit_player", ("ctrl+e",), edit, count > 0))
        if index is not None:
            actions += [
                Action(
                    "remove",
                    ("delete",),
                    partial(self._ask_to_remove, index),
                    self.lineup.can_spare(index),
                ),
                Action("earlier", ("shift+up",), partial(self._move, index, -1), index > 0),
                Action("later", ("shift+down",), partial(self._move, index, 1), index < count - 1),
            ]
        return [
            *actions,
            Action("to_faces", ("ctrl+r",), self._to_faces, bool(self._faces)),
            Action("everyone", ("ctrl+t",), self._tick_all, any(f.absent for f in self._faces)),
            Action("guest", ("ctrl+g",), self._add_guest),
            Action("somebody_new", ("ctrl+n",), self._introduce, not self._ctx.room),
        ]

    def type(self, text: str) -> None:
        """A space begins no name. On a face, it ticks."""
        if text.isspace() and not (self.field.text and self._scene.focus == FIELD):
            for index, face in enumerate(self._faces):
                if card_name(index) == self._scene.focus:
                    self._tick(face)
            return
        self.field.type(text)
        self._scene.focus, self.fault = FIELD, None

    def add_typed(self) -> bool:
        """Returns whether the name is on the list, with nothing left to ask."""
        try:
            name = checked_name(self.field.text)
        except Problem as problem:
            self.fault = None if self._too_long else problem.message
            return False

        def add(whose: Name) -> None:
            people = self._ctx.people
            if whose == Name(name) and not people.book.find(whose):  # typed twice is two players
                whose = numbered([*self.lineup.names(), whose])[-1]
            self._add(people.enter(whose))

        return ask_whose(self._ctx, name, add, self.lineup.names()) and not self.field.text

    def _add(self, who: Who) -> None:
        book, known = self._ctx.people.book, self._ctx.people.as_stored(who)
        is_new = book.has_list and book.get(who) not in book.present
        if self._ctx.room and is_new and not isinstance(known, Guest):
            submit(self._ctx, Enrol([known.as_name], new_id()), agreed=partial(self._seat, who))
        else:
            self._seat(who)

    def _seat(self, who: Who) -> None:
        try:
            self.lineup.add(who)
        except Problem as problem:
            self.fault = problem.message
            return
        self.field.text, self.fault, self._news = "", None, None
        if self._ctx.people.book.get(who):
            self._ctx.people.welcome(who)

    def load(self, pupils: Sequence[Name]) -> None:
        self.lineup.set(self._ctx.people.enter_all((), pupils))
        self.fault, self._news = None, message("setup.loaded", n=len(pupils))

    def draw_heading(self, canvas: Canvas, box: Box, title: str) -> None:
        button, words = box.inset(PAD, 0).cut_right(130, SMALL)
        canvas.text(title, words, Size.HEAD, canvas.theme.accent, bold=True)
        self._draw_for_all(canvas, button)

    def draw(self, canvas: Canvas, box: Box) -> None:
        """As one panel."""
        draw_card(canvas, box)
        entry, rest = box.inset(PAD, GAP).cut_top(38)
        button, field = entry.cut_right(140, SMALL)
        note, cards = rest.cut_top(26)
        self._draw_entry(canvas, field, note)
        self._draw_add(canvas, button)
        self._draw_cards(canvas, cards)

    def fits_on_a_shelf(self, width: float) -> bool:
        return _STAND * (len(self._faces) + 1) <= width

    def draw_on_shelf(self, canvas: Canvas, header: Box, box: Box) -> None:
        """A family stands there whole. More than fit are faces in rows."""
        field, note = header.cut_left(240, GAP)
        if not self.fits_on_a_shelf(box.w):
            add, note = note.cut_left(field.h, GAP)
            for_all, note = note.cut_right(130, SMALL)
            self._draw_entry(canvas, field, note)
            self._draw_plus(canvas, add)
            self._draw_for_all(canvas, for_all)
            draw_card(canvas, box)
            self._draw_cards(canvas, box.inset(SNUG))
            return
        self._draw_entry(canvas, field, note)
        faces, players = self._faces, self.lineup.players
        shelf = box.centred(min(box.w, _WIDEST_STAND * (len(faces) + 1)), box.h)
        if not faces:
            title, ink = box.cut_bottom(130)[1], canvas.theme.accent
            canvas.text(self._ctx.tr("who.title"), title, Size.HUGE, ink, bold=True, align="centre")
        *stands, last = draw_shelf(canvas, shelf, len(faces) + 1)
        for index, (face, stand) in enumerate(zip(faces, stands, strict=True)):
            card = self._card(face, players)
            draw_standing(self._ctx, canvas, stand, card, index, partial(self._tick, face))
        self._draw_plus(canvas, last.above.cut_bottom(72)[0].centred(68, 68))

    def _draw_entry(self, canvas: Canvas, field: Box, note: Box) -> None:
        tr, theme = self._ctx.tr, canvas.theme
        focused, take_focus = canvas.offer(Target(FIELD, field)), partial(self.type, "")
        self.field.draw(
            canvas, field, tr("setup.placeholder"), focused=focused, on_click=take_focus
        )
        fault = message("name.too_long", limit=MAX_NAME_LENGTH) if self._too_long else self.fault
        ticked = sum(not player.absent for player in self.lineup.players)
        first = "setup.tick" if self._faces else "setup.first"
        advice = self._news or message(self._advice if ticked else first, n=ticked)
        ink = theme.bad if fault else theme.muted
        canvas.text(tr.say(fault or advice), note, Size.NOTE, ink, wrap=True)

    def _draw_add(self, canvas: Canvas, box: Box) -> None:
        name = "add" if self.field.text else "guest" if self._ctx.room else "somebody_new"
        draw_action(self._ctx, canvas, box, *self._scene.pick(name))

    def _draw_plus(self, canvas: Canvas, box: Box) -> None:
        draw_button(canvas, box, self._scene.pick("somebody_new")[0], "+", size=box.h * 0.66)

    def _draw_for_all(self, canvas: Canvas, box: Box) -> None:
        for action in [a for a in self._scene.pick("everyone", "remove_all") if a.enabled][:1]:
            draw_action(self._ctx, canvas, box.centred(box.w, 30), action, size=Size.BODY)

    def _draw_cards(self, canvas: Canvas, box: Box) -> None:
        faces, players = self._faces, self.lineup.players
        cards = [self._card(face, players) for face in faces]
        draw_cards(self._ctx, canvas, box, cards, lambda index: self._tick(faces[index]))

    @property
    def _faces(self) -> list[Entrant]:
        """The list, and then the rest of the group, unticked."""
        players = self.lineup.players
        listed = {player.who for player in players}
        rest = [p for p in offered(self._ctx, self.field.text, MAX_PLAYERS) if p.id not in listed]
        return [*players, *(Entrant(p.id, absent=True) for p in rest)][:MAX_PLAYERS]

    def _card(self, player: Entrant, players: list[Entrant]) -> Card:
        tr = self._ctx.tr
        if player.absent:
            hidden = (person := self._ctx.people.book.get(player.who)) is not None and person.hidden
            return Card(player.who, tr("card.hidden") * hidden, dimmed=True, ticked=False)
        little = self._ctx.people.age_of(player.who) == Age.LITTLE
        notes = [tr("age.little")] * little + [tr("card.guest")] * isinstance(player.who, Guest)
        edit = partial(self._edit, players.index(player))
        return Card(player.who, " · ".join(notes), "✿" * little, ticked=True, edit=edit)

    @property
    def _chosen(self) -> int | None:
        indexes = range(len(self.lineup.players))
        return next((n for n in indexes if card_name(n) == self._scene.focus), None)

    @property
    def _too_long(self) -> bool:
        return len(clean_name(self.field.text)) > MAX_NAME_LENGTH

    def _to_faces(self) -> None:
        self._scene.focus = card_name(0) if self._scene.focus == FIELD else FIELD

    def _tick(self, face: Entrant) -> None:
        players, self.fault, self._news = self.lineup.players, None, None
        if face not in players:
            # Those before them join the list unticked, so that no card changes its place.
            faces = [*players, face] if self.field.text else self._faces
            self.lineup.set(faces[: faces.index(face) + 1])
            self._add(face.who)
        elif isinstance(face.who, Guest) and not self.lineup.in_match:
            self.lineup.remove(players.index(face))
        else:
            self.lineup.toggle_absent(players.index(face))

    def _tick_all(self) -> None:
        self.lineup.set([face._replace(absent=False) for face in self._faces])

    def _edit(self, index: int) -> None:
        self._scene.focus = FIELD
        # It can give a pupil free hints, or another's turns.
        with_pin(self._ctx, lambda _: self._ctx.go(to.PlayerEditor(self.lineup, index)))

    def _introduce(self) -> None:
        def arrive(who: Who) -> None:
            self._add(who)
            self._ctx.people.welcome(who)

        self._ctx.go(to.Newcomer(arrive, self.field.text))

    def _add_guest(self) -> None:
        taken = {self._ctx.name(face.who) for face in self._faces}
        names = (self._ctx.tr("setup.guest_name", n=n) for n in range(1, MAX_PLAYERS + 2))
        self._add(Guest(next(name for name in names if name not in taken)))

    def _move(self, index: int, places: int) -> None:
        self.lineup.move(index, places)
        self._scene.focus = card_name(index + places)

    def _ask_to_remove(self, index: int) -> None:
        def remove() -> None:
            self.lineup.remove(index)
            self._scene.focus = FIELD

        name = self._ctx.name(self.lineup.players[index].who)
        self._ctx.go(removal_question(self._ctx, name, remove))
