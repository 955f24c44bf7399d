"""Who is here today, before a task is played as one match at one keyboard."""

from functools import partial

from hanoi.match.match import Terms
from hanoi.match.players import MAX_PLAYERS, seated
from hanoi.people.tasks import Task
from hanoi.storage.ranking import class_edits
from hanoi.storage.stores import Stores
from hanoi.text.message import message
from hanoi.text.tasks import task_title
from hanoi.text.translator import clock
from hanoi.ui import destinations as to
from hanoi.ui.setup import starting
from hanoi.ui.setup.player_list import PlayerList
from hanoi.ui.stage.draw.theme import BUTTON_HEIGHT, GAP
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions, draw_switch
from hanoi.ui.widgets.cards import page
from hanoi.ui.widgets.lineup import Lineup


class RollCallScene(Scene):
    typing = True

    def __init__(self, ctx: Context, task: Task, room: Stores) -> None:
        super().__init__(ctx)
        self._task, self._room, self._in_pairs = task, room, False
        self._list = PlayerList(self, _RollLineup(ctx, task), "roll.advice")
        self._list.lineup.set([p.entrant for p in room.people.group.present[:MAX_PLAYERS]])

    def actions(self) -> list[Action]:
        ctx, saved, limit = self.ctx, self._room.saved, self.ctx.settings.time_limit
        return [
            *self._list.actions(),
            Action("start", ("enter",), self._start),
            Action(
                "continue",
                ("f12",),
                partial(starting.continue_saved, ctx, saved),
                saved.can_continue,
            ),
            Action("in_pairs", ("ctrl+w",), self._switch_pairs, label=self.tr("way.side_by_side")),
            Action(
                "terms",
                ("ctrl+o",),
                partial(ctx.go, to.MatchOptions()),
                label=clock(limit) if limit else None,
            ),
        ]

    def on_text(self, text: str) -> None:
        self._list.type(text)

    def draw(self, canvas: Canvas, area: Box) -> None:
        header, body, footer = page(area, 38)
        title = self.tr("roll.title", task=task_title(self.tr, self._task))
        self._list.draw_heading(canvas, header, title)
        self._list.draw(canvas, body)
        switch, footer = footer.cut_left(190, GAP)
        (pairs,) = self.pick("in_pairs")
        switch = switch.centred(switch.w, BUTTON_HEIGHT)
        draw_switch(self.ctx, canvas, switch, pairs, on=self._in_pairs, label=pairs.label or "")
        buttons = [a for a in self.pick("back", "terms", "continue", "start") if a.enabled]
        draw_actions(self.ctx, canvas, footer, buttons, align="right", main="start")

    def _switch_pairs(self) -> None:
        self._in_pairs = not self._in_pairs

    def _start(self) -> None:
        if self._list.field.text and not self._list.add_typed():
            return
        lineup, group = self._list.lineup, self._room.people.group
        if all(player.absent for player in lineup.players):
            self._list.fault = message("setup.none_ticked")
            return
        listed = {person.id for person in group.present}
        new = [p for p in lineup.players if not (p.absent or p.guest or p.person in listed)]
        if new and group.has_list:
            self._room.ranking.edit(partial(class_edits.enrol, new), backup=False)
        players = seated(lineup.players, lineup.discs)
        terms = lineup.terms._replace(
            time_limit=self.ctx.settings.time_limit, side_by_side=self._in_pairs
        )
        starting.start_match(self.ctx, self._room.saved, players, terms)


class _RollLineup(Lineup):
    def __init__(self, ctx: Context, task: Task) -> None:
        super().__init__(ctx)
        self._task = task

    @property
    def discs(self) -> int:
        return self._task.puzzle.discs

    @property
    def terms(self) -> Terms:
        return Terms(self._task.choice, rounds=1)

    def resize(self, index: int, change: int) -> None:
        """A tower of another size would not count for the task."""
