"""The panel of players: a field for names, a card for each, and dropped class lists."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from hanoi.formats.class_list import AmbiguousColumn
from hanoi.match.players import MAX_NAME_LENGTH, MAX_PLAYERS, Entrant, clean_name
from hanoi.storage.roster import read_roster
from hanoi.text.choices import checked_name
from hanoi.text.message import Message, Problem, message
from hanoi.ui import destinations as to
from hanoi.ui.setup.player_cards import Card, card_name, draw_cards
from hanoi.ui.stage.draw.theme import GAP, PAD, SMALL, WIDE
from hanoi.ui.stage.input.actions import Question
from hanoi.ui.stage.input.focus import Target
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_action, draw_button
from hanoi.ui.widgets.cards import draw_card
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
        self._registering = False  # a card is ticked off, not opened
        scene.focus = FIELD

    def actions(self) -> list[Action]:
        count, index = len(self.lineup.players), self._chosen
        actions = [Action("add", ("enter",), self.add_typed)] if self.field.text else []
        actions += self.field.actions() if self._scene.focus == FIELD else []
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
        register = "register_done" if self._registering else "register"
        return [
            *actions,
            Action(register, ("ctrl+r",), self._switch_register, count > 1),
            Action("guest", ("ctrl+g",), self._add_guest),
        ]

    def type(self, text: str) -> None:
        self.field.type(text)
        self._scene.focus, self.fault = FIELD, None

    def add_typed(self) -> bool:
        try:
            self.lineup.add(checked_name(self.field.text))
        except Problem as problem:
            self.fault = None if self._too_long else problem.message
            return False
        self.field.text, self.fault, self._news = "", None, None
        return True

    def load(self, path: Path, name_column: str | None = None) -> None:
        try:
            pupils, skipped, code_page = read_roster(path, name_column)
        except AmbiguousColumn as problem:
            ask_name_column(self._ctx, problem.choices, partial(self.load, path))
        except Problem as problem:
            self._ctx.tell(problem.message)
        else:
            self.lineup.set(pupils)
            self.fault, self._news = None, message("setup.loaded", n=len(pupils))
            if code_page:
                self._ctx.tell(message("roster.read_as", path=path.name, encoding=code_page))
            if skipped:
                self._ctx.tell(message("roster.skipped", lines="; ".join(skipped)))

    def draw_heading(self, canvas: Canvas, box: Box, title: str) -> None:
        button, words = box.inset(PAD, 0).cut_right(130, SMALL)
        canvas.text(title, words, 24, canvas.theme.accent, bold=True)
        (register,) = self._scene.pick("register", "register_done")
        if register.enabled:
            draw_action(self._ctx, canvas, button.centred(button.w, 30), register, size=14)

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
        advice = self._news or message(self._advice if players else "setup.first", n=len(players))
        if self._registering:
            advice = message(
                "setup.registering", n=sum(not p.absent for p in players), total=len(players)
            )
        canvas.text(tr.say(fault or advice), note, 13.5, theme.bad if fault else theme.muted)
        if players:
            draw_cards(self._ctx, canvas, rest, [self._card(p) for p in players], self._edit)
        else:
            words = rest.inset(2 * WIDE, GAP)
            canvas.text(tr("setup.nobody"), words, 16, theme.muted, align="centre", wrap=True)

    def _card(self, player: Entrant) -> Card:
        tr = self._ctx.tr
        if player.absent:
            return Card(player.label, tr("editor.absent"), dimmed=True)
        notes = [tr("discs", n=player.discs)] if player.discs else []
        notes += [tr("card.learner")] * player.learner
        return Card(player.label, " · ".join(notes), f"{player.discs or ''}{'✿' * player.learner}")

    @property
    def _chosen(self) -> int | None:
        indexes = range(len(self.lineup.players))
        return next((n for n in indexes if card_name(n) == self._scene.focus), None)

    @property
    def _too_long(self) -> bool:
        return len(clean_name(self.field.text)) > MAX_NAME_LENGTH

    def _switch_register(self) -> None:
        self._registering = not self._registering
        self._scene.focus = card_name(0) if self._registering else FIELD

    def _edit(self, index: int) -> None:
        if self._registering:
            self.lineup.toggle_absent(index)
            return
        self._scene.focus = FIELD
        self._ctx.go(to.PlayerEditor(self.lineup, index))

    def _add_guest(self) -> None:
        taken = {player.name for player in self.lineup.players}
        names = (self._ctx.tr("setup.guest_name", n=n) for n in range(1, MAX_PLAYERS + 2))
        try:
            self.lineup.add(next(name for name in names if name not in taken))
        except Problem as problem:
            self.fault = problem.message
        else:
            self.fault = self._news = None

    def _move(self, index: int, places: int) -> None:
        self.lineup.move(index, places)
        self._scene.focus = card_name(index + places)

    def _ask_to_remove(self, index: int) -> None:
        def remove() -> None:
            self.lineup.remove(index)
            self._scene.focus = FIELD

        self._ctx.go(removal_question(self._ctx, self.lineup.players[index].label, remove))


def ask_name_column(
    ctx: Context, choices: list[tuple[int, str]], then: Callable[[str], None]
) -> None:
    options = [(str(number), sample) for number, sample in choices[:4]]
    if len(options) == 2:  # probably first name and surname, in one order or the other
        (one, first), (other, second) = options
        options += [
            (f"{one}+{other}", f"{first} {second}"),
            (f"{other}+{one}", f"{second} {first}"),
        ]
    answers = [
        Action(f"column_{key}", (key,), partial(then, columns), label=sample)
        for key, (columns, sample) in zip("abcd", options, strict=False)
    ]
    ctx.go(Question(ctx.tr("setup.which_column"), ctx.tr("setup.which_note"), answers))
