"""The ranking, a disc count at a time, with a teacher's tools."""

from functools import partial

from hanoi.formats.result_entry import local_date
from hanoi.match.players import MAX_GAME_DISCS, shown_name
from hanoi.match.ranking import Ranked, Result
from hanoi.rules.towers import minimum_moves
from hanoi.storage import edits
from hanoi.storage.ranking_file import Change
from hanoi.text.names import checked_name
from hanoi.ui import flow
from hanoi.ui.app import App
from hanoi.ui.canvas import Canvas
from hanoi.ui.geometry import Box
from hanoi.ui.scene import Action, Scene
from hanoi.ui.scenes.prompt import PromptScene
from hanoi.ui.scenes.question import QuestionScene
from hanoi.ui.theme import BUTTON_HEIGHT, GAP
from hanoi.ui.widgets.buttons import draw_actions, draw_stepper
from hanoi.ui.widgets.cards import page
from hanoi.ui.widgets.table import Column, Cursor, draw_table

_LONGEST_REVIEW = 100_000  # moves; far beyond any real turn, and still quick to open


class RankingScene(Scene):
    def __init__(self, app: App, discs: int) -> None:
        super().__init__(app)
        self._discs, self._best_only = discs, False
        self._cursor = Cursor(lambda: len(self._rows))
        self._table: list[Ranked] = []
        self._table_of: tuple[object, int, bool] | None = None
        if scores := app.scores:
            app.banner.incoming.extend(scores.notices)
            if discs not in scores.ranking.disc_counts:
                self._discs = min(scores.ranking.disc_counts, default=discs)
        app.records.refresh_soon()

    @property
    def _rows(self) -> list[Ranked]:
        scores = self.app.scores
        if scores and self._table_of != (wanted := (scores.ranking, self._discs, self._best_only)):
            self._table = scores.ranking.table(self._discs, best_only=self._best_only)
            self._table_of = wanted
        return self._table

    @property
    def _chosen(self) -> Result:
        return self._rows[self._cursor.index].result

    def actions(self) -> list[Action]:
        scores, any_row = self.app.scores, bool(self._rows)
        can_review = any_row and 0 < len(self._chosen.replay or "") <= 2 * _LONGEST_REVIEW
        return [
            Action("fewer_discs", ("left", "-"), partial(self._turn_page, -1)),
            Action("more_discs", ("right", "+"), partial(self._turn_page, 1)),
            *self._cursor.actions(),
            Action("show_all" if self._best_only else "show_best", ("b",), self._switch_best),
            Action("review", ("r", "enter"), self._review, can_review),
            Action("rename", ("f2",), self._ask_name, any_row),
            Action("remove", ("delete",), self._remove, any_row),
            Action("new_season", ("n",), self._new_season, bool(scores and scores.entries)),
        ]

    def on_wheel(self, rows: int) -> None:
        self._cursor.move(rows)

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, theme, scores = self.tr, canvas.theme, self.app.scores
        header, body, footer = page(area)
        title, rest = header.cut_left(190, GAP)
        canvas.text(tr("action.ranking"), title, 28, theme.accent, bold=True)
        pager, switch = rest.centred(rest.w, BUTTON_HEIGHT).cut_left(330, GAP)
        label = tr("ranking.heading", n=self._discs, minimum=minimum_moves(self._discs))
        fewer, more = self.pick("fewer_discs", "more_discs")
        if self._discs > MAX_GAME_DISCS:
            label = tr("discs", n=self._discs)
        draw_stepper(canvas, pager, fewer, more, label, 18)
        draw_actions(self.app, canvas, switch, self.pick("show_all", "show_best"), align="right")
        canvas.panel(body, theme.panel)
        note, table = body.inset(12, 6).cut_bottom(32, 2)
        notes = [tr("ranking.file", path=self.app.records.path)]
        if scores and scores.unranked:
            notes.insert(0, tr("ranking.unranked", n=len(scores.unranked)))
        canvas.text(" ".join(notes), note.inset(8, 0), 13, theme.muted, wrap=True, elide=True)
        if self._rows:
            self._draw_rows(canvas, table)
        else:
            words = tr("ranking.empty" if scores else "ranking.loading")
            canvas.text(words, table, 20, theme.muted, align="centre")
        tools = self.pick("review", "rename", "remove", "new_season", "keys", "back")
        draw_actions(self.app, canvas, footer, tools)

    def _draw_rows(self, canvas: Canvas, box: Box) -> None:
        tr, rows = self.tr, self._rows
        columns = (
            Column(tr("column.rank"), 30 + 9 * len(tr.number(len(rows)))),
            Column(tr("column.name"), align="left"),
            Column(tr("column.moves"), 100),
            Column(tr("column.time"), 100),
            Column(tr("column.date"), 124),
        )

        def cells(index: int) -> tuple[str, ...]:
            rank, result = rows[index]
            played = tr.number(result.moves), tr.stopwatch(result.seconds), local_date(result)
            return tr.number(rank), shown_name(result.name), *played

        marked, select = self._cursor.index, self._cursor.select
        draw_table(canvas, box, columns, len(rows), cells, marked=marked, select=select, size=17)

    def _turn_page(self, step: int) -> None:
        scores = self.app.scores
        stored = scores.ranking.disc_counts if scores else []
        pages = sorted({*range(1, MAX_GAME_DISCS + 1), *stored, self._discs})
        self._discs = pages[(pages.index(self._discs) + step) % len(pages)]
        self._cursor.select(0)

    def _switch_best(self) -> None:
        self._best_only = not self._best_only
        self._cursor.select(0)

    def _review(self) -> None:
        result = self._chosen
        flow.review(self.app, shown_name(result.name), result.discs, result.replay or "")

    def _ask_name(self) -> None:
        old = self._chosen.name
        title, then = self.tr("ranking.new_name"), partial(self._rename, old)
        self.app.push(PromptScene(self.app, title, checked_name, then, shown_name(old)))

    def _rename(self, old: str, new: str) -> None:
        scores = self.app.scores
        count = len(edits.results_of(old, scores.entries.values())) if scores else 0
        question = self.tr("edit.ask_rename", old=shown_name(old), new=new, n=count)
        self._confirm("rename", question, partial(edits.rename, old, new))

    def _remove(self) -> None:
        result = self._chosen
        question = self.tr("edit.ask_remove", name=shown_name(result.name), moves=result.moves)
        self._confirm("remove", question, partial(edits.remove, result.id))

    def _new_season(self) -> None:
        scores = self.app.scores
        question = self.tr("edit.ask_season", n=len(scores.entries) if scores else 0)
        self._confirm("new_season", question, edits.new_season)

    def _confirm(self, name: str, question: str, change: Change) -> None:
        # Y, not Enter: the Enter that ends a typed name must not also confirm it.
        answer = Action(name, ("y",), partial(self.app.records.edit, change))
        body = f"{question} {self.tr('edit.backup_note')}"
        self.app.push(QuestionScene(self.app, self.tr(f"action.{name}"), body, [answer]))
