"""The end of a turn: how it went, and where it stands in the ranking."""

from hanoi.match.endings import UNAIDED
from hanoi.match.match import Match
from hanoi.match.ranking import TOP, Standing
from hanoi.match.result import Result
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.ranking.sync import Scores
from hanoi.storage.turn_recording import new_id
from hanoi.ui import destinations as to
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.scene import SETTLE_SECONDS, Scene
from hanoi.ui.stage.sound import TUNES
from hanoi.ui.stage.theme import GAP, PAD, SNUG
from hanoi.ui.widgets.board import Board
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import draw_figures, draw_title, page
from hanoi.ui.widgets.confetti import Confetti
from hanoi.ui.widgets.results_table import draw_results, ranked_row


class TurnEndScene(Scene):
    settle_seconds = SETTLE_SECONDS

    def __init__(
        self, ctx: Context, match: Match, result: Result | None, ranking: LiveRanking
    ) -> None:
        super().__init__(ctx)
        self._confetti = Confetti(ctx)
        self._match, self._turn, self._result = match, match.turn, result
        self._ranking = ranking
        self._scores: Scores | None = None
        self._standing = Standing([])
        self._ranked = self._turn.ending == UNAIDED
        self._perfect = self._ranked and not self._turn.extra_moves
        if self._turn.solved:
            ctx.speaker.play(TUNES["solved"])
        if self._perfect:
            self._confetti.cheer()
        self._look_at_ranking()

    def actions(self) -> list[Action]:
        following = self._match.next_player
        label = self.tr("turn.next", name=following.name) if following else None
        return [
            Action("next" if following else "standings", ("x",), self._go_on, label=label),
            Action("review", ("r",), self._review, self._turn.moves > 0),
            Action("leave", ("escape",), self.back),
        ]

    def update(self, seconds: float) -> bool:
        return self._look_at_ranking() | self._confetti.update(seconds)

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, turn, standing = self.tr, self._turn, self._standing
        header, body, footer = page(area, 74)
        kind = "perfect" if self._perfect else "solved" if turn.solved else "gave_up"
        words = tr(f"end.{kind}", name=self._match.player.name)
        ink = canvas.theme.good if self._ranked else None
        draw_title(canvas, header, words, " · ".join(self._remarks()), ink)
        own, ranking = body.cut_left(body.w * 0.45, GAP)
        tiles, table = own.cut_top(62, GAP)
        figures = [
            (tr("column.moves"), tr.number(turn.moves)),
            (tr("column.time"), tr.stopwatch(turn.seconds)),
        ]
        if standing.rank:
            figures.append((tr("end.rank_of", n=standing.total), tr.number(standing.rank)))
        draw_figures(canvas, tiles, figures)
        canvas.panel(table, canvas.theme.panel)
        Board(turn.towers).draw(canvas, table.inset(PAD))
        self._draw_ranking(canvas, ranking)
        shown = self.pick("next", "standings", "review", "keys", "leave")
        draw_actions(self.ctx, canvas, footer, shown, primary=shown[0].name)
        if not self.covered:
            self._confetti.draw(canvas, area)

    def _remarks(self) -> list[str]:
        tr, standing = self.tr, self._standing
        if not self._ranked:
            return [tr("turn.unranked" if self._turn.solved else "end.not_ranked")]
        extra = self._turn.extra_moves
        remarks = [tr("end.extra", n=extra) if extra else tr("end.minimum")]
        if standing.in_top:
            remarks.append(tr("end.record" if standing.rank == 1 else "end.top"))
        if standing.personal_best:
            remarks.append(tr("end.personal_best"))
        return remarks

    def _draw_ranking(self, canvas: Canvas, box: Box) -> None:
        tr, rows, theme = self.tr, self._standing.rows, canvas.theme
        canvas.panel(box, theme.panel)
        heading, rest = box.inset(PAD, SNUG).cut_top(30)
        status, table = rest.cut_bottom(20)
        canvas.text(
            tr("end.top_five", n=self._turn.puzzle.discs), heading.inset(SNUG, 0), 18, bold=True
        )
        if self._ranked:
            canvas.text(tr(self._saving_status()), status, 13, theme.muted, align="right")
        if not rows:
            words = tr("ranking.empty" if self._scores else "ranking.loading")
            canvas.text(words, table, 16, theme.muted, align="centre")
            return
        own = next((n for n, row in enumerate(rows) if row.result.id == self._turn.id), None)
        height = min(44, (table.h - 24) / (TOP + 1))
        draw_results(
            canvas,
            table,
            tr,
            len(rows),
            lambda index: ranked_row(tr, rows[index]),
            {"moves": 88, "time": 84},
            marked=own,
            row_height=height,
            size=17,
        )

    def _saving_status(self) -> str:
        if self._scores is None or self._turn.id not in self._scores.entries:
            return "end.saving"
        return "end.waiting" if self._turn.id in self._scores.waiting else "end.saved"

    def _look_at_ranking(self) -> bool:
        """The ranking already in memory, with this result added, shows at once."""
        scores = self._ranking.scores
        if scores is None or scores is self._scores:
            return False
        self._scores = scores
        ranking = scores.ranking.including(self._result) if self._result else scores.ranking
        self._standing = ranking.standing(self._turn.puzzle, self._turn.id)
        if self._standing.in_top or self._standing.personal_best:
            self._confetti.cheer()
        return True

    def _review(self) -> None:
        self.ctx.go(to.Review(self._match.player.name, self._turn.puzzle, self._turn.replay))

    def _go_on(self) -> None:
        if self._match.next_player:
            self._match.next_turn(new_id())
            self.ctx.replace(to.CurrentTurn(self._match))
        else:
            self.ctx.replace(to.Standings(self._match))
