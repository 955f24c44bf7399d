"""The two tabs of the ranking: the league, and the top 5."""

from functools import partial

from hanoi.ui import destinations as to
from hanoi.ui.stage.draw.theme import CREAM, INK, TIGHT, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context

WIDTH = 236


def tab_actions(ctx: Context) -> list[Action]:
    return [
        Action("league", ("l",), partial(ctx.replace, to.League())),
        Action("top_five", ("t",), partial(ctx.replace, to.Ranking())),
    ]


def draw_tabs(ctx: Context, canvas: Canvas, box: Box, chosen: str) -> None:
    theme = canvas.theme
    canvas.panel(box, theme.panel, box.h / 2, border=theme.raised)
    for action, cell in zip(tab_actions(ctx), box.inset(TIGHT).cut_left(box.w * 0.4), strict=True):
        if is_open := action.name == chosen:
            canvas.panel(cell, CREAM, cell.h / 2, border=theme.line)
        elif canvas.choice(action.name, cell, action.run):
            canvas.panel(cell, theme.raised, cell.h / 2, border=theme.accent)
        words = ctx.tr(f"action.{action.name}")
        canvas.text(words, cell, Size.LEAD, INK if is_open else None, bold=True, align="centre")
