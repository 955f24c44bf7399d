"""What can be done with a match from any of its screens."""

from collections.abc import Callable
from functools import partial

from hanoi.match.match import Seat
from hanoi.match.players import Player
from hanoi.match.referee import Referee
from hanoi.text.message import message
from hanoi.ui import destinations as to
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.input.actions import Action, Menu, Question

ONWARD_KEYS = ("x", "enter")


def then_show(ctx: Context, referee: Referee, intention: Callable[[], None]) -> Callable[[], None]:
    """An intention that leads to another screen."""

    def run() -> None:
        intention()
        ctx.replace(to.InMatch(referee))

    return run


def onward(ctx: Context, referee: Referee) -> Action:
    """From the end of a turn: to the next one, or to the standings."""
    go_on = then_show(ctx, referee, referee.go_on)
    if not (names := [player.label for player in referee.next_players]):
        return Action("standings", ONWARD_KEYS, go_on)
    who = message("both", one=names[0], other=names[1]) if names[1:] else names[0]
    return Action("next", ONWARD_KEYS, go_on, label=ctx.tr("turn.next", name=who))


def skip(ctx: Context, referee: Referee, keys: tuple[str, ...] = ("k",)) -> list[Action]:
    """Disabled once their turn has begun."""

    def action(number: int, player: Player) -> Action:
        sit_out = partial(referee.skip, player)
        run = then_show(ctx, referee, sit_out) if referee.match.playing else sit_out
        label = ctx.tr("turn.skip", name=player.label)
        return Action(
            f"skip_{number}", keys[number : number + 1], run, referee.between_turns, label
        )

    return [action(*numbered) for numbered in enumerate(referee.to_skip)]


def edit_players(ctx: Context, referee: Referee, keys: tuple[str, ...] = ("e",)) -> Action:
    return Action("players", keys, partial(ctx.replace, to.Players(referee)), referee.between_turns)


def so_far(ctx: Context, referee: Referee) -> Action:
    return Action("so_far", ("tab",), partial(ctx.go, to.SoFar(referee)))


def review(ctx: Context, referee: Referee, seat: Seat) -> Action:
    turn = seat.turn
    place = to.Review(seat.player.label, turn.puzzle, turn.replay, lambda: referee.saving)
    return Action("review", ("r",), partial(ctx.go, place), turn.moves > 0)


def finish(ctx: Context, referee: Referee, keys: tuple[str, ...] = ()) -> Action:
    match, to_podium = referee.match, then_show(ctx, referee, referee.finish)

    def ask() -> None:
        if match.round_complete:
            return to_podium()
        played = {*match.results, *(seat.player.id for seat in match.under_way)}
        unplayed = sum(player.id not in played for player in match.present)
        notes = [ctx.tr("ask.finish.unplayed", n=unplayed)] * bool(unplayed)
        notes += [ctx.tr("ask.finish.stops", n=len(match.under_way))] * bool(match.under_way)
        notes.append(ctx.tr("ask.finish.half" if len(match.rounds) > 1 else "ask.finish.first"))
        answer = Action("finish_match", ("enter",), to_podium)
        return ctx.go(Question(ctx.tr("ask.finish"), " ".join(notes), [answer]))

    return Action("finish_match", keys, ask, referee.can_finish)


def open_pause(ctx: Context, referee: Referee, others: list[Action]) -> None:
    """Its keys are dropped: one meant for a peg must not choose from the menu.

    What cannot be done stays in the menu, disabled, so that the rest keep their places.
    """
    actions = [
        Action("continue", ("p", "space"), lambda: None),
        *(action._replace(keys=()) for action in others),
        Action("leave", (), ctx.back),
    ]
    note = ctx.tr("pause.note", code=referee.match.seats[0].turn.puzzle.code)
    ctx.go(Menu(ctx.tr("pause.title"), actions, note, has_back=False))


def ask_to_leave(ctx: Context, referee: Referee) -> None:
    if referee.resumable and referee.match.playing:
        ctx.confirm("leave" + "_alone" * referee.match.terms.alone, "leave", ctx.back)
    else:
        ctx.back()
