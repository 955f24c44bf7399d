"""The frame of a slide: its title, its sentence, and the room that is left."""

from hanoi.ui.stage.draw.theme import BUTTON_HEIGHT, PAD, SMALL, SNUG, TIGHT, Colour
from hanoi.ui.stage.scene import Box, Canvas


def slide_page(
    canvas: Canvas, area: Box, title: str, words: str, ink: Colour | None
) -> tuple[Box, Box]:
    """Returns the body and the row for buttons."""
    header, rest = area.inset(PAD, SNUG).cut_top(26)
    caption, rest = rest.cut_top(72 if rest.h < 500 else 92, TIGHT)
    footer, body = rest.cut_bottom(BUTTON_HEIGHT, SMALL)
    canvas.text(title, header, 19, canvas.theme.muted, bold=True)
    canvas.text(words, caption, 26, ink, wrap=True)
    return body, footer
