"""The standings of a round, at its end or so far."""

from functools import partial

from hanoi.match import placing
from hanoi.match.choice import Choice
from hanoi.match.match import Match
from hanoi.storage.turn_recording import new_id
from hanoi.text.rounds import place_reason
from hanoi.ui import destinations as to
from hanoi.ui.play import match_actions
from hanoi.ui.results.results_table import SLIDE_SECONDS, ResultRow, draw_results
from hanoi.ui.stage.draw.theme import WIDE
from hanoi.ui.stage.scene import SETTLE_SECONDS, Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import draw_lanterns, draw_title, page
from hanoi.ui.widgets.celebration import Confetti
from hanoi.ui.widgets.table import Cursor

_LANTERN_ROOM = 56  # beside the table; with less, a lantern hangs over its heading


class StandingsScene(Scene):
    settle_seconds = SETTLE_SECONDS

    def __init__(self, ctx: Context, match: Match, *, so_far: bool) -> None:
        super().__init__(ctx)
        self._match, self._so_far = match, so_far
        self._winners = placing.winners(match.outcomes)
        self._cursor = Cursor(lambda: len(match.outcomes) + len(self._unplaced))
        self._placed, self._won = placing.placed(match.outcomes), match.rounds_won()
        played = {outcome.player.id for outcome in match.outcomes}
        self._unplaced = [player for player in match.present if player.id not in played]
        self._confetti = Confetti(ctx)
        if self._winners and len(self._placed) > 1 and not so_far:
            self._confetti.cheer()

    def actions(self) -> list[Action]:
        if self._so_far:
            return [
                Action("back", ("tab", "escape", "x", "enter"), self.back),
                *self._cursor.actions(),
            ]
        ctx, match, onward = self.ctx, self._match, ("x", "enter")
        choice, last = match.terms.choice, len(match.rounds) + 1 == match.terms.rounds
        actions = [
            Action(
                "last_round" if last else "new_round",
                onward,
                partial(self._new_round, choice, match.discs),
            ),
            Action(
                "other_puzzle",
                ("c",),
                partial(ctx.go, to.PickPuzzle(choice, match.discs, self._new_round)),
            ),
            Action(
                "one_more_disc",
                ("+",),
                partial(self._new_round, choice, match.discs + 1),
                match.can_add_disc,
            ),
            match_actions.finish(ctx, match, ("q",)),
        ]
        if match.over:
            actions = [Action("podium", onward, partial(ctx.replace, to.Podium(match)))]
        if match.missed:
            actions.append(Action("missed_turns", ("t",), self._play_missed))
        leave = Action("leave", ("escape",), self.back)
        return [*actions, match_actions.edit_players(ctx, match), *self._cursor.actions(), leave]

    def on_wheel(self, rows: int) -> None:
        self._cursor.move(rows)

    def update(self, seconds: float) -> bool:
        return self._confetti.update(seconds) | self.is_younger_than(SLIDE_SECONDS, seconds)

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, count = self.tr, len(self._placed) + len(self._unplaced)
        if not self.covered:
            self._confetti.draw(canvas, area)
        header, body, footer = page(area, 92)
        body = body.centred(min(body.w, 680 if count <= 6 else 780), body.h)
        if area.right - body.right >= _LANTERN_ROOM:
            draw_lanterns(canvas, area)
        title, caption = header.inset(5 * WIDE, 0).cut_top(74)
        timed = placing.time_counts(self._match.outcomes)
        draw_title(
            canvas,
            title,
            self._title(),
            tr("standings.by_moves" if timed else "standings.by_extra"),
        )
        caption = caption._replace(x=body.x, w=body.w).inset(WIDE, 0)
        canvas.text(tr("standings.won"), caption, 12.5, canvas.theme.muted, align="right")
        draw_results(
            self.ctx,
            canvas,
            body,
            count,
            self._row,
            heights=(33, 92),
            marked=self._cursor.index if self._winners or self._cursor.index else None,
            select=self._cursor.select,
            age=self.age,
        )
        first = self.actions()[0]
        others = (
            "missed_turns" if self._match.missed else "other_puzzle",
            "players",
            "finish_match",
            "leave",
        )
        shown = [first, *(action for action in self.pick(*others) if action.enabled)]
        draw_actions(self.ctx, canvas, footer, shown, main=first.name, style="quiet")

    def _title(self) -> str:
        number = len(self._match.rounds)
        if self._so_far:
            return self.tr("standings.so_far", round=number)
        if len(self._winners) == 1:
            return self.tr("standings.winner", name=self._winners[0].label, round=number)
        return self.tr("standings.tie" if self._winners else "standings.nobody", round=number)

    def _row(self, index: int) -> ResultRow:
        match = self._match
        if index < len(self._placed):
            placed = self._placed[index]
            player, place = placed.outcome.player, placed.place if placed.outcome.finished else None
            row = ResultRow(
                place, player.label, place_reason(self.tr, placed), placed.outcome.stars
            )
        else:
            player = self._unplaced[index - len(self._placed)]
            why = "place.skipped" if player.id in match.skipped else "place.waiting"
            row = ResultRow(None, player.label, self.tr(why))
        return row._replace(
            won=self._won[player.id], rounds=match.terms.rounds or len(match.rounds)
        )

    def _new_round(self, choice: Choice, discs: int) -> None:
        self._match.next_round(new_id(), discs - self._match.discs, choice)
        self.ctx.replace(to.CurrentTurn(self._match))

    def _play_missed(self) -> None:
        self._match.play_missed(new_id())
        self.ctx.replace(to.CurrentTurn(self._match))
