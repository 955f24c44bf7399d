"""A teacher's tools on the ranking screen. Each edit asks first, and leaves a backup."""

from collections.abc import Callable
from functools import partial

from hanoi.match.players import shown_name, twin_label
from hanoi.match.result import Result
from hanoi.storage.ranking import edits
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.ranking.locked_file import Change
from hanoi.text.names import checked_name
from hanoi.ui import destinations as to
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.dialogs import Menu, Prompt, Question


class RankingTools:
    def __init__(
        self, ctx: Context, ranking: LiveRanking, on_rename: Callable[[str, str], None]
    ) -> None:
        self._on_rename = on_rename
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
        self._confirm(
            "rename", question, partial(edits.rename, old, new), partial(self._on_rename, old, new)
        )

    def _remove(self, result: Result) -> None:
        question = self._tr("edit.ask_remove", name=result.label, moves=result.moves)
        self._confirm("remove", question, partial(edits.remove, result.id))

    def _new_season(self) -> None:
        scores = self._ranking.scores
        entries = scores.entries.values() if scores else ()
        key = "edit.ask_season_stars" if edits.hold_stars(entries) else "edit.ask_season"
        question = self._tr(key, n=len(entries))
        self._confirm("new_season", question, edits.new_season)

    def _confirm(
        self, name: str, question: str, change: Change, then: Callable[[], None] = lambda: None
    ) -> None:
        def run() -> None:
            self._ranking.edit(change)
            then()

        # Y, not Enter: the Enter that ends a typed name must not also confirm it.
        answer = Action(name, ("y",), run)
        body = f"{question} {self._tr('edit.backup_note')}"
        self._ctx.go(Question(self._tr(f"action.{name}"), body, [answer]))
