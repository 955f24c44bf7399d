"""A card for each player, in a grid that gets finer as they get more, and the looks to choose."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from hanoi.match.looks import FACES, INITIALS
from hanoi.match.players import Age, Who
from hanoi.ui.stage.draw.theme import GAP, GOLD, HAIR, PAD, SMALL, SNUG, TIGHT, Size, mix
from hanoi.ui.stage.scene import Action, Box, Canvas, Context
from hanoi.ui.widgets.cards import draw_pencil
from hanoi.ui.widgets.faces import (
    COLOURS,
    DOLL_HEIGHT,
    colour_of,
    draw_face,
    draw_look,
    draw_player,
)
from hanoi.ui.widgets.shelf import Stand
from hanoi.ui.widgets.toy import ENGRAVED

_UPRIGHT = 68  # the least height of a card with its name under the face
_TALLEST = 132
_NARROWEST = 92
_SHORT_NAME = 10
_HEIGHTS = {Age.LITTLE: 0.78, Age.CHILD: 0.89, Age.ADULT: 1.0}


class Card(NamedTuple):
    who: Who
    note: str = ""
    sign: str = ""  # stands for the note on a card too small for it
    dimmed: bool = False
    ticked: bool | None = None  # None on a card that has no tick box
    edit: Callable[[], object] | None = None


def card_name(index: int) -> str:
    """As a target of the focus."""
    return f"card {index}"


def draw_cards(
    ctx: Context, canvas: Canvas, box: Box, cards: Sequence[Card], choose: Callable[[int], object]
) -> None:
    # A class's full names need wider cards than a family's.
    long_names = 2 * sum(len(ctx.name(card.who)) > _SHORT_NAME for card in cards) > len(cards)
    columns, height = _grid(box, len(cards), long_names)
    gap = SMALL if height > 40 else HAIR
    for index, card in enumerate(cards):
        row = Box(box.x, box.y + height * (index // columns), box.w, height - gap)
        place = row.columns(columns, gap)[index % columns]
        lit = canvas.choice(card_name(index), place, partial(choose, index))
        # A flat card has room for its pencil only while the pointer or the focus is on it.
        pencil = place.h >= _UPRIGHT or lit or canvas.focus == f"edit {index}"
        _draw_card(ctx, canvas, place, card if pencil else card._replace(edit=None), lit=lit)
        if card.edit and pencil:
            top = place.cut_top(32)[0] if place.h >= _UPRIGHT else place
            corner = top.cut_right(28 * _ticks_beside(place, card))[1].cut_right(32)[0]
            side, edit = min(corner.h, 24), Action(f"edit {index}", (), card.edit)
            _draw_edit(ctx, canvas, corner.centred(side, side), card.who, edit)


def draw_standing(
    ctx: Context, canvas: Canvas, stand: Stand, card: Card, index: int, choose: Callable[[], object]
) -> None:
    """The whole animal, awake if it is ticked."""
    lit, name = canvas.choice(card_name(index), stand.whole, choose), ctx.name(card.who)
    if lit or card.ticked:
        pool = stand.above.cut_bottom(min(stand.above.h, stand.above.w * 1.3))[0]
        canvas.art("toy/glow", pool, main=canvas.theme.text if lit else GOLD)
    size = _HEIGHTS[ctx.people.age_of(card.who)]
    room = stand.above.inset(PAD, 0)
    room = room.cut_bottom(size * min(room.h, room.w * DOLL_HEIGHT))[0]
    head = draw_player(ctx, canvas, room, card.who, "awake" if card.ticked else "asleep")
    front = stand.front.inset(HAIR, 0)
    width = min(front.w, 20 + SMALL + canvas.width_of(name, Size.LEAD, bold=True))
    tick, label = front.centred(width, front.h).cut_left(20, SMALL)
    draw_tick(canvas, tick.centred(20, 20), on=bool(card.ticked))
    canvas.text(name, label, Size.LEAD, ENGRAVED, bold=True, elide=True)
    canvas.note(card.note, label)
    canvas.note(ctx.tr("spoken.ticked" if card.ticked else "spoken.unticked"), label)
    if card.edit:
        corner = Box(min(head.right, stand.whole.right - 26), stand.above.bottom - 24, 24, 24)
        _draw_edit(ctx, canvas, corner, card.who, Action(f"edit {index}", (), card.edit))


def _draw_edit(ctx: Context, canvas: Canvas, box: Box, who: Who, edit: Action) -> None:
    if canvas.focus == edit.name:
        canvas.note(f"{ctx.tr('action.edit_player')}: {ctx.name(who)}", box)
    draw_pencil(canvas, box, edit)


def _grid(box: Box, count: int, long_names: bool) -> tuple[int, float]:
    """Upright cards while they fit, and then the widest flat ones that do."""
    most = max(3, int(box.w / _NARROWEST / (1.6 if long_names else 1)))

    def height(columns: int) -> float:
        return box.h / max(1, -(-count // columns))

    for columns in range(most - 1, most + 1):
        if height(columns) >= (100 if columns < most or long_names else _UPRIGHT + SMALL):
            return columns, min(height(columns), _TALLEST)
    columns = next((n for n in range(2, most) if height(n) >= 29), most)
    return columns, min(height(columns), 46)


def _ticks_beside(box: Box, card: Card) -> bool:
    """Where there is room, so as to cover no initial."""
    return card.ticked is not None and box.h < _UPRIGHT and box.w > 1.5 * _NARROWEST


def _draw_card(ctx: Context, canvas: Canvas, box: Box, card: Card, *, lit: bool) -> None:
    theme, colour = canvas.theme, colour_of(ctx, card.who)
    tint = theme.background if card.dimmed else mix(theme.panel, colour, 0.16)
    edge = theme.text if lit else theme.raised if card.dimmed else mix(theme.panel, colour, 0.6)
    canvas.panel(box, tint, min(14, box.h * 0.3), border=edge)
    ink = theme.muted if card.dimmed else theme.text
    beside = _ticks_beside(box, card)
    if box.h >= _UPRIGHT:
        face = box.inset(TIGHT, SMALL)
        if card.note:
            note, face = face.cut_bottom(15)
            canvas.text(card.note, note, Size.NOTE, theme.muted, align="centre", elide=True)
        name, face = face.cut_bottom(22, HAIR)
        canvas.text(ctx.name(card.who), name, Size.LEAD, ink, bold=True, align="centre", elide=True)
    else:
        face, name = box.inset(TIGHT, HAIR).cut_left(box.h - TIGHT, TIGHT)
        name = name.cut_right(28 * (bool(card.edit) + beside))[1]
        if card.sign:
            sign, name = name.cut_right(canvas.width_of(card.sign, Size.NOTE, bold=True), HAIR)
            canvas.text(card.sign, sign, Size.NOTE, theme.accent, bold=True)
        canvas.text(
            ctx.name(card.who), name, min(Size.BODY, box.h * 0.5), ink, bold=True, elide=True
        )
    if card.ticked is not None:
        canvas.note(ctx.tr("spoken.ticked" if card.ticked else "spoken.unticked"), box)
    draw_face(ctx, canvas, face.inset(min(face.w, face.h) / 8 * card.dimmed), card.who)
    if beside:
        draw_tick(canvas, box.cut_right(32)[0].centred(17, 17), on=bool(card.ticked))
    elif card.ticked is not None and (box.h >= _UPRIGHT or card.ticked):
        side = 22 if box.h >= _UPRIGHT else 13
        draw_tick(canvas, Box(box.x + side / 5, box.y + side / 5, side, side), on=card.ticked)


def draw_tick(canvas: Canvas, box: Box, *, on: bool) -> None:
    if on:
        canvas.art("tick", box)
    else:
        canvas.art("ring", box, main=canvas.theme.line, ground=canvas.theme.background, edge=7)


def draw_looks(ctx: Context, canvas: Canvas, box: Box, player: Who) -> None:
    """Every face and colour, for the player to choose from."""
    theme, own = canvas.theme, ctx.people.look_of(player)
    swatches, grid = box.cut_bottom(38, SNUG)
    cells = [cell for row in grid.rows(2, SMALL) for cell in row.columns(len(FACES) // 2, GAP)]
    offered = [own._replace(face=face) for face in FACES]
    offered += [own._replace(colour=colour) for colour in COLOURS]
    offered.append(own._replace(face=INITIALS))
    cells += swatches.columns(len(COLOURS) + 1, GAP)
    for number, (look, cell) in enumerate(zip(offered, cells, strict=True)):
        lit = canvas.choice(f"look {number}", cell, partial(ctx.people.describe, player, look=look))
        canvas.note(ctx.tr("spoken.look", n=number + 1), cell)
        if lit or look == own:
            canvas.panel(cell, theme.raised, 12, border=theme.text if lit else theme.accent)
        if number - len(FACES) in range(len(COLOURS)):
            canvas.dot(cell.centre, 13, COLOURS[look.colour])
        else:
            draw_look(canvas, cell.inset(HAIR, TIGHT), look, ctx.name(player))
