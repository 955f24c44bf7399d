"""Playing alone: a level of the journey, or the daily puzzle."""

from hanoi.match.choice import Choice
from hanoi.match.match import Match, Terms
from hanoi.match.players import Player, name_key
from hanoi.storage.saved_match import SavedMatch
from hanoi.storage.turn_recording import new_id
from hanoi.ui import destinations as to
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.theme import SMALL, TIGHT
from hanoi.ui.widgets.faces import draw_name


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


def play_action(ctx: Context, solo: SavedMatch, choice: Choice, *, enabled: bool = True) -> Action:
    def play() -> None:
        if name := ctx.settings.solo_name:
            ctx.go(to.CurrentTurn(solo_match(solo, name, choice)))
        else:
            ctx.go(to.Who(then=play))

    going_on = unfinished_solo(solo, ctx.settings.solo_name, choice)
    return Action("continue" if going_on else "start", ("enter", "x"), play, enabled)


def who_action(ctx: Context) -> Action:
    return Action("who", ("n",), lambda: ctx.go(to.Who()))


def draw_who(ctx: Context, canvas: Canvas, box: Box) -> None:
    """The player, as a button that changes who it is."""
    theme, name = canvas.theme, ctx.settings.solo_name
    lit = canvas.choice("who", box, who_action(ctx).run)
    canvas.panel(box, theme.panel, box.h / 2, border=theme.accent if lit else theme.line)
    sign, inner = box.inset(SMALL, TIGHT).cut_right(24)
    canvas.text("▾", sign, 16, theme.muted)
    if name:
        draw_name(ctx, canvas, inner, name, 17)
    else:
        canvas.text(ctx.tr("who.title"), inner, 16, bold=True, align="centre")
