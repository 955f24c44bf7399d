"""A teacher's changes to the ranking. Each asks first and leaves a backup to restore."""

from datetime import date
from functools import partial

from hanoi.match.players import goes_by, shown_name, twin_label, whole_name
from hanoi.match.result import Result
from hanoi.storage.ranking import backups, edits
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.stores import Stores
from hanoi.text.choices import checked_name, today
from hanoi.text.message import Problem, message
from hanoi.text.translator import friendly_date
from hanoi.ui import destinations as to
from hanoi.ui.setup.naming import confirm_edit
from hanoi.ui.stage.background import Pending
from hanoi.ui.stage.input.actions import Menu, Prompt
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import dialog
from hanoi.ui.widgets.table import Column, Cursor, draw_table


class RankingTools:
    def __init__(self, ctx: Context, stores: Stores) -> None:
        self._ctx, self._tr, self._stores, self._ranking = ctx, ctx.tr, stores, stores.ranking

    def actions(self, chosen: Result | None, board: to.Scoreboard) -> list[Action]:
        scores, go, tools = self._ranking.scores, self._ctx.go, []
        if chosen:
            ask_name = partial(self._ask_name, twin_label(chosen.name, chosen.twin))
            tools = [
                Action(name, (key,), run, label=self._tr(f"manage.{name}", name=chosen.label))
                for name, key, run in (
                    ("rename", "f2", ask_name),
                    ("remove", "delete", partial(self._remove, chosen)),
                )
            ]
        tools += [
            Action("new_season", ("n",), self._new_season, bool(scores and scores.entries)),
            Action("restore", ("z",), partial(go, to.Restore())),
            Action("scoreboard", ("p",), partial(go, board)),
        ]
        return [Action("manage", ("o",), partial(self._manage, tools)), *tools]

    def _manage(self, tools: list[Action]) -> None:
        notes, scores = [self._tr("ranking.file", path=self._ranking.path)], self._ranking.scores
        if scores and scores.unranked:
            notes.insert(0, self._tr("ranking.unranked", n=len(scores.unranked)))
        self._ctx.go(Menu(self._tr("action.manage"), tools, " ".join(notes)))

    def _ask_name(self, old: str) -> None:
        title = self._tr("ranking.new_name")
        self._ctx.go(Prompt(title, checked_name, partial(self._rename, old), whole_name(old)))

    def _rename(self, old: str, new: str) -> None:
        scores = self._ranking.scores
        count = sum(goes_by(turn, old) for turn in scores.ranking.turns) if scores else 0
        question = self._tr("edit.ask_rename", old=shown_name(old), new=new, n=count)
        confirm_edit(self._ctx, "rename", question, partial(self._stores.rename, old, new))

    def _remove(self, result: Result) -> None:
        question = self._tr("edit.ask_remove", name=result.label, moves=result.moves)
        remove = partial(self._ranking.edit, partial(edits.remove, result.id))
        confirm_edit(self._ctx, "remove", question, remove)

    def _new_season(self) -> None:
        scores = self._ranking.scores
        entries = scores.entries.values() if scores else ()
        key = "edit.ask_season_stars" if edits.hold_stars(entries) else "edit.ask_season"
        clear = partial(self._ranking.edit, edits.new_season)
        confirm_edit(self._ctx, "new_season", self._tr(key, n=len(entries)), clear)


class RestoreScene(Scene):
    """The backups, each with what it would bring back. The disk is read on another thread."""

    overlay = True

    def __init__(self, ctx: Context, ranking: LiveRanking) -> None:
        super().__init__(ctx)
        self._ranking = ranking
        self._listed = ctx.background.later(partial(backups.listed, ranking.path))
        self._gains: dict[int, Pending[str]] = {}
        self._cursor = Cursor(lambda: len(self._backups))
        self.on_wheel = self._cursor.move

    @property
    def _backups(self) -> list[backups.Backup]:
        return self._listed.value or []

    def actions(self) -> list[Action]:
        return [
            Action("restore", ("enter",), self._ask, bool(self._backups)),
            Action("cancel", ("escape",), self.back),
            *self._cursor.actions(),
        ]

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, count = self.tr, len(self._backups)
        body, footer = dialog(canvas, area, tr("restore.title"), 680, 400)
        note, table = body.cut_top(46)
        words = tr("restore.none" if self._listed.value == [] else "restore.note")
        canvas.text(words, note, 15, canvas.theme.muted, align="centre", wrap=True)
        if count:
            columns = Column(tr("restore.when"), 220, "left"), Column(tr("restore.what"), 0, "left")
            cursor = self._cursor
            draw_table(
                canvas, table, columns, count, self._row, marked=cursor.index, select=cursor.select
            )
        draw_actions(self.ctx, canvas, footer, self.pick("restore", "cancel"), main="restore")

    def _row(self, index: int) -> tuple[str, str]:
        if index not in self._gains:
            self._gains[index] = self.ctx.background.later(partial(self._gain, index))
        return self._when(index), self._gains[index].value or "…"

    def _when(self, index: int) -> str:
        made = self._backups[index].made
        day = friendly_date(self.tr, made.timestamp(), date.fromordinal(today()))
        return f"{day}, {made:%H:%M:%S}"

    def _gain(self, index: int) -> str:
        try:
            names, results = backups.difference(self._backups[index].path, self._ranking.path)
        except Problem as problem:
            return self.tr.say(problem.message)
        parts = [self.tr("restore.turns", n=results)] * (results > 0) + names
        return ", ".join(parts) or self.tr("restore.same")

    def _ask(self) -> None:
        path, when = self._backups[self._cursor.index].path, self._when(self._cursor.index)

        def restore() -> None:
            done = partial(self.ctx.tell, message("restore.done"))
            self._ranking.edit(partial(backups.restore, path), done)
            self.ctx.back()

        confirm_edit(self.ctx, "restore", self.tr("ask.restore", when=when), restore)
