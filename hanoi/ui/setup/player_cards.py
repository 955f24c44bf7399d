"""A card for each player, in a grid that gets finer as they get more."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from hanoi.ui.stage.draw.theme import HAIR, SMALL, TIGHT, mix
from hanoi.ui.stage.scene import Box, Canvas, Context
from hanoi.ui.widgets.faces import colour_of, draw_face

_UPRIGHT = 68  # the least height of a card with its name under the face
_TALLEST = 132
_NARROWEST = 92


class Card(NamedTuple):
    name: str
    note: str = ""
    sign: str = ""  # stands for the note on a card too small for it
    dimmed: bool = False


def card_name(index: int) -> str:
    """As a target of the focus."""
    return f"card {index}"


def draw_cards(
    ctx: Context, canvas: Canvas, box: Box, cards: Sequence[Card], choose: Callable[[int], object]
) -> None:
    columns, height = _grid(box, len(cards))
    gap = SMALL if height > 40 else HAIR
    for index, card in enumerate(cards):
        row = Box(box.x, box.y + height * (index // columns), box.w, height - gap)
        place = row.columns(columns, gap)[index % columns]
        lit = canvas.choice(card_name(index), place, partial(choose, index))
        _draw_card(ctx, canvas, place, card, lit=lit)


def _grid(box: Box, count: int) -> tuple[int, float]:
    """Upright cards while they fit, and then the widest flat ones that do."""
    most = max(3, int(box.w / _NARROWEST))

    def height(columns: int) -> float:
        return box.h / max(1, -(-count // columns))

    for columns in range(most - 1, most + 1):
        if height(columns) >= (100 if columns < most else _UPRIGHT + SMALL):
            return columns, min(height(columns), _TALLEST)
    columns = next((n for n in range(2, most) if height(n) >= 29), most)
    return columns, min(height(columns), 46)


def _draw_card(ctx: Context, canvas: Canvas, box: Box, card: Card, *, lit: bool) -> None:
    theme, colour = canvas.theme, colour_of(ctx, card.name)
    tint = theme.background if card.dimmed else mix(theme.panel, colour, 0.16)
    edge = theme.text if lit else theme.raised if card.dimmed else mix(theme.panel, colour, 0.6)
    canvas.panel(box, tint, min(14, box.h * 0.3), border=edge)
    ink = theme.muted if card.dimmed else theme.text
    if box.h >= _UPRIGHT:
        face = box.inset(TIGHT, SMALL)
        if card.note:
            note, face = face.cut_bottom(15)
            canvas.text(card.note, note, 12, theme.muted, align="centre", elide=True)
        name, face = face.cut_bottom(22, HAIR)
        canvas.text(card.name, name, 17, ink, bold=True, align="centre", elide=True)
    else:
        face, name = box.inset(TIGHT, HAIR).cut_left(box.h - TIGHT, TIGHT)
        if card.sign:
            sign, name = name.cut_right(canvas.width_of(card.sign, 12, bold=True), HAIR)
            canvas.text(card.sign, sign, 12, theme.accent, bold=True)
        canvas.text(card.name, name, min(15, box.h * 0.5), ink, bold=True, elide=True)
    if card.dimmed:
        canvas.text("–", face, min(24, face.h * 0.7), theme.muted, bold=True, align="centre")
    else:
        draw_face(ctx, canvas, face, card.name)
