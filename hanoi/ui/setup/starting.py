"""Where the title and the set-up screen lead: a new match, the saved one, the function keys."""

from collections.abc import Callable
from functools import partial

from hanoi.match import lineup
from hanoi.match.match import Match, Terms
from hanoi.match.players import Player
from hanoi.rules.puzzle import Puzzle
from hanoi.storage.saved_match import SavedMatch
from hanoi.storage.turn_recording import new_id
from hanoi.text.rounds import round_label
from hanoi.ui import destinations as to
from hanoi.ui.stage.input.actions import Question
from hanoi.ui.stage.scene import Action, Context
from hanoi.ui.widgets.lineup import give_looks


def start_match(
    ctx: Context,
    saved: SavedMatch,
    players: list[Player],
    terms: Terms,
    *,
    from_setup: bool = False,
) -> None:
    """Unless the players would rather go on with the saved one."""

    def begin() -> None:
        match = Match(players, terms, new_id())
        saved.start(match)
        give_looks(ctx, [player.label for player in match.players])
        ctx.go_from_first(to.CurrentTurn(match))

    def start_anew() -> None:
        if from_setup and not ctx.settings.tutorial_seen:
            ctx.go(to.Tutorial(then=begin))
        else:
            begin()

    if (old := saved.unfinished) is None:
        start_anew()
    elif from_setup:  # they have just asked for a new one
        answers = [
            Action("start_anew", ("enter", "n"), start_anew),
            Action("continue_saved", ("c",), partial(continue_match, ctx, old)),
        ]
        note = f"{ctx.tr('resume.replaces')} {_where(ctx, old)}"
        ctx.go(Question(ctx.tr("resume.anew"), note, answers))
    else:
        answers = [
            Action("continue", ("enter",), partial(ctx.go_from_first, to.CurrentTurn(old))),
            Action("start_anew", ("n",), start_anew),
            *_another(saved, partial(start_match, ctx, saved, players, terms)),
        ]
        ctx.go(Question(ctx.tr("resume.title"), _where(ctx, old), answers))


def continue_saved(ctx: Context, saved: SavedMatch) -> None:
    """Asks which, if several windows have each left one."""
    if match := saved.unfinished:
        go_on = partial(continue_match, ctx, match)
        if another := _another(saved, partial(continue_saved, ctx, saved)):
            answers = [Action("continue", ("enter",), go_on), *another]
            ctx.go(Question(ctx.tr("resume.title"), _where(ctx, match), answers))
        else:
            go_on()


def _another(saved: SavedMatch, ask_again: Callable[[], None]) -> list[Action]:
    def swap() -> None:
        if not saved.resume(saved.others[0]):
            saved.look_again()
        ask_again()

    return [Action("another_saved", ("o",), swap)] if saved.others else []


def continue_match(ctx: Context, match: Match) -> None:
    """Names that were added on the set-up screen since are offered a place."""
    entrants, newcomers = (
        lineup.entrants_of(match.players, match.discs),
        lineup.newcomers(match, ctx.settings.players),
    )

    def go_on(*, joined: bool) -> None:
        if joined:
            match.set_players(
                lineup.players_from(match, [*entrants, *newcomers], match.discs), new_id()
            )
        ctx.go_from_first(to.CurrentTurn(match))

    if match.over or not newcomers:
        return go_on(joined=False)
    answers = [
        Action("join", ("enter",), partial(go_on, joined=True)),
        Action("go_on_without", ("n",), partial(go_on, joined=False)),
    ]
    names = ", ".join(entrant.label for entrant in newcomers)
    return ctx.go(
        Question(
            ctx.tr("ask.join"), ctx.tr("ask.join.note", names=names, n=len(newcomers)), answers
        )
    )


def _where(ctx: Context, match: Match) -> str:
    where = ctx.tr("resume.where", round=round_label(ctx.tr, match), n=len(match.players))
    if match.closed:
        return where
    seat = next(seat for seat in match.seats if not seat.closed)
    return f"{where} {ctx.tr('resume.turn', name=seat.player.label, n=seat.turn.moves)}"


def function_keys(ctx: Context, saved: SavedMatch) -> list[Action]:
    go, choice, discs = ctx.go, ctx.settings.puzzle, ctx.settings.discs

    def go_on() -> None:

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
