"""A teacher's changes to the ranking. Each asks first and leaves a backup to restore."""

from functools import partial

from hanoi.match.players import goes_by, shown_name
from hanoi.match.result import Result
from hanoi.storage.ranking import edits
from hanoi.storage.stores import Stores
from hanoi.text.choices import checked_name
from hanoi.ui import destinations as to
from hanoi.ui.setup.naming import ask_rename
from hanoi.ui.stage.input.actions import Menu, Prompt
from hanoi.ui.stage.scene import Action, Context
from hanoi.ui.widgets.dialogs import confirm_edit


class RankingTools:
    def __init__(self, ctx: Context, stores: Stores) -> None:
        self._ctx, self._tr, self._stores, self._ranking = ctx, ctx.tr, stores, stores.ranking

    def actions(self, chosen: Result | None, board: to.Scoreboard) -> list[Action]:
        scores, go, tools = self._ranking.scores, self._ctx.go, []
        if chosen:
            ask_name = partial(self._ask_name, chosen)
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

    def _ask_name(self, result: Result) -> None:
        if person := self._ctx.people.group.find(result):
            ask_rename(self._ctx, self._stores, person)
        else:
            rename = partial(self._rename_guest, result.label)
            self._ctx.go(Prompt(self._tr("ranking.new_name"), checked_name, rename, result.label))

    def _rename_guest(self, old: str, new: str) -> None:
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
