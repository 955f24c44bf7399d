"""The end of a turn: how it went, and where it stands in the ranking."""

from typing import NamedTuple

from hanoi.match.match import Match
from hanoi.match.players import shown_name
from hanoi.match.ranking import TOP, Ranked, Result
from hanoi.rules.towers import minimum_moves
from hanoi.storage.records import new_id
from hanoi.storage.scorebook import Scores
from hanoi.ui import flow
from hanoi.ui.app import App
from hanoi.ui.canvas import Canvas
from hanoi.ui.geometry import Box
from hanoi.ui.scene import Action
from hanoi.ui.scenes.celebration import CelebrationScene
from hanoi.ui.scenes.standings import StandingsScene
from hanoi.ui.sound import TUNES
from hanoi.ui.theme import GAP
from hanoi.ui.widgets.board import Board
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import draw_figures, draw_title, page
from hanoi.ui.widgets.table import Column, draw_table


class Standing(NamedTuple):
    rows: list[Ranked]  # the top five, then the player's own if it is lower
    rank: int | None = None
    total: int = 0
    personal_best: bool = False


class TurnEndScene(CelebrationScene):
    def __init__(
        self, app: App, match: Match, result: Result | None = None, board: Board | None = None
    ) -> None:
        super().__init__(app)
        self._match, self._turn, self._result = match, match.turn, result
        self._board = board or Board(match.turn.towers)
        self._scores: Scores | None = None
        self._standing = Standing([])
        self._ranked = self._turn.unaided_finish
        self._perfect = self._ranked and self._turn.moves == minimum_moves(self._turn.discs)
        if self._turn.solved:
            app.speaker.play(TUNES["solved"])
        if self._perfect:
            self.cheer()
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
        return self._look_at_ranking() | self._board.update(seconds) | super().update(seconds)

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
        self._board.draw(canvas, table.inset(12))
        self._draw_ranking(canvas, ranking)
        shown = self.pick("next", "standings", "review", "keys", "leave")
        draw_actions(self.app, canvas, footer, shown, primary=shown[0].name)
        self.draw_confetti(canvas, area)

    def _remarks(self) -> list[str]:
        tr, standing = self.tr, self._standing
        if not self._ranked:
            return [tr("turn.unranked" if self._turn.solved else "end.not_ranked")]
        extra = self._turn.moves - minimum_moves(self._turn.discs)
        remarks = [tr("end.extra", n=extra) if extra else tr("end.minimum")]
        if standing.rank and standing.rank <= TOP:
            remarks.append(tr("end.record" if standing.rank == 1 else "end.top"))
        if standing.personal_best:
            remarks.append(tr("end.personal_best"))
        return remarks

    def _draw_ranking(self, canvas: Canvas, box: Box) -> None:
        tr, rows, theme = self.tr, self._standing.rows, canvas.theme
        canvas.panel(box, theme.panel)
        heading, rest = box.inset(12, 8).cut_top(30)
        status, table = rest.cut_bottom(20)
        canvas.text(tr("end.top_five", n=self._turn.discs), heading.inset(8, 0), 18, bold=True)
        if self._ranked:
            canvas.text(tr(self._saving_status()), status, 13, theme.muted, align="right")
        if not rows:
            words = tr("ranking.empty" if self._scores else "ranking.loading")
            canvas.text(words, table, 16, theme.muted, align="centre")
            return

        def cells(index: int) -> tuple[str, ...]:
            rank, result = rows[index]
            played = tr.number(result.moves), tr.stopwatch(result.seconds)
            return tr.number(rank), shown_name(result.name), *played

        columns = (
            Column(tr("column.rank"), 30 + 9 * len(tr.number(rows[-1].rank))),
            Column(tr("column.name"), align="left"),
            Column(tr("column.moves"), 88),
            Column(tr("column.time"), 84),
        )
        own = next((n for n, row in enumerate(rows) if row.result.id == self._turn.id), None)
        height = min(44, (table.h - 24) / (TOP + 1))
        draw_table(canvas, table, columns, len(rows), cells, marked=own, row_height=height, size=17)

    def _saving_status(self) -> str:
        if self._scores is None or self._turn.id not in self._scores.entries:
            return "end.saving"
        return "end.waiting" if self._turn.id in self._scores.waiting else "end.saved"

    def _look_at_ranking(self) -> bool:
        """The ranking already in memory, with this result added, shows at once."""
        scores = self.app.scores
        if scores is None or scores is self._scores:
            return False
        self._scores = scores
        ranking = scores.ranking.including(self._result) if self._result else scores.ranking
        table = ranking.table(self._turn.discs)
        own = next((row for row in table if row.result.id == self._turn.id), None)
        self._standing = Standing(table[:TOP])
        if own:
            rows = table[:TOP] + ([own] if own.rank > TOP else [])
            best = ranking.is_personal_best(own.result)
            self._standing = Standing(rows, own.rank, len(table), best)
            if own.rank <= TOP or best:
                self.cheer()
        return True

    def _review(self) -> None:
        flow.review(self.app, self._match.player.name, self._turn.discs, self._turn.replay)

    def _go_on(self) -> None:
        if self._match.next_player:
            self._match.next_turn(new_id())
            self.app.replace(flow.match_scene(self.app, self._match))
        else:
            self.app.replace(StandingsScene(self.app, self._match))
