"""A teacher's changes to the ranking. Each asks first and leaves a backup to restore."""

import time
from functools import partial

from hanoi.match.result import Result
from hanoi.people.changes import NewSeason, RemoveTurn
from hanoi.ui import destinations as to
from hanoi.ui.setup.naming import ask_rename
from hanoi.ui.stage.input.actions import Menu
from hanoi.ui.stage.scene import Action, Context
from hanoi.ui.widgets.changing import submit


def ranking_tools(ctx: Context, chosen: Result | None, board: to.Scoreboard) -> list[Action]:
    scores, tools = ctx.stores.ranking.scores, []
    if chosen:
        tools = [
            Action(name, (key,), run, label=ctx.tr(f"manage.{name}", name=ctx.name(chosen.who)))
            for name, key, run in (
                ("rename", "f2", partial(ask_rename, ctx, chosen.who)),
                ("remove", "delete", partial(submit, ctx, RemoveTurn(chosen.id))),
            )
        ]
    played = bool(scores and (scores.ranking.turns or scores.unranked))
    tools += [
        Action("new_season", ("n",), lambda: submit(ctx, NewSeason(int(time.time()))), played),
        Action("restore", ("z",), partial(ctx.go, to.Restore())),
        Action("scoreboard", ("p",), partial(ctx.go, board)),
    ]

    def manage() -> None:
        notes = [ctx.tr("ranking.file", path=ctx.people.path)]
        if scores and scores.unranked:
            notes.insert(0, ctx.tr("ranking.unranked", n=len(scores.unranked)))
        ctx.go(Menu(ctx.tr("action.manage"), tools, " ".join(notes)))

    return [Action("manage", ("o",), manage), *tools]
