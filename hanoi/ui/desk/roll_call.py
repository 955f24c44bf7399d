"""Who is here today, before a task is played as one match at one keyboard."""

from functools import partial

from hanoi.match.match import Terms, Way
from hanoi.match.players import MAX_PLAYERS, Entrant, seated
from hanoi.match.referee import Referee
from hanoi.text.message import message
from hanoi.text.tasks import task_title
from hanoi.text.translator import clock
from hanoi.ui import destinations as to
from hanoi.ui.setup.player_list import PlayerList
from hanoi.ui.stage.draw.theme import BUTTON_HEIGHT, GAP
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions, draw_switch
from hanoi.ui.widgets.cards import page
from hanoi.ui.widgets.lineup import Lineup


class RollCallScene(Scene):
    typing = True

    def __init__(self, ctx: Context, asked: to.RollCall) -> None:
        super().__init__(ctx)
        self._task, self._room, self._in_pairs = asked.task, ctx.stores, False
        self._list = PlayerList(self, Lineup(ctx), "roll.advice")
        ctx.stores.saved.look()
        self._list.lineup.set([Entrant(p.id) for p in ctx.stores.people.book.present[:MAX_PLAYERS]])

    @property
    def _begun(self) -> Referee | None:
        """This task's match, if it was left unfinished."""
        wanted = self._task.choice, self._task.puzzle.discs
        left = self._room.saved.left
        return next((one for one in left if one.match.terms[:2] == wanted), None)

    def actions(self) -> list[Action]:
        ctx, limit, begun = self.ctx, self.ctx.settings.time_limit, self._begun
        return [
            *self._list.actions(),
            Action("continue" if begun else "start", ("enter",), partial(self._play, begun)),
            *[Action("start_anew", ("ctrl+n",), partial(self._play, None))] * bool(begun),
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
        buttons = self.pick("back", "terms", "start_anew", "continue", "start")
        draw_actions(self.ctx, canvas, footer, buttons, align="right", main=buttons[-1].name)

    def _switch_pairs(self) -> None:
        self._in_pairs = not self._in_pairs

    def _play(self, referee: Referee | None) -> None:
        if self._list.field.text and not self._list.add_typed():
            return
        lineup, limit = self._list.lineup, self.ctx.settings.time_limit
        if all(player.absent for player in lineup.players):
            self._list.fault = message("setup.none_ticked")
            return
        saved = self._room.saved
        if referee := referee and saved.take(referee):
            seats = {self.ctx.people.id_of(p.who): p.id for p in referee.match.players}
            referee.set_players([p._replace(id=seats.get(p.who)) for p in lineup.players])
            referee.resume()
        else:
            way = Way.SIDE_BY_SIDE if self._in_pairs else Way.TURNS
            terms = Terms(self._task.choice, self._task.puzzle.discs, 1, limit, way=way)
            referee = saved.start(seated(lineup.players), terms, self._begun)
        self.ctx.go_from_first(to.InMatch(referee))
