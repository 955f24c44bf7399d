"""The function keys, which reach each place from the title and from the set-up screen."""

from functools import partial

from hanoi.rules.puzzle import Puzzle
from hanoi.storage.saved_match import SavedMatch
from hanoi.ui import destinations as to
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.context import Context


def function_keys(ctx: Context, saved: SavedMatch) -> list[Action]:
    go, choice, discs = ctx.go, ctx.settings.puzzle, ctx.settings.discs

    def go_on() -> None:
        from hanoi.ui.game.starting import continue_saved  # not needed for the first frame

        saved.look_again()
        continue_saved(ctx, saved)

    return [
        Action("other_language", ("f3",), ctx.switch_language),
        Action("demo", ("f5",), partial(go, to.Demo(Puzzle.tower(discs)))),
        Action("lesson", ("f6",), partial(go, to.Lesson())),
        Action("practice", ("f7",), partial(go, to.Practice(choice, discs))),
        Action("ranking", ("f8",), lambda: go(to.Ranking(choice.table(discs)))),
        Action("options", ("f9",), partial(go, to.Options())),
        Action("tutorial", ("f10",), partial(go, to.Tutorial())),
        Action("continue", ("f12",), go_on, bool(saved.unfinished)),
    ]
