"""What can be done with a match from any of its screens."""

from collections.abc import Callable
from functools import partial

from hanoi.match.match import Seat
from hanoi.match.players import Player
from hanoi.match.referee import Referee, Request
from hanoi.rules.game import to_replay
from hanoi.solver import plan
from hanoi.solver.guide import guide_for
from hanoi.ui import destinations as to
from hanoi.ui.play.play_area import PlayArea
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

    def past_standings() -> None:
        """In a party they would only repeat the team's one result."""
        referee.go_on()
        if referee.match.programme:
            referee.next_round()

    if referee.policy.team:
        return Action("continue", ONWARD_KEYS, then_show(ctx, referee, past_standings))
    if not (names := [ctx.name(player.who) for player in referee.next_players]):
        return Action("standings", ONWARD_KEYS, go_on)
    label = ctx.tr("turn.next_pair" if names[1:] else "turn.next", name=names[0], second=names[-1])
    return Action("next", ONWARD_KEYS, go_on, label=label)


def skip(ctx: Context, referee: Referee, keys: tuple[str, ...] = ("k",)) -> list[Action]:
    """Disabled once their turn has begun."""

    def action(number: int, player: Player) -> Action:
        sit_out = partial(referee.skip, player)
        run = then_show(ctx, referee, sit_out) if referee.match.playing else sit_out
        label, answer = (
            ctx.tr("turn.skip", name=ctx.name(player.who)),
            Action("skip_turn", ("enter",), run),
        )
        ask = partial(
            ctx.go,
            Question(
                ctx.tr("action.skip_turn"), ctx.tr("ask.skip", name=ctx.name(player.who)), [answer]
            ),
        )
        return Action(
            f"skip_{number}", keys[number : number + 1], ask, referee.between_turns, label
        )

    return [action(*numbered) for numbered in enumerate(referee.to_skip)]


def edit_players(ctx: Context, referee: Referee, keys: tuple[str, ...] = ("e",)) -> Action:
    return Action("players", keys, partial(ctx.replace, to.Players(referee)), referee.between_turns)


def so_far(ctx: Context, referee: Referee) -> Action:
    return Action("so_far", ("tab",), partial(ctx.go, to.SoFar(referee)))


def request(ctx: Context, referee: Referee, play: PlayArea, what: Request, wording: str) -> None:
    """Of the one player at the board. If it costs, `ask.<what><wording>` is asked first."""
    (seat,) = referee.match.seats

    def confirm() -> None:
        referee.confirm(seat)
        play.changed()

    referee.request(seat, what)
    if referee.asked(seat) == what:
        ctx.confirm(what + wording, what, confirm)
    else:
        play.changed()


def review(ctx: Context, referee: Referee, seat: Seat) -> Action:
    turn = seat.turn
    name = ctx.tr(f"way.{referee.policy.way}") if referee.policy.team else ctx.name(seat.player.who)
    place = to.Review(name, turn.puzzle, turn.replay, lambda: referee.saving)
    show = partial(ctx.go, place)
    if referee.match.bidding and referee.match.waiting:
        show = partial(ctx.confirm, "spoil_call", "review", show)
    return Action("review", ("r",), show, turn.moves > 0)


def show_how(ctx: Context, seat: Seat, *, enabled: bool = True) -> Action:
    """From where they stopped."""

    def show() -> None:
        puzzle = seat.turn.puzzle._replace(start=seat.turn.towers)
        way = guide_for(seat.turn.puzzle).plan_from(puzzle.start)
        ctx.go(to.Review(None, puzzle, to_replay(plan.moves(way))))

    return Action("show_how", ("w",), show, enabled and not seat.turn.solved)


def finish(ctx: Context, referee: Referee, keys: tuple[str, ...] = ("q",)) -> Action:
    match, to_podium = referee.match, then_show(ctx, referee, referee.finish)

    def ask() -> None:
        if match.round_complete:
            return to_podium()
        played = {*match.results, *(seat.player.id for seat in match.under_way)}
        in_turns = match.present if referee.policy.own_turns else ()
        unplayed = sum(player.id not in played for player in in_turns)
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
        Action("options", (), partial(ctx.go, to.Options())),
        Action("leave", (), partial(ask_to_leave, ctx, referee, sure=True)),
    ]
    ctx.go(Menu(ctx.tr("pause.title"), actions, has_back=False))


def ask_to_leave(ctx: Context, referee: Referee, *, sure: bool = False) -> None:
    """For later or, once there is a result, for the podium. Whoever is `sure` needs no warning."""
    if referee.can_finish and not referee.policy.solo:
        answers = [Action("leave_saved", ("enter",), ctx.back), finish(ctx, referee)]
        ctx.go(Question(ctx.tr("ask.leave"), ctx.tr("ask.leave.or_finish"), answers))
    elif referee.resumable and not sure:
        ctx.confirm("leave" + "_alone" * referee.policy.solo, "leave", ctx.back)
    else:
        ctx.back()
