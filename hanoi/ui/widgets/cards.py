"""Small arrangements of text that screens repeat."""

from collections.abc import Sequence

from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.theme import BUTTON_HEIGHT, GAP, MARGIN, SMALL, TIGHT, WIDE, Colour


def page(area: Box, header_height: float = 44) -> tuple[Box, Box, Box]:
    """A screen's header, body and row of buttons."""
    header, rest = area.inset(MARGIN).cut_top(header_height, GAP)
    footer, body = rest.cut_bottom(BUTTON_HEIGHT, GAP)
    return header, body, footer


def dialog(canvas: Canvas, area: Box, title: str, w: float, h: float) -> tuple[Box, Box]:
    """Draws a titled card in the middle, and returns its body and its row of buttons."""
    card = area.centred(w, h)
    canvas.panel(card, canvas.theme.panel, 16, border=canvas.theme.line)
    heading, rest = card.inset(WIDE + SMALL, WIDE).cut_top(36, SMALL)
    canvas.text(title, heading, 24, bold=True, align="centre")
    footer, body = rest.cut_bottom(38, GAP)
    return body, footer


def draw_title(
    canvas: Canvas, box: Box, title: str, subtitle: str, ink: Colour | None = None
) -> None:
    """`title` may hold a player's name."""
    top, bottom = box.cut_top(46)
    canvas.text(title, top, 32, canvas.theme.accent, bold=True, align="centre", elide=True)
    canvas.text(subtitle, bottom, 18, ink or canvas.theme.muted, align="centre")


def draw_figures(canvas: Canvas, box: Box, figures: Sequence[tuple[str, str]]) -> None:
    """A row of tiles, each a label over a number."""
    for tile, (label, value) in zip(box.columns(len(figures), SMALL), figures, strict=True):
        canvas.panel(tile, canvas.theme.panel, 10)
        caption, number = tile.inset(SMALL, TIGHT).cut_top(17)
        canvas.text(label, caption, 13, canvas.theme.muted, align="centre")
        canvas.text(value, number, 24, bold=True, align="centre")
