"""Where the title and the set-up screen lead: a new match, the saved one, the function keys."""

from collections.abc import Callable
from functools import partial

from hanoi.match.match import Match, Terms
from hanoi.match.players import MAX_PLAYERS, Player, entrants_of
from hanoi.match.referee import Referee
from hanoi.rules.puzzle import Puzzle
from hanoi.text.choices import today
from hanoi.text.message import message
from hanoi.text.rounds import round_label
from hanoi.text.translator import about
from hanoi.ui import destinations as to
from hanoi.ui.stage.input.actions import Question
from hanoi.ui.stage.scene import Action, Context


def start_match(
    ctx: Context, players: list[Player], terms: Terms, *, from_setup: bool = False
) -> None:
    """Unless the players would rather go on with a saved one."""

    def start_anew(old: Referee | None) -> None:
        begin_now = partial(begin, ctx, players, terms, old)
        if from_setup and not ctx.settings.tutorial_seen:
            ctx.go(to.Tutorial(then=partial(start_anew, old)))
        elif from_setup and not getattr(ctx.settings, f"{terms.way}_seen", True):
            ctx.go(to.HowTo(terms.way, begin_now))
        else:
            begin_now()

    if not (left := ctx.stores.saved.look()):
        start_anew(None)
    elif from_setup:  # they have just asked for a new one
        answers = [
            Action("start_anew", ("enter", "n"), partial(start_anew, left[0])),
            Action("continue_saved", ("c",), partial(_continue_match, ctx, left[0])),
        ]
        note = f"{ctx.tr('resume.replaces')} {_where(ctx, left[0].match)}"
        ctx.go(Question(ctx.tr("resume.anew"), note, answers))
    else:
        _choose(ctx, left, start_anew)


def begin(ctx: Context, players: list[Player], terms: Terms, old: Referee | None = None) -> None:
    terms = terms._replace(choice=terms.choice.on_day(today()))
    ctx.go_from_first(to.InMatch(ctx.stores.saved.start(players, terms, instead=old)))


def _choose(
    ctx: Context, left: list[Referee], anew: Callable[[Referee], None] | None = None
) -> None:
    """Asks if there is a choice: between several that were left, or of starting `anew`."""
    if not left:
        return ctx.tell(message("resume.none"))
    go_on = partial(_continue_match, ctx, left[0], with_newcomers=not anew)
    answers = [Action("continue", ("enter",), go_on)]
    if anew:
        answers.append(Action("start_anew", ("n",), partial(anew, left[0])))
    if left[1:]:
        turn = partial(_choose, ctx, [*left[1:], left[0]], anew)
        answers.append(Action("another_saved", ("o",), turn))
    question = Question(ctx.tr("resume.title"), _where(ctx, left[0].match), answers)
    return ctx.go(question) if answers[1:] else go_on()


def _continue_match(ctx: Context, offered: Referee, *, with_newcomers: bool = True) -> None:
    """Those who were added to the list since are offered a place, unless it is a wholly new one."""
    if not (referee := ctx.stores.saved.take(offered)):
        return ctx.tell(message("resume.none"))
    match, listed = referee.match, [one for one in ctx.people.listed if not one.absent]
    playing = {ctx.people.id_of(player.who) for player in match.players}
    new = [one for one in listed if one.who not in playing]

    def resume() -> None:
        referee.resume()
        ctx.go_from_first(to.InMatch(referee))

    def join() -> None:
        referee.set_players([*entrants_of(match.players), *new][:MAX_PLAYERS])
        resume()

    full = len(match.players) >= MAX_PLAYERS
    if not (with_newcomers and 0 < len(new) < len(listed)) or referee.over or full:
        return resume()
    answers = [Action("join", ("enter",), join), Action("go_on_without", ("n",), resume)]
    note = ctx.tr("ask.join.note", names=", ".join(ctx.name(one.who) for one in new), n=len(new))
    return ctx.go(Question(ctx.tr("ask.join"), note, answers))


def _where(ctx: Context, match: Match) -> str:
    """The names come last, where a long list is cut short."""
    tr, terms = ctx.tr, match.terms
    parts = [f"{tr(f'way.{terms.way}')} · {round_label(tr, match)}."]
    parts += [
        tr("resume.turn", name=ctx.name(s.player.who), n=s.turn.moves) for s in match.playing[:1]
    ]
    names = ", ".join(ctx.name(player.who) for player in match.present)
    return " ".join([*parts, tr("resume.who", names=names)])


def language_action(ctx: Context) -> Action:
    language = about(ctx.tr.next_language)["language.name"]
    return Action("other_language", ("f3",), ctx.switch_language, label=language)


def function_keys(ctx: Context) -> list[Action]:
    go, choice, discs = ctx.go, ctx.settings.choice, ctx.settings.discs
    return [
        language_action(ctx),
        Action("demo", ("f5",), partial(go, to.Demo(Puzzle.tower(discs)))),
        Action("lesson", ("f6",), partial(go, to.Lesson())),
        Action("practice", ("f7",), partial(go, to.Practice(choice, discs))),
        Action("ranking", ("f8",), partial(go, to.Ranking(or_league=True))),
        Action("options", ("f9",), partial(go, to.Options())),
        Action("tutorial", ("f10",), partial(go, to.Tutorial())),
        Action("continue", ("f12",), lambda: _choose(ctx, ctx.stores.saved.look())),
    ]
