"""Where the title and the set-up screen lead: a new match, the saved one, the function keys."""

from collections.abc import Callable
from functools import partial

from hanoi.match.match import Match, Terms
from hanoi.match.players import Player, entrants_of, newcomers
from hanoi.match.referee import Referee
from hanoi.rules.puzzle import Puzzle
from hanoi.storage.saved_match import SavedMatches
from hanoi.text.choices import today
from hanoi.text.rounds import round_label
from hanoi.text.translator import about
from hanoi.ui import destinations as to
from hanoi.ui.stage.input.actions import Question
from hanoi.ui.stage.scene import Action, Context


def start_match(
    ctx: Context,
    saved: SavedMatches,
    players: list[Player],
    terms: Terms,
    *,
    from_setup: bool = False,
) -> None:
    """Unless the players would rather go on with the saved one."""

    def begin() -> None:
        referee = saved.start(players, terms._replace(choice=terms.choice.on_day(today())))
        ctx.people.tell_apart(referee.match.players)
        ctx.go_from_first(to.InMatch(referee))

    def start_anew() -> None:
        if from_setup and not ctx.settings.tutorial_seen:
            ctx.go(to.Tutorial(then=start_anew))
        elif from_setup and not getattr(ctx.settings, f"{terms.way}_seen", True):
            ctx.go(to.HowTo(terms.way, begin))
        else:
            begin()

    if (old := saved.unfinished) is None:
        start_anew()
    elif from_setup:  # they have just asked for a new one
        answers = [
            Action("start_anew", ("enter", "n"), start_anew),
            Action("continue_saved", ("c",), partial(_continue_match, ctx, old)),
        ]
        note = f"{ctx.tr('resume.replaces')} {_where(ctx, old.match)}"
        ctx.go(Question(ctx.tr("resume.anew"), note, answers))
    else:
        answers = [
            Action("continue", ("enter",), partial(_resume, ctx, old)),
            Action("start_anew", ("n",), start_anew),
            *_another(saved, partial(start_match, ctx, saved, players, terms)),
        ]
        ctx.go(Question(ctx.tr("resume.title"), _where(ctx, old.match), answers))


def continue_saved(ctx: Context, saved: SavedMatches) -> None:
    """Asks which, if several windows have each left one."""
    if referee := saved.unfinished:
        go_on = partial(_continue_match, ctx, referee)
        if another := _another(saved, partial(continue_saved, ctx, saved)):
            answers = [Action("continue", ("enter",), go_on), *another]
            ctx.go(Question(ctx.tr("resume.title"), _where(ctx, referee.match), answers))
        else:
            go_on()


def _another(saved: SavedMatches, ask_again: Callable[[], None]) -> list[Action]:
    def swap() -> None:
        saved.take_another()
        ask_again()

    return [Action("another_saved", ("o",), swap)] if saved.others else []


def _continue_match(ctx: Context, referee: Referee) -> None:
    """Names that were added on the set-up screen since are offered a place."""
    match = referee.match
    new = ctx.people.marked(newcomers(match.players, ctx.people.listed))

    def join() -> None:
        referee.set_players([*entrants_of(match.players, match.discs), *new], match.discs)
        _resume(ctx, referee)

    if not new or referee.over:
        return _resume(ctx, referee)
    answers = [
        Action("join", ("enter",), join),
        Action("go_on_without", ("n",), partial(_resume, ctx, referee)),
    ]
    note = ctx.tr("ask.join.note", names=", ".join(one.label for one in new), n=len(new))
    return ctx.go(Question(ctx.tr("ask.join"), note, answers))


def _resume(ctx: Context, referee: Referee) -> None:
    referee.resume()
    ctx.go_from_first(to.InMatch(referee))


def _where(ctx: Context, match: Match) -> str:
    """The names come last, where a long list is cut short."""
    tr, terms = ctx.tr, match.terms
    parts = [f"{tr(f'way.{terms.way}')} · {round_label(tr, match)}."]
    parts += [tr("resume.turn", name=s.player.label, n=s.turn.moves) for s in match.playing[:1]]
    names = ", ".join(player.label for player in match.present)
    return " ".join([*parts, tr("resume.who", names=names)])


def language_action(ctx: Context) -> Action:
    language = about(ctx.tr.next_language)["language.name"]
    return Action("other_language", ("f3",), ctx.switch_language, label=language)


def function_keys(ctx: Context, saved: SavedMatches) -> list[Action]:
    go, choice, discs = ctx.go, ctx.settings.puzzle, ctx.settings.discs
    return [
        language_action(ctx),
        Action("demo", ("f5",), partial(go, to.Demo(Puzzle.tower(discs)))),
        Action("lesson", ("f6",), partial(go, to.Lesson())),
        Action("practice", ("f7",), partial(go, to.Practice(choice, discs))),
        Action("ranking", ("f8",), partial(go, to.Ranking())),
        Action("options", ("f9",), partial(go, to.Options())),
        Action("tutorial", ("f10",), partial(go, to.Tutorial())),
        Action("continue", ("f12",), partial(continue_saved, ctx, saved), saved.can_continue),
    ]
