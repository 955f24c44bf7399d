"""The players of a match that is under way: they come, go and change between two turns."""

from functools import partial

from hanoi.match.lineup import entrants_of, players_from
from hanoi.match.match import Match
from hanoi.match.players import Entrant
from hanoi.match.podium import turns_of
from hanoi.storage.ranking import edits
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.turn_recording import new_id
from hanoi.ui import destinations as to
from hanoi.ui.setup.player_list import PlayerList
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import page
from hanoi.ui.widgets.lineup import Lineup


class PlayersScene(Scene):
    typing = True

    def __init__(self, ctx: Context, match: Match, ranking: LiveRanking) -> None:
        super().__init__(ctx)
        self._match, self._ranking, self._discs = match, ranking, match.discs
        lineup = Lineup(
            ctx, lambda: entrants_of(match.players, self._discs), self._write, self._discs
        )
        self._list = PlayerList(self, lineup, "players.advice")

    def actions(self) -> list[Action]:
        return [*self._list.actions(), Action("done", ("enter", "escape"), self.back)]

    def on_text(self, text: str) -> None:
        self._list.type(text)

    def draw(self, canvas: Canvas, area: Box) -> None:
        header, body, footer = page(area, 38, widest=760)
        self._list.draw_heading(canvas, header, self.tr("action.players"))
        self._list.draw(canvas, body)
        done = self.pick("done")[0]._replace(keys=() if self._list.field.text else ("enter",))
        draw_actions(self.ctx, canvas, footer, [done], main="done")

    def back(self) -> None:
        if not self._list.field.text or self._list.add_typed():
            self.ctx.replace(to.CurrentTurn(self._match))

    def _write(self, entrants: tuple[Entrant, ...]) -> None:
        match, labels = self._match, {player.id: player.label for player in self._match.players}
        match.set_players(players_from(match, entrants, self._discs), new_id())
        self.ctx.change_settings(players=tuple(entrant._replace(id=None) for entrant in entrants))
        for player in match.players:
            ids = {turn.id for turn in turns_of(player, match.rounds) if turn.id}
            if ids and labels[player.id] != player.label:
                self._ranking.edit(
                    partial(edits.rename_turns, ids, player.name, player.twin), backup=False
                )
