"""What can be done with a match from any of its screens."""

from collections.abc import Callable
from functools import partial

from hanoi.match.choice import Choice
from hanoi.match.match import Match, Terms
from hanoi.match.players import Player, name_key
from hanoi.storage.saved_match import SavedMatch
from hanoi.storage.turn_recording import new_id
from hanoi.text.message import message
from hanoi.ui import destinations as to
from hanoi.ui.stage.input.actions import Menu, Question
from hanoi.ui.stage.scene import Action, Context


def onward(ctx: Context, match: Match) -> Action:
    """From the end of a turn: to the next one, or to the standings."""

    def next_turn() -> None:
        match.next_turn(new_id())
        ctx.replace(to.CurrentTurn(match))

    if not (players := match.next_players):
        return Action("standings", ("x", "enter"), partial(ctx.replace, to.Standings(match)))
    names = [player.label for player in players]
    who = message("both", one=names[0], other=names[1]) if names[1:] else names[0]
    return Action("next", ("x", "enter"), next_turn, label=ctx.tr("turn.next", name=who))


def skip(ctx: Context, match: Match, keys: tuple[str, ...] = ("k",)) -> list[Action]:
    """Whoever is about to play, if anyone is. Disabled once their turn has begun."""
    players = match.next_players if match.closed else [seat.player for seat in match.seats]
    if len(match.players) < 2:
        return []

    def run(index: int) -> None:
        stays = match.closed
        match.skip(players[index], new_id())
        if not stays:
            ctx.replace(to.CurrentTurn(match))

    return [
        Action(
            f"skip_{n}",
            keys[n : n + 1],
            partial(run, n),
            match.between_turns,
            ctx.tr("turn.skip", name=p.label),
        )
        for n, p in enumerate(players)
    ]


def edit_players(ctx: Context, match: Match, keys: tuple[str, ...] = ("e",)) -> Action:
    return Action("players", keys, partial(ctx.replace, to.Players(match)), match.between_turns)


def so_far(ctx: Context, match: Match) -> Action:
    return Action("so_far", ("tab",), partial(ctx.go, to.Standings(match, so_far=True)))


def finish(
    ctx: Context,
    match: Match,
    keys: tuple[str, ...] = (),
    record: Callable[[], object] = lambda: None,
) -> Action:
    """A screen on which a turn can be under way must say how to `record` it."""

    def to_podium() -> None:
        match.finish()
        record()
        ctx.replace(to.Podium(match))

    def ask() -> None:
        if match.round_complete:
            return to_podium()
        notes = [ctx.tr("ask.finish.unplayed", n=len(match.unplayed))] * bool(match.unplayed)
        notes += [ctx.tr("ask.finish.stops", n=len(match.under_way))] * bool(match.under_way)
        notes.append(ctx.tr("ask.finish.half" if len(match.rounds) > 1 else "ask.finish.first"))
        answer = Action("finish_match", ("enter",), to_podium)
        return ctx.go(Question(ctx.tr("ask.finish"), " ".join(notes), [answer]))

    return Action("finish_match", keys, ask, any(match.rounds))


def open_pause(ctx: Context, match: Match, others: list[Action]) -> None:
    """Its keys are dropped: one meant for a peg must not choose from the menu.

    What cannot be done stays in the menu, disabled, so that the rest keep their places.
    """
    actions = [action._replace(keys=()) for action in others]
    onward = Action("continue", ("p", "space"), lambda: None)
    note = ctx.tr("pause.note", code=match.turn.puzzle.code)
    ctx.go(
        Menu(ctx.tr("pause.title"), [onward, *actions, Action("leave", (), ctx.back)], note, False)
    )


def ask_to_leave(ctx: Context, match: Match) -> None:
    if match.begun:
        ctx.confirm("leave", "leave", ctx.back)
    else:
        ctx.back()


def solo_match(solo: SavedMatch, name: str, choice: Choice) -> Match:
    """The same player's unfinished go at the same puzzle, or else a new one."""
    if (left := unfinished_solo(solo, name, choice)) and (match := solo.resume(left)):
        return match
    solo.start(
        match := Match([Player(0, name, choice.sizes[0])], Terms(choice, rounds=1), new_id())
    )
    return match


def unfinished_solo(solo: SavedMatch, name: str | None, choice: Choice) -> Match | None:
    for match in filter(None, (solo.unfinished, *solo.others)):
        if match.terms.choice == choice and name_key(match.player.name) == name_key(name or ""):
            return match
    return None
