"""The ranking, a table at a time, and a teacher's tools for it."""

from collections.abc import Callable
from functools import partial

from hanoi.match.players import shown_name, twin_label
from hanoi.match.ranking import TOP, Ranked, Ranking, table_order
from hanoi.match.result import Result, Table
from hanoi.storage.ranking import edits
from hanoi.storage.ranking.live import LiveRanking
from hanoi.text.choices import checked_name
from hanoi.ui import destinations as to
from hanoi.ui.play.play_area import draw_speech
from hanoi.ui.results.results_table import draw_results, ranked_row, why_empty
from hanoi.ui.results.shelf import draw_shelf, table_title
from hanoi.ui.stage.draw.theme import BUTTON_HEIGHT, GAP, SNUG, WIDE
from hanoi.ui.stage.input.actions import Menu, Prompt, Question
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions, draw_stepper
from hanoi.ui.widgets.cards import page
from hanoi.ui.widgets.table import Cursor

_LONGEST_REVIEW = 100_000  # moves; far beyond any real turn


class RankingScene(Scene):
    def __init__(
        self,
        ctx: Context,
        table: Table,
        ranking: LiveRanking,
        rename: Callable[[str, str], None],
    ) -> None:
        super().__init__(ctx)
        self._ranking, self._table, self._best_only = ranking, table, True
        self._tools = RankingTools(ctx, ranking, rename)
        self._cursor = Cursor(lambda: len(self._listed))
        self.on_wheel = self._cursor.move
        self._listed: list[Ranked] = []
        self._listed_from: Ranking | None = None
        self._has_read = False
        self._take_first_read()
        ranking.refresh_soon()

    def _take_first_read(self) -> bool:
        """It may come after the screen opens. Returns whether it came just now."""
        if self._has_read or not (scores := self._ranking.scores):
            return False
        self._has_read = True
        for notice in scores.notices:
            self.ctx.tell(notice)
        if self._table not in scores.ranking.tables:
            self._table = next(iter(scores.ranking.tables), self._table)
        self._list_anew()
        return True

    @property
    def _rows(self) -> list[Ranked]:
        scores = self._ranking.scores
        if scores and scores.ranking is not self._listed_from:
            chosen = self._listed[self._cursor.index].result if self._listed else None
            self._listed = scores.ranking.table(self._table, best_only=self._best_only)
            self._listed_from = scores.ranking
            if chosen:
                self._stay_on(chosen)
        return self._listed

    def _stay_on(self, chosen: Result) -> None:
        """Or on the better result of the same player that took its place."""
        same = (rank for rank, result in self._listed if result.id == chosen.id)
        own = (rank for rank, result in self._listed if result.person == chosen.person)
        if rank := next(same, None) or (self._best_only and next(own, None)):
            self._cursor.select(rank - 1)

    @property
    def _pages(self) -> list[Table]:
        stored = self._ranking.scores.ranking.tables if self._ranking.scores else []
        return stored if self._table in stored else sorted([*stored, self._table], key=table_order)

    def actions(self) -> list[Action]:
        chosen = self._rows[self._cursor.index].result if self._rows else None
        can_review = chosen is not None and 0 < len(chosen.replay or "") <= 2 * _LONGEST_REVIEW
        several = len(self._pages) > 1
        return [
            Action("previous_table", ("left", "-"), partial(self._turn_page, -1), several),
            Action("next_table", ("right", "+"), partial(self._turn_page, 1), several),
            *self._cursor.actions(),
            Action("show_all" if self._best_only else "show_best", ("b",), self._switch_best),
            Action("review", ("r", "enter"), partial(self._review, chosen), can_review),
            *self._tools.actions(chosen, to.Scoreboard(self._table, best_only=self._best_only)),
        ]

    def update(self, seconds: float) -> bool:
        self._ranking.watch()
        return self._take_first_read()

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, rows, index = self.tr, self._rows, self._cursor.index
        header, body, footer = page(area)
        pager, title = header.cut_right(420, GAP)
        canvas.text(tr("action.ranking"), title.inset(SNUG, 0), 30, canvas.theme.accent, bold=True)
        label = table_title(tr, self._table)
        previous, following = self.pick("previous_table", "next_table")
        draw_stepper(
            canvas, pager.centred(pager.w, BUTTON_HEIGHT), previous, following, label, 18, "←→"
        )
        if len(rows) > TOP:
            shelf, rest = body.cut_top(min(260, body.h * 0.6), SNUG)
            self._draw_rest(canvas, rest.inset(3 * WIDE, 0))
        else:
            shelf = body.cut_bottom(WIDE)[1].cut_bottom(270)[0]
        draw_shelf(self.ctx, canvas, shelf, rows[:TOP], index, self._cursor.select)
        if not rows:
            words = tr(why_empty(self._ranking.scores))
            draw_speech(canvas, shelf.cut_top(120)[0], words)
        tools = self.pick("review", "show_all", "show_best", "manage", "back")
        draw_actions(self.ctx, canvas, footer, tools)

    def _draw_rest(self, canvas: Canvas, box: Box) -> None:
        rows, index = self._rows, self._cursor.index
        draw_results(
            self.ctx,
            canvas,
            box,
            len(rows) - TOP,
            lambda n: ranked_row(self.tr, rows[TOP + n], dated=True),
            marked=index - TOP if index >= TOP else None,
            select=lambda n: self._cursor.select(TOP + n),
        )

    def _turn_page(self, step: int) -> None:
        pages = self._pages
        self._table = pages[(pages.index(self._table) + step) % len(pages)]
        self._list_anew()

    def _switch_best(self) -> None:
        self._best_only = not self._best_only
        self._list_anew()

    def _list_anew(self) -> None:
        self._listed, self._listed_from = [], None
        self._cursor.select(0)

    def _review(self, result: Result | None) -> None:
        if result:
            self.ctx.go(to.Review(result.label, result.puzzle, result.replay or ""))


