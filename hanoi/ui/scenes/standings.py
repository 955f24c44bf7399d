"""The standings of a round."""

from functools import partial

from hanoi.match import placing
from hanoi.match.match import Match
from hanoi.storage.records import new_id
from hanoi.ui import flow
from hanoi.ui.app import App
from hanoi.ui.canvas import Canvas
from hanoi.ui.geometry import Box
from hanoi.ui.scene import Action
from hanoi.ui.scenes.celebration import CelebrationScene
from hanoi.ui.scenes.podium import PodiumScene
from hanoi.ui.scenes.turn import round_label
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import draw_title, page
from hanoi.ui.widgets.table import Column, Cursor, draw_table


class StandingsScene(CelebrationScene):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self._match = match
        self._placed = placing.placed(match.outcomes)
        self._winners = placing.winners(match.outcomes)
        self._won = match.rounds_won()
        self._mixed = len({player.discs for player in match.players}) > 1
        self._cursor = Cursor(lambda: len(self._placed))
        if self._winners and len(self._placed) > 1:
            self.cheer()

    def actions(self) -> list[Action]:
        match = self._match
        onward = [
            Action("new_round", ("x",), partial(self._new_round, 0)),
            Action("one_more_disc", ("+",), partial(self._new_round, 1), match.can_add_disc),
        ]
        if match.over:
            onward = [
                Action("podium", ("x",), lambda: self.app.replace(PodiumScene(self.app, match)))
            ]
        return [*onward, *self._cursor.actions(), Action("leave", ("escape",), self.back)]

    def on_wheel(self, rows: int) -> None:
        self._cursor.move(rows)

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
        columns = [
            Column(tr("column.rank"), 44),
            Column(tr("column.name"), align="left"),
            *([Column(tr("column.discs"), 58), Column(tr("standings.share"), 92)] * self._mixed),
            Column(tr("column.moves"), 150),
            Column(tr("column.time"), 92),
            Column(tr("standings.won"), 112),
        ]
        few = len(self._placed) <= 6
        draw_table(
            canvas,
            body.inset(12, 8),
            columns,
            len(self._placed),
            self._row,
            marked=self._cursor.index,
            select=self._cursor.select,
            row_height=44 if few else 33,
            size=20 if few else 17,
        )
        shown = self.pick("new_round", "podium", "one_more_disc", "keys", "leave")
        draw_actions(self.app, canvas, footer, shown, primary=shown[0].name)
        self.draw_confetti(canvas, area)

    def _row(self, index: int) -> list[str]:
        tr, (place, outcome) = self.tr, self._placed[index]
        player, finished = outcome.player, outcome.ending != placing.GAVE_UP
        share = tr("percent", n=round(100 * outcome.share)) if finished else "–"
        return [
            str(place),
            player.name,
            *([str(player.discs), share] * self._mixed),
            tr(f"standings.{outcome.ending}", n=outcome.moves),
            tr.stopwatch(outcome.seconds if finished else None),
            str(self._won[player.id]),
        ]

    def _new_round(self, extra_discs: int) -> None:
        self._match.next_round(new_id(), extra_discs)
        self.app.replace(flow.match_scene(self.app, self._match))
