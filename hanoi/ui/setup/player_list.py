"""The panel of players: faces to tick, and a field for someone new."""

from collections.abc import Sequence
from functools import partial

from hanoi.match.players import MAX_NAME_LENGTH, MAX_PLAYERS, Entrant, Guest, Who, clean_name
from hanoi.people.class_changes import Enrol
from hanoi.people.who import Name, numbered
from hanoi.storage.people import new_id
from hanoi.text.choices import checked_name
from hanoi.text.message import Message, Problem, message
from hanoi.ui import destinations as to
from hanoi.ui.setup.naming import ask_whose, offered
from hanoi.ui.setup.player_cards import Card, card_name, draw_cards
from hanoi.ui.stage.draw.theme import GAP, PAD, SMALL, WIDE, Size
from hanoi.ui.stage.input.focus import Target
from hanoi.ui.stage.scene import Action, Box, Canvas, Scene
from hanoi.ui.widgets.buttons import draw_action, draw_button
from hanoi.ui.widgets.cards import draw_card
from hanoi.ui.widgets.changing import submit, with_pin
from hanoi.ui.widgets.lineup import Lineup, removal_question
from hanoi.ui.widgets.text_field import TextField

FIELD = "field"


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
                Action("own_fewer", ("shift+left",), partial(self.lineup.resize, index, -1)),
                Action("own_more", ("shift+right",), partial(self.lineup.resize, index, 1)),
            ]
        return [
            *actions,
            Action("to_faces", ("ctrl+r",), self._to_faces, bool(self._faces)),
            Action("everyone", ("ctrl+t",), self._tick_all, any(f.absent for f in self._faces)),
            Action("guest", ("ctrl+g",), self._add_guest),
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
        for action in [a for a in self._scene.pick("everyone", "remove_all") if a.enabled][:1]:
            draw_action(self._ctx, canvas, button.centred(button.w, 30), action, size=Size.BODY)

    def draw(self, canvas: Canvas, box: Box) -> None:
        tr, theme, players = self._ctx.tr, canvas.theme, self.lineup.players
        draw_card(canvas, box)
        entry, rest = box.inset(PAD, GAP).cut_top(38)
        button, entry = entry.cut_right(104, SMALL)
        focused, take_focus = canvas.offer(Target(FIELD, entry)), partial(self.type, "")
        self.field.draw(
            canvas, entry, tr("setup.placeholder"), focused=focused, on_click=take_focus
        )
        if self.field.text:
            draw_button(canvas, button, Action("add", (), self.add_typed), tr("setup.add"))
        else:
            draw_button(canvas, button, Action("guest", (), self._add_guest), tr("setup.guest"))
        note, rest = rest.cut_top(26)
        fault = message("name.too_long", limit=MAX_NAME_LENGTH) if self._too_long else self.fault
        faces, ticked = self._faces, sum(not player.absent for player in players)
        first = "setup.tick" if faces else "setup.first"
        advice = self._news or message(self._advice if ticked else first, n=ticked)
        if idle := self.lineup.idle_builders:
            advice = message("setup.idle", n=idle)
        canvas.text(tr.say(fault or advice), note, Size.NOTE, theme.bad if fault else theme.muted)
        if faces:
            cards = [self._card(face, players) for face in faces]
            draw_cards(self._ctx, canvas, rest, cards, lambda index: self._tick(faces[index]))
        else:
            words = rest.inset(2 * WIDE, GAP)
            canvas.text(
                tr("setup.nobody"), words, Size.LEAD, theme.muted, align="centre", wrap=True
            )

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
        notes = [tr("discs", n=player.discs)] if player.discs else []
        notes += [tr("card.learner")] * player.learner + [tr("card.guest")] * isinstance(
            player.who, Guest
        )
        sign = f"{player.discs or ''}{'✿' * player.learner}"
        edit = partial(self._edit, players.index(player))
        return Card(
            player.who,
            " · ".join(notes),
            sign,
            ticked=True,
            edit=edit,
            spare=self.lineup.spare_of(player),
        )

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