class RankingTools:
    """Each edit asks first, and leaves a backup."""

    def __init__(
        self, ctx: Context, ranking: LiveRanking, rename: Callable[[str, str], None]
    ) -> None:
        self._rename_everywhere = rename
        self._ctx, self._tr, self._ranking = ctx, ctx.tr, ranking

    def actions(self, chosen: Result | None, board: to.Scoreboard) -> list[Action]:
        scores, tools = self._ranking.scores, []
        if chosen:
            name = chosen.label
            rename, remove = (
                self._tr(f"manage.{verb}", name=name) for verb in ("rename", "remove")
            )
            tools += [
                Action(
                    "rename",
                    ("f2",),
                    partial(self._ask_name, twin_label(chosen.name, chosen.twin)),
                    label=rename,
                ),
                Action("remove", ("delete",), partial(self._remove, chosen), label=remove),
            ]
        tools.append(
            Action("new_season", ("n",), self._new_season, bool(scores and scores.entries))
        )
        tools.append(Action("scoreboard", ("p",), partial(self._ctx.go, board)))
        return [Action("manage", ("o",), partial(self._manage, tools)), *tools]

    def _manage(self, tools: list[Action]) -> None:
        notes, scores = [self._tr("ranking.file", path=self._ranking.path)], self._ranking.scores
        if scores and scores.unranked:
            notes.insert(0, self._tr("ranking.unranked", n=len(scores.unranked)))
        self._ctx.go(Menu(self._tr("action.manage"), tools, " ".join(notes)))

    def _ask_name(self, old: str) -> None:
        title = self._tr("ranking.new_name")
        self._ctx.go(Prompt(title, checked_name, partial(self._rename, old), shown_name(old)))

    def _rename(self, old: str, new: str) -> None:
        scores = self._ranking.scores
        count = len(edits.results_of(old, scores.entries.values())) if scores else 0
        question = self._tr("edit.ask_rename", old=shown_name(old), new=new, n=count)
        self._confirm("rename", question, partial(self._rename_everywhere, old, new))

    def _remove(self, result: Result) -> None:
        question = self._tr("edit.ask_remove", name=result.label, moves=result.moves)
        self._confirm(
            "remove", question, partial(self._ranking.edit, partial(edits.remove, result.id))
        )

    def _new_season(self) -> None:
        scores = self._ranking.scores
        entries = scores.entries.values() if scores else ()
        key = "edit.ask_season_stars" if edits.hold_stars(entries) else "edit.ask_season"
        question = self._tr(key, n=len(entries))
        self._confirm("new_season", question, partial(self._ranking.edit, edits.new_season))

    def _confirm(self, name: str, question: str, run: Callable[[], None]) -> None:
        # Y, not Enter: the Enter that ends a typed name must not also confirm it.
        answer = Action(name, ("y",), run)
        body = f"{question} {self._tr('edit.backup_note')}"
        self._ctx.go(Question(self._tr(f"action.{name}"), body, [answer]))
