"""The ranking, a table at a time."""

from hanoi.match.ranking import TOP, Ranked
from hanoi.match.result import Result
from hanoi.storage.ranking.sync import Scores
from hanoi.ui import destinations as to
from hanoi.ui.play.play_area import draw_speech
from hanoi.ui.results import tabs
from hanoi.ui.results.ranking_tools import ranking_tools
from hanoi.ui.results.results_table import draw_results, ranked_row, why_empty
from hanoi.ui.results.steps import BUILD_SECONDS, RINGS, Step, draw_steps
from hanoi.ui.results.stored_review import review_action
from hanoi.ui.results.table_picker import TablePicker
from hanoi.ui.stage.draw.theme import GAP, SMALL, SNUG, WIDE, Size, mix
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import page
from hanoi.ui.widgets.celebration import Show
from hanoi.ui.widgets.table import Cursor


class RankingScene(Scene):
    def __init__(self, ctx: Context, asked: to.Ranking) -> None:
        super().__init__(ctx)
        self._show = Show(ctx, BUILD_SECONDS)
        self._ranking, self._best_only = ctx.stores.ranking, True
        self._picker = TablePicker(ctx.tr, asked.kind, self._list_anew)
        self._rows: list[Ranked] = []
        self._cursor = Cursor(lambda: len(self._rows))
        self.on_wheel = self._cursor.move
        self._scores: Scores | None = None
        self._has_league = False
        self.prepare()
        self._ranking.refresh_soon()

    @property
    def _chosen(self) -> Result | None:
        return self._rows[self._cursor.index].result if self._rows else None

    def prepare(self) -> None:
        """The first reading may come after the screen opens."""
        if not (scores := self._ranking.scores) or scores is self._scores:
            return
        for notice in () if self._scores else scores.notices:
            self.ctx.tell(notice)
        self._scores, chosen, index = scores, self._chosen, self._cursor.index
        self._has_league = bool(self.ctx.people.league())
        self._picker.take(scores.ranking.turns)
        self._list_anew()
        if chosen:  # or the better result of the same player that took its place
            same = (rank for rank, result in self._rows if result.id == chosen.id)
            own = (rank for rank, result in self._rows if result.who == chosen.who)
            rank = next(same, None) or (self._best_only and next(own, None))
            self._cursor.select(rank - 1 if rank else index)

    def actions(self) -> list[Action]:
        table = self._picker.page.table if self._picker.page else None
        return [
            tabs.tab_actions(self.ctx)[0]._replace(enabled=self._has_league),
            *self._picker.actions(),
            *self._cursor.actions(),
            Action("show_all" if self._best_only else "show_best", ("b",), self._switch_best),
            review_action(self.ctx, self._chosen, ("r", "enter")),
            *ranking_tools(self.ctx, self._chosen, to.Scoreboard(table, best_only=self._best_only)),
        ]

    def update(self, seconds: float) -> bool:
        self._ranking.watch()
        return self._show.update(seconds)

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, rows, shown, accent = self.tr, self._rows, self._picker.page, canvas.theme.accent
        header, body, footer = page(area, 66)
        if self._has_league:
            bar, header = header.cut_right(tabs.WIDTH, GAP)
            tabs.draw_tabs(self.ctx, canvas, bar.cut_top(40)[0], "top_five")
        left, right = body.cut_left(body.w * 0.46, GAP)
        title, towers = left.inset(SNUG, 0).cut_top(38)
        steps = [Step(rank, result.who, rank == 1) for rank, result in rows[: len(RINGS)]]
        draw_steps(self.ctx, canvas, towers.inset(SNUG, 0), steps, self._show.age)
        if shown:
            self._picker.draw_kinds(canvas, header)
            canvas.text(
                shown.title(tr), title, Size.TITLE, accent, bold=True, align="centre", elide=True
            )
            chips, table = right.cut_top(36, SMALL)
            self._picker.draw_pages(canvas, chips)
            _draw_free_places(canvas, table, len(rows))
            draw_results(
                self.ctx,
                canvas,
                table,
                len(rows),
                lambda index: ranked_row(tr, rows[index], dated=True),
                heights=(table.h / TOP - 1 if self._best_only else 36, table.h / TOP),
                marked=self._cursor.index,
                select=self._cursor.select,
            )
        else:
            canvas.text(tr("action.ranking"), title, Size.TITLE, accent, bold=True, align="centre")
            draw_speech(canvas, towers.inset(0, WIDE).cut_top(120)[0], tr(why_empty(self._scores)))
            _draw_free_places(canvas, right, 0)
        tools = self.pick("review", "show_all", "show_best") * bool(rows)
        draw_actions(self.ctx, canvas, footer, tools + self.pick("manage", "back"))

    def _switch_best(self) -> None:
        self._best_only = not self._best_only
        self._list_anew()

    def _list_anew(self) -> None:
        scores, shown = self._scores, self._picker.page
        self._rows = shown.rows(scores, best_only=self._best_only) if scores and shown else []
        self._cursor.select(0)


def _draw_free_places(canvas: Canvas, box: Box, taken: int) -> None:
    theme = canvas.theme
    for place, row in enumerate(box.rows(TOP)[taken:], taken + 1):
        row = row._replace(h=row.h * 0.9)
        canvas.panel(row, mix(theme.background, theme.panel, 0.5), 16)
        number = row.inset(SNUG, 0).cut_left(28)[0]
        canvas.text(str(place), number, Size.LEAD, theme.muted, bold=True, align="centre")
