"""The header and the buttons round a play area, as a turn, practice and the tutorial have them."""

from collections.abc import Sequence

from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.theme import GAP
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import draw_figures, page

_FIGURE_WIDTH = 98


def draw_play_page(
    ctx: Context,
    canvas: Canvas,
    area: Box,
    heading: tuple[str, str],
    figures: Sequence[tuple[str, str]],
    buttons: Sequence[Action],
    *,
    solved: bool = False,
) -> Box:
    """Returns the room for the play area. Once `solved`, the first button stands out."""
    header, body, footer = page(area, 58)
    tiles, words = header.cut_right(_FIGURE_WIDTH * len(figures), GAP)
    draw_figures(canvas, tiles, figures)
    top, bottom = words.cut_top(36)
    canvas.text(heading[0], top, 28, canvas.theme.accent, bold=True, elide=True)
    canvas.text(heading[1], bottom, 15, canvas.theme.muted, elide=True)
    draw_actions(ctx, canvas, footer, buttons, primary=buttons[0].name if solved else "")
    return body
