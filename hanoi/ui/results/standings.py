"""The standings of a round, at its end or so far."""

from functools import partial

from hanoi.match import placing
from hanoi.match.choice import Choice
from hanoi.match.podium import rounds_won
from hanoi.match.referee import Referee
from hanoi.text.rounds import place_reason
from hanoi.ui import destinations as to
from hanoi.ui.play import match_actions
from hanoi.ui.results.results_table import SLIDE_SECONDS, ResultRow, draw_results, draw_saving
from hanoi.ui.stage.draw.theme import WIDE
from hanoi.ui.stage.scene import SETTLE_SECONDS, Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import draw_lanterns, draw_title, page
from hanoi.ui.widgets.celebration import Confetti
from hanoi.ui.widgets.table import Cursor

_LANTERN_ROOM = 56  # beside the table; with less, a lantern hangs over its heading


class StandingsScene(Scene):
    settle_seconds = SETTLE_SECONDS

    def __init__(self, ctx: Context, referee: Referee, *, so_far: bool) -> None:
        super().__init__(ctx)
        self._referee, self._so_far = referee, so_far
        self._match = match = referee.match
        self._cursor = Cursor(lambda: len(match.results) + len(self._unplaced))
        self.on_wheel = self._cursor.move
        self._won, self._confetti = rounds_won(match), Confetti(ctx)
        self.prepare()

    def prepare(self) -> None:
        """A rename may arrive while the screen is open."""
        results = self._match.results
        self._placed, self._winners = placing.placed(results), [*placing.winners(results).values()]
        self._unplaced = [player for player in self._match.present if player.id not in results]

    def actions(self) -> list[Action]:
        if self._so_far:
            return [
                Action("back", ("tab", "escape", "x", "enter"), self.back),
                *self._cursor.actions(),
            ]
        ctx, referee, match = self.ctx, self._referee, self._match
        choice, discs, onward = match.terms.choice, match.discs, match_actions.ONWARD_KEYS
        then_show = partial(match_actions.then_show, ctx, referee)
        name = "last_round" if referee.rounds_left == 1 else "new_round"
        grow = partial(self._play, choice, discs + 1)
        actions = [
            Action(name, onward, then_show(referee.next_round)),
            Action(
                "other_puzzle", ("c",), partial(ctx.go, to.PickPuzzle(choice, discs, self._play))
            ),
            Action("one_more_disc", ("+",), grow, referee.can_grow),
            match_actions.finish(ctx, referee, ("q",)),
        ]
        if referee.over:
            actions = [Action("podium", onward, then_show(referee.finish))]
        if match.missed:
            actions.append(Action("missed_turns", ("t",), then_show(referee.play_missed)))
        leave = Action("leave", ("escape",), self.back)
        return [*actions, match_actions.edit_players(ctx, referee), *self._cursor.actions(), leave]

    def update(self, seconds: float) -> bool:
        if self._winners and self._placed[1:] and not (self._so_far or self._referee.saving):
            self._confetti.cheer()
        return self._confetti.update(seconds) | self.is_younger_than(SLIDE_SECONDS, seconds)

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, count = self.tr, len(self._placed) + len(self._unplaced)
        if self._referee.saving:
            draw_saving(self.ctx, canvas, area)
            return
        if not self.covered:
            self._confetti.draw(canvas, area)
        header, body, footer = page(area, 92)
        body = body.centred(min(body.w, 680 if count <= 6 else 780), body.h)
        if area.right - body.right >= _LANTERN_ROOM:
            draw_lanterns(canvas, area)
        title, caption = header.inset(5 * WIDE, 0).cut_top(74)
        timed = placing.time_counts(self._match.results)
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
            who, result = placed.player_id, placed.result
            place = placed.place if result.finished else None
            row = ResultRow(place, result.label, place_reason(self.tr, placed), result.stars)
        else:
            player = self._unplaced[index - len(self._placed)]
            who, why = player.id, "skipped" if player.id in match.skipped else "waiting"
            row = ResultRow(None, player.label, self.tr(f"place.{why}"))
        return row._replace(won=self._won[who], rounds=match.terms.rounds or len(match.rounds))

    def _play(self, choice: Choice, discs: int) -> None:
        self._referee.next_round(choice, discs)
        self.ctx.replace(to.InMatch(self._referee))
