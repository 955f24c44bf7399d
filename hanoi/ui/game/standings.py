"""The standings of a round."""

from functools import partial

from hanoi.match import placing
from hanoi.match.endings import GAVE_UP
from hanoi.match.match import Match
from hanoi.storage.turn_recording import new_id
from hanoi.text.rounds import round_label
from hanoi.ui import destinations as to
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.scene import SETTLE_SECONDS, Scene
from hanoi.ui.stage.theme import PAD, SNUG
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import draw_title, page
from hanoi.ui.widgets.confetti import Confetti
from hanoi.ui.widgets.results_table import ResultRow, draw_results
from hanoi.ui.widgets.table import Cursor


class StandingsScene(Scene):
    settle_seconds = SETTLE_SECONDS

    def __init__(self, ctx: Context, match: Match) -> None:
        super().__init__(ctx)
        self._confetti = Confetti(ctx)
        self._match = match
        self._placed = placing.placed(match.outcomes)
        self._winners = placing.winners(match.outcomes)
        self._won = match.rounds_won()
        self._mixed = placing.minimums_differ(match.outcomes)
        self._cursor = Cursor(lambda: len(self._placed))
        if self._winners and len(self._placed) > 1:
            self._confetti.cheer()

    def actions(self) -> list[Action]:
        match = self._match
        onward = [
            Action("new_round", ("x",), partial(self._new_round, 0)),
            Action("one_more_disc", ("+",), partial(self._new_round, 1), match.can_add_disc),
        ]
        if match.over:
            onward = [Action("podium", ("x",), lambda: self.ctx.replace(to.Podium(match)))]
        return [*onward, *self._cursor.actions(), Action("leave", ("escape",), self.back)]

    def on_wheel(self, rows: int) -> None:
        self._cursor.move(rows)

    def update(self, seconds: float) -> bool:
        return self._confetti.update(seconds)

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr = self.tr
        header, body, footer = page(area, 74)
        if len(self._winners) == 1:
            title = tr("standings.winner", name=self._winners[0].name)
        else:
            title = tr("standings.tie" if self._winners else "standings.nobody")
        rule = tr("standings.by_share" if self._mixed else "standings.by_moves")
        draw_title(canvas, header, title, f"{tr.say(round_label(self._match))} · {rule}")
        canvas.panel(body, canvas.theme.panel)
        mixed = {"discs": 58, "share": 92} if self._mixed else {}
        widths = {"place": 44, **mixed, "moves": 150, "time": 92, "won": 112}
        few = len(self._placed) <= 6
        draw_results(
            canvas,
            body.inset(PAD, SNUG),
            tr,
            len(self._placed),
            self._row,
            widths,
            marked=self._cursor.index,
            select=self._cursor.select,
            row_height=44 if few else 33,
            size=20 if few else 17,
        )
        shown = self.pick("new_round", "podium", "one_more_disc", "keys", "leave")
        draw_actions(self.ctx, canvas, footer, shown, primary=shown[0].name)
        if not self.covered:
            self._confetti.draw(canvas, area)

    def _row(self, index: int) -> ResultRow:
        tr, (place, outcome) = self.tr, self._placed[index]
        player, finished = outcome.player, outcome.ending != GAVE_UP
        share = tr("percent", n=round(100 * outcome.share)) if finished else "–"
        return ResultRow(
            place,
            player.name,
            tr(f"standings.{outcome.ending}", n=outcome.moves),
            tr.stopwatch(outcome.seconds if finished else None),
            discs=str(outcome.puzzle.discs),
            share=share,
            won=str(self._won[player.id]),
        )

    def _new_round(self, extra_discs: int) -> None:
        self._match.next_round(new_id(), extra_discs)
        self.ctx.replace(to.CurrentTurn(self._match))
