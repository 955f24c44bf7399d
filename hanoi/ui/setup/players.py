"""The players of a match that is under way: they come, go and change between two turns."""

from collections.abc import Sequence

from hanoi.match.players import Entrant, Who, entrants_of
from hanoi.match.referee import Referee
from hanoi.ui import destinations as to
from hanoi.ui.setup.player_list import PlayerList
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import page
from hanoi.ui.widgets.lineup import Lineup


class PlayersScene(Scene):
    typing = True

    def __init__(self, ctx: Context, asked: to.Players) -> None:
        super().__init__(ctx)
        self._referee = asked.referee
        self._list = PlayerList(self, _MatchLineup(ctx, asked.referee), "players.advice")

    def actions(self) -> list[Action]:
        return [*self._list.actions(), Action("done", ("enter",), self._done)]

    def on_text(self, text: str) -> None:
        self._list.type(text)

    def draw(self, canvas: Canvas, area: Box) -> None:
        header, body, footer = page(area, 38, widest=760)
        self._list.draw_heading(canvas, header, self.tr("action.players"))
        self._list.draw(canvas, body)
        done = self.pick("done")[0]._replace(keys=() if self._list.field.text else ("enter",))
        draw_actions(self.ctx, canvas, footer, [done], main="done")

    def back(self) -> None:
        """Whatever is half typed is dropped."""
        self._referee.resume()
        self.ctx.replace(to.InMatch(self._referee))

    def _done(self) -> None:
        if not self._list.field.text or self._list.add_typed():
            self.back()


class _MatchLineup(Lineup):
    """The match's players, whom the settings follow."""

    in_match = True

    def __init__(self, ctx: Context, referee: Referee) -> None:
        super().__init__(ctx)
        self._referee = referee

    @property
    def players(self) -> list[Entrant]:
        players = entrants_of(self._referee.match.players)
        return [player._replace(who=self._ctx.people.id_of(player.who)) for player in players]

    def can_spare(self, index: int) -> bool:
        """Someone must be left to play."""
        return any(not player.absent for n, player in enumerate(self.players) if n != index)

    def set(self, players: Sequence[Entrant]) -> None:
        self._referee.set_players(players)
        self._remember()

    def _become(self, index: int, who: Who) -> None:
        player = self._referee.match.players[index]
        self._ctx.people.hand_over(self._referee, player.id, who, self._remember)

    def _remember(self) -> None:
        super().set(self.players)
