"""The set-up screen's card of players: typing names, ordering them, and class lists."""

from functools import partial
from pathlib import Path

from hanoi.match.players import MAX_GAME_DISCS, MAX_NAME_LENGTH, MAX_PLAYERS, clean_name
from hanoi.storage.settings import Entrant
from hanoi.text.message import Message, Problem, message
from hanoi.text.names import checked_name
from hanoi.ui.game.name_column import ask_name_column
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box, clamp
from hanoi.ui.stage.theme import GAP, PAD, SMALL
from hanoi.ui.widgets.buttons import draw_button, draw_stepper
from hanoi.ui.widgets.table import Column, Cursor, draw_table
from hanoi.ui.widgets.text_field import TextField


class PlayerList:
    """The players themselves live in the settings, so they are remembered."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self.field = TextField()
        self.cursor = Cursor(lambda: len(self.players))
        self.fault: Message | None = None
        self._news: Message | None = None

    @property
    def players(self) -> list[Entrant]:
        return list(self._ctx.settings.players)

    def actions(self) -> list[Action]:
        count, index = len(self.players), self.cursor.index
        return [
            Action("add", ("enter",), self.add_typed),
            self.field.actions()[0],
            Action("guest", ("ctrl+g",), self._add_guest),
            *self.cursor.actions()[:2],
            Action("earlier", ("shift+up",), partial(self._shift, -1), index > 0),
            Action("later", ("shift+down",), partial(self._shift, 1), index < count - 1),
            Action("remove", ("delete",), self._remove, count > 0),
            Action("own_fewer", ("shift+left",), partial(self._own_discs, -1), count > 0),
            Action("own_more", ("shift+right",), partial(self._own_discs, 1), count > 0),
            Action("remove_all", ("shift+delete",), self._ask_to_clear, count > 0),
        ]

    def type(self, text: str) -> None:
        self.field.type(text)
        self.fault = None

    def add_typed(self) -> bool:
        try:
            added = self._add(checked_name(self.field.text))
        except Problem as problem:
            self.fault = None if self._too_long else problem.message
            return False
        if added:
            self.field.text = ""
        return added

    def load(self, path: Path, name_column: str | None = None) -> None:
        from hanoi.formats.class_list import AmbiguousColumn
        from hanoi.storage.roster import read_roster

        try:
            names, skipped = read_roster(path, name_column)
        except AmbiguousColumn as problem:
            ask_name_column(self._ctx, problem.choices, partial(self.load, path))
        except Problem as problem:
            self._ctx.tell(problem.message)
        else:
            self._store([Entrant(name) for name in names], 0)
            self._news = message("setup.loaded", n=len(names))
            if skipped:
                self._ctx.tell(message("roster.skipped", lines="; ".join(skipped)))

    def draw(self, canvas: Canvas, box: Box) -> None:
        tr, theme, players = self._ctx.tr, canvas.theme, self.players
        table = {action.name: action for action in self.actions()}
        canvas.panel(box, theme.panel)
        entry, rest = box.inset(PAD).cut_top(40)
        guest, entry = entry.cut_right(92, SMALL)
        add, entry = entry.cut_right(68, SMALL)
        self.field.draw(canvas, entry, tr("setup.placeholder"))
        draw_button(canvas, add, table["add"], tr("setup.add"), primary=bool(self.field.text))
        draw_button(canvas, guest, table["guest"], tr("setup.guest"))
        note, rest = rest.cut_top(30)
        fault = message("name.too_long", limit=MAX_NAME_LENGTH) if self._too_long else self.fault
        advice = self._news or message("setup.next" if players else "setup.first", n=len(players))
        canvas.text(tr.say(fault or advice), note, 14, theme.bad if fault else theme.muted)
        if not players:
            words = tr("setup.nobody")
            canvas.text(words, rest.inset(4 * GAP, GAP), 16, theme.muted, align="centre", wrap=True)
            return
        tools, rows = rest.cut_bottom(30, SMALL)
        columns = (Column("", 34), Column("", align="left"), Column("", 92))
        marked, select = self.cursor.index, self.cursor.select
        draw_table(canvas, rows, columns, len(players), self._row, marked=marked, select=select)
        self._draw_tools(canvas, tools, table)

    def _draw_tools(self, canvas: Canvas, box: Box, table: dict[str, Action]) -> None:
        tr = self._ctx.tr
        for name, label, w in (
            ("earlier", "▲", 36),
            ("later", "▼", 36),
            ("remove", tr("setup.remove"), 84),
        ):
            place, box = box.cut_left(w, SMALL)
            draw_button(canvas, place, table[name], label, size=14)
        stepper = box.cut_right(190)[0]
        draw_stepper(canvas, stepper, table["own_fewer"], table["own_more"], tr("setup.own"), 14)

    def _row(self, index: int) -> tuple[str, str, str]:
        name, discs = self.players[index]
        return str(index + 1), name, self._ctx.tr("discs", n=discs) if discs else ""

    @property
    def _too_long(self) -> bool:
        return len(clean_name(self.field.text)) > MAX_NAME_LENGTH

    def _add(self, name: str) -> bool:
        if len(self.players) >= MAX_PLAYERS:
            self.fault = message("setup.full", limit=MAX_PLAYERS)
            return False
        self._store([*self.players, Entrant(name)], len(self.players))
        return True

    def _add_guest(self) -> None:
        taken = {player.name for player in self.players}
        names = (self._ctx.tr("setup.guest_name", n=n) for n in range(1, MAX_PLAYERS + 2))
        self._add(next(name for name in names if name not in taken))

    def _shift(self, places: int) -> None:
        players, index = self.players, self.cursor.index
        players.insert(index + places, players.pop(index))
        self._store(players, index + places)

    def _remove(self) -> None:
        players, index = self.players, self.cursor.index
        del players[index]
        self._store(players, index)

    def _ask_to_clear(self) -> None:

        self._ctx.confirm("remove_all", "remove_all", lambda: self._store([], 0))

    def _own_discs(self, change: int) -> None:
        players, index, shared = self.players, self.cursor.index, self._ctx.settings.discs
        discs = clamp((players[index].discs or shared) + change, 1, MAX_GAME_DISCS)
        players[index] = players[index]._replace(discs=None if discs == shared else discs)
        self._store(players, index)

    def _store(self, players: list[Entrant], selected: int) -> None:
        self._ctx.change_settings(players=tuple(players))
        self.cursor.select(selected)
        self.fault = self._news = None
