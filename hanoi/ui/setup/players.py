"""The players of a match that is under way: they come, go and change between two turns."""

from collections.abc import Sequence
from functools import partial

from hanoi.match.match import Terms
from hanoi.match.players import Entrant, entrants_of
from hanoi.match.referee import Referee
from hanoi.storage.stores import Stores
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
        self._list = PlayerList(
            self, _MatchLineup(ctx, asked.referee, ctx.stores), "players.advice"
        )

    def prepare(self) -> None:
        self._referee.identify(self.ctx.people.identified)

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

    def __init__(self, ctx: Context, referee: Referee, stores: Stores) -> None:
        super().__init__(ctx)
        self._referee, self._stores, self._discs = referee, stores, referee.match.discs

    @property
    def players(self) -> list[Entrant]:
        return entrants_of(self._referee.match.players, self._discs)

    @property
    def discs(self) -> int:
        return self._discs

    @property
    def terms(self) -> Terms:
        return self._referee.match.terms._replace(choice=self._referee.match.choice)

    def can_spare(self, index: int) -> bool:
        """Someone must be left to play."""
        return any(not player.absent for n, player in enumerate(self.players) if n != index)

    def set(self, players: Sequence[Entrant]) -> None:
        """Whoever is in the match already plays on as they began."""
        marked = zip(players, self._ctx.people.marked(players), strict=True)
        self._referee.set_players([new if p.id is None else p for p, new in marked], self._discs)
        super().set(self.players)

    def _rename(self, old: Entrant, new: Entrant) -> None:
        then = partial(super()._rename, old, new)
        self._stores.rename_in_match(self._referee, old, new, then)
