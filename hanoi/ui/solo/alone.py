"""Who is playing alone: showing them, and starting their turn."""

from functools import partial

from hanoi.match.choice import Choice
from hanoi.ui import destinations as to
from hanoi.ui.setup.household import ask_who
from hanoi.ui.stage.draw.theme import SMALL, TIGHT, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context
from hanoi.ui.widgets.faces import draw_name


def play(ctx: Context, choice: Choice, discs: int = 0) -> None:
    if ctx.people.chosen:
        ctx.go(to.InMatch(ctx.stores.solo.play(choice, discs)))
    else:
        ask_who(ctx, partial(play, ctx, choice, discs))


def play_action(ctx: Context, choice: Choice, discs: int = 0, *, enabled: bool = True) -> Action:
    name = "continue" if ctx.stores.solo.left_at(choice, discs) else "start"
    return Action(name, ("enter", "x"), partial(play, ctx, choice, discs), enabled)


def who_action(ctx: Context) -> Action:
    return Action("who", ("n",), partial(ask_who, ctx))


def draw_who(ctx: Context, canvas: Canvas, box: Box) -> None:
    """The player, as a button that changes who it is."""
    theme, player = canvas.theme, ctx.people.chosen
    lit = canvas.choice("who", box, who_action(ctx).run)
    canvas.panel(box, theme.panel, box.h / 2, border=theme.accent if lit else theme.line)
    sign, inner = box.inset(SMALL, TIGHT).cut_right(24)
    canvas.text("▾", sign, Size.LEAD, theme.muted)
    if player:
        draw_name(ctx, canvas, inner, player, Size.LEAD)
        canvas.note(ctx.name(player))
    else:
        canvas.text(ctx.tr("who.title"), inner, Size.LEAD, bold=True, align="centre")
