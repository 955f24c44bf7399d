"""The ranking, a puzzle at a time, with a teacher's tools."""

from functools import partial

from hanoi.match.players import MAX_GAME_DISCS, shown_name
from hanoi.match.ranking import Ranked
from hanoi.match.result import Result, Table, table_minimum
from hanoi.rules.puzzle import Puzzle
from hanoi.storage.ranking import edits
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.ranking.locked_file import Change
from hanoi.text.names import checked_name
from hanoi.ui import destinations as to
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.dialogs import Prompt, Question
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.scene import Scene
from hanoi.ui.stage.theme import BUTTON_HEIGHT, GAP, HAIR, PAD, SMALL, SNUG
from hanoi.ui.widgets.buttons import draw_actions, draw_stepper
from hanoi.ui.widgets.cards import page
from hanoi.ui.widgets.results_table import draw_results, ranked_row
from hanoi.ui.widgets.table import Cursor

_LONGEST_REVIEW = 100_000  # moves; far beyond any real turn, and still quick to open


class RankingScene(Scene):
    def __init__(self, ctx: Context, puzzle: Puzzle, ranking: LiveRanking) -> None:
        super().__init__(ctx)
        self._ranking, self._best_only = ranking, False
        self._puzzle: Table = puzzle
        self._cursor = Cursor(lambda: len(self._rows))
        self._table: list[Ranked] = []
        self._table_of: tuple[object, Table, bool] | None = None
        if scores := ranking.scores:
            for notice in scores.notices:
                ctx.tell(notice)
            if puzzle not in scores.ranking.tables:
                self._puzzle = next(iter(scores.ranking.tables), puzzle)
        ranking.refresh_soon()

    @property
    def _rows(self) -> list[Ranked]:
        scores = self._ranking.scores
        if scores and self._table_of != (wanted := (scores.ranking, self._puzzle, self._best_only)):
            self._table = scores.ranking.table(self._puzzle, best_only=self._best_only)
            self._table_of = wanted
        return self._table

    @property
    def _chosen(self) -> Result:
        return self._rows[self._cursor.index].result

    def actions(self) -> list[Action]:
        scores, any_row = self._ranking.scores, bool(self._rows)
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
        tr, theme, scores = self.tr, canvas.theme, self._ranking.scores
        header, body, footer = page(area)
        title, rest = header.cut_left(190, GAP)
        canvas.text(tr("action.ranking"), title, 28, theme.accent, bold=True)
        pager, switch = rest.centred(rest.w, BUTTON_HEIGHT).cut_left(330, GAP)
        label = tr("ranking.heading", n=self._puzzle.discs, minimum=table_minimum(self._puzzle))
        fewer, more = self.pick("fewer_discs", "more_discs")
        if self._puzzle.discs > MAX_GAME_DISCS:
            label = tr("discs", n=self._puzzle.discs)
        draw_stepper(canvas, pager, fewer, more, label, 18)
        draw_actions(self.ctx, canvas, switch, self.pick("show_all", "show_best"), align="right")
        canvas.panel(body, theme.panel)
        note, table = body.inset(PAD, SMALL).cut_bottom(32, HAIR)
        notes = [tr("ranking.file", path=self._ranking.path)]
        if scores and scores.unranked:
            notes.insert(0, tr("ranking.unranked", n=len(scores.unranked)))
        canvas.text(" ".join(notes), note.inset(SNUG, 0), 13, theme.muted, wrap=True, elide=True)
        if self._rows:
            self._draw_rows(canvas, table)
        else:
            words = tr("ranking.empty" if scores else "ranking.loading")
            canvas.text(words, table, 20, theme.muted, align="centre")
        tools = self.pick("review", "rename", "remove", "new_season", "keys", "back")
        draw_actions(self.ctx, canvas, footer, tools)

    def _draw_rows(self, canvas: Canvas, box: Box) -> None:
        tr, rows = self.tr, self._rows
        draw_results(
            canvas,
            box,
            tr,
            len(rows),
            lambda index: ranked_row(tr, rows[index]),
            {"moves": 100, "time": 100, "date": 124},
            marked=self._cursor.index,
            select=self._cursor.select,
            size=17,
        )

    def _turn_page(self, step: int) -> None:
        scores = self._ranking.scores
        stored = scores.ranking.tables if scores else []
        towers = (Puzzle.tower(discs) for discs in range(1, MAX_GAME_DISCS + 1))
        pages = sorted({*towers, *stored, self._puzzle}, key=lambda puzzle: puzzle.discs)
        self._puzzle = pages[(pages.index(self._puzzle) + step) % len(pages)]
        self._cursor.select(0)

    def _switch_best(self) -> None:
        self._best_only = not self._best_only
        self._cursor.select(0)

    def _review(self) -> None:
        result = self._chosen
        self.ctx.go(to.Review(shown_name(result.name), result.puzzle, result.replay or ""))

    def _ask_name(self) -> None:
        old = self._chosen.name
        title, then = self.tr("ranking.new_name"), partial(self._rename, old)
        self.ctx.go(Prompt(title, checked_name, then, shown_name(old)))

    def _rename(self, old: str, new: str) -> None:
        scores = self._ranking.scores
        count = len(edits.results_of(old, scores.entries.values())) if scores else 0
        question = self.tr("edit.ask_rename", old=shown_name(old), new=new, n=count)
        self._confirm("rename", question, partial(edits.rename, old, new))

    def _remove(self) -> None:
        result = self._chosen
        question = self.tr("edit.ask_remove", name=shown_name(result.name), moves=result.moves)
        self._confirm("remove", question, partial(edits.remove, result.id))

    def _new_season(self) -> None:
        scores = self._ranking.scores
        question = self.tr("edit.ask_season", n=len(scores.entries) if scores else 0)
        self._confirm("new_season", question, edits.new_season)

    def _confirm(self, name: str, question: str, change: Change) -> None:
        # Y, not Enter: the Enter that ends a typed name must not also confirm it.
        answer = Action(name, ("y",), partial(self._ranking.edit, change))
        body = f"{question} {self.tr('edit.backup_note')}"
        self.ctx.go(Question(self.tr(f"action.{name}"), body, [answer]))
