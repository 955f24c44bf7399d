"""Starting a match, or going on with the saved one."""

from collections.abc import Callable
from functools import partial

from hanoi.match.choice import Choice
from hanoi.match.match import Match
from hanoi.match.players import Player
from hanoi.storage.saved_match import SavedMatch
from hanoi.storage.turn_recording import new_id
from hanoi.ui import destinations as to
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.dialogs import Question
from hanoi.ui.widgets.lineup import give_looks


def start_match(
    ctx: Context,
    saved: SavedMatch,
    players: list[Player],
    rounds: int | None,
    choice: Choice,
    *,
    teach: bool = False,
) -> None:
    """Unless the players would rather go on with the saved one."""

    def begin() -> None:
        match = Match(players, rounds, new_id(), choice)
        give_looks(ctx, [player.label for player in match.players])
        saved.start(match)
        ctx.go_from_first(to.CurrentTurn(match))

    def start_anew() -> None:
        if teach and not ctx.settings.tutorial_seen:
            ctx.go(to.Tutorial(then=begin))
        else:
            begin()

    if not offer_to_continue(ctx, saved, start_anew):
        start_anew()


def offer_to_continue(ctx: Context, saved: SavedMatch, start_anew: Callable[[], None]) -> bool:
    """Returns whether there was a match to offer."""
    match = saved.unfinished
    if match is None:
        return False
    where = ctx.tr(
        "resume.where",
        round=len(match.rounds),
        name=match.player.label,
        n=match.turn.moves,
        players=len(match.players),
    )
    answers = [
        Action("continue", ("enter",), partial(ctx.go_from_first, to.CurrentTurn(match))),
        Action("start_anew", ("n",), start_anew),
    ]
    ctx.go(Question(ctx.tr("resume.title"), where, answers))
    return True
