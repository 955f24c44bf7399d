"""The standings of a round."""

from functools import partial

from hanoi.match import placing
from hanoi.match.choice import Choice
from hanoi.match.match import Match
from hanoi.storage.turn_recording import new_id
from hanoi.text.rounds import place_reason
from hanoi.ui import destinations as to
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.scene import SETTLE_SECONDS, Scene
from hanoi.ui.stage.theme import WIDE
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import draw_lanterns, draw_title, page
from hanoi.ui.widgets.confetti import Confetti
from hanoi.ui.widgets.results_table import SLIDE_SECONDS, ResultRow, draw_results
from hanoi.ui.widgets.table import Cursor


class StandingsScene(Scene):
    settle_seconds = SETTLE_SECONDS

    def __init__(self, ctx: Context, match: Match) -> None:
        super().__init__(ctx)
        self._match = match
        self._placed = placing.placed(match.outcomes)
        self._winners = placing.winners(match.outcomes)
        self._won = match.rounds_won()
        self._cursor = Cursor(lambda: len(self._placed))
        self._confetti = Confetti(ctx)
        if self._winners and len(self._placed) > 1:
            self._confetti.cheer()

    def actions(self) -> list[Action]:
        match, onward = self._match, ("x", "enter")
        last = len(match.rounds) + 1 == match.round_limit
        pick = to.PickPuzzle(match.choice, match.discs, self._new_round)
        more = partial(self._new_round, match.choice, match.discs + 1)
        actions = [
            Action(
                "last_round" if last else "new_round",
                onward,
                partial(self._new_round, match.choice, match.discs),
            ),
            Action("other_puzzle", ("c",), partial(self.ctx.go, pick)),
            Action("one_more_disc", ("+",), more, match.can_add_disc),
        ]
        if match.over:
            actions = [Action("podium", onward, partial(self.ctx.replace, to.Podium(match)))]
        return [*actions, *self._cursor.actions(), Action("leave", ("escape",), self.back)]

    def on_wheel(self, rows: int) -> None:
        self._cursor.move(rows)

    def update(self, seconds: float) -> bool:
        return self._confetti.update(seconds) | self.is_younger_than(SLIDE_SECONDS, seconds)

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, count = self.tr, len(self._placed)
        draw_lanterns(canvas, area)
        header, body, footer = page(area, 92)
        title, caption = header.inset(5 * WIDE, 0).cut_top(74)
        timed = placing.time_counts(self._match.outcomes)
        draw_title(
            canvas,
            title,
            self._title(),
            tr("standings.by_moves" if timed else "standings.by_extra"),
        )
        body = body.centred(min(body.w, 680 if count <= 6 else 780), body.h)
        caption = caption._replace(x=body.x, w=body.w).inset(WIDE, 0)
        canvas.text(tr("standings.won"), caption, 12.5, canvas.theme.muted, align="right")
        draw_results(
            self.ctx,
            canvas,
            body,
            count,
            self._row,
            heights=(33, 92),
            marked=self._cursor.index,
            select=self._cursor.select,
            age=self.age,
        )
        shown = self.pick("new_round", "last_round", "podium", "other_puzzle", "leave")
        draw_actions(self.ctx, canvas, footer, shown, main=shown[0].name)
        if not self.covered:
            self._confetti.draw(canvas, area)

    def _title(self) -> str:
        number = len(self._match.rounds)
        if len(self._winners) == 1:
            return self.tr("standings.winner", name=self._winners[0].label, round=number)
        return self.tr("standings.tie" if self._winners else "standings.nobody", round=number)

    def _row(self, index: int) -> ResultRow:
        placed, match = self._placed[index], self._match
        player, reason = placed.outcome.player, place_reason(self.tr, placed)
        rounds = match.round_limit or len(match.rounds)
        return ResultRow(
            placed.place,
            player.label,
            reason,
            placed.outcome.stars,
            won=self._won[player.id],
            rounds=rounds,
        )

    def _new_round(self, choice: Choice, discs: int) -> None:
        self._match.next_round(new_id(), discs - self._match.discs, choice)
        self.ctx.replace(to.CurrentTurn(self._match))
