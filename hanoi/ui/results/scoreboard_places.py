"""A table's places for the back row: three medals, and below them as many rows as fit."""

from collections.abc import Container, Sequence
from math import ceil

from hanoi.match.ranking import Ranked
from hanoi.match.result import Result
from hanoi.ui.results.results_table import note_row, ranked_row
from hanoi.ui.stage.draw.theme import GAP, HAIR, PROJECTOR_TEXT, SMALL, SNUG, TIGHT, WIDE, Size, mix
from hanoi.ui.stage.scene import Box, Canvas, Context
from hanoi.ui.widgets import toy
from hanoi.ui.widgets.board_shape import BoardShape
from hanoi.ui.widgets.cards import draw_medal, draw_stars
from hanoi.ui.widgets.faces import draw_face

NEW_SECONDS = 8.0  # for which a finish is marked
_MEDALS = 3
_CARD, _TALLEST_CARD = 86, 120
_SHELF = 290  # the least height in which the medals stand on the shelf
_LINE = 24
_PITCH, _ROOMY_PITCH, _TALLEST_PITCH = 28, 36, 52


def draw_places(
    ctx: Context, canvas: Canvas, box: Box, rows: Sequence[Ranked], page: int, new: Container[str]
) -> range | None:
    """Pages go round. Returns the places below the medals, if they are only some of them."""
    with canvas.hushed():
        below = _draw_page(ctx, canvas, box, rows, page, new)
    for index in (*range(len(rows))[:_MEDALS], *below):
        note_row(ctx, canvas, ranked_row(ctx.tr, rows[index]))
    return range(below.start + 1, below.stop + 1) if _MEDALS + len(below) < len(rows) else None


def _draw_page(
    ctx: Context, canvas: Canvas, box: Box, rows: Sequence[Ranked], page: int, new: Container[str]
) -> range:
    """Returns the rows below the medals."""
    count = max(0, len(rows) - _MEDALS)
    room = box.h - _CARD - _LINE - HAIR
    columns = 1 if count * _ROOMY_PITCH <= room else 2
    lines = min(ceil(count / columns), int(room / _PITCH))
    if (spare := box.h - (_LINE + HAIR + lines * _ROOMY_PITCH) * bool(count)) >= _SHELF:
        top, box = box.cut_top(spare, HAIR)
        _draw_shelf(ctx, canvas, top, rows, new)
    else:
        height = max(_CARD, min(_TALLEST_CARD, spare))
        top, box = box.cut_top(height, HAIR)
        for card, row in zip(top.columns(_MEDALS, SNUG), rows, strict=False):
            _draw_card(ctx, canvas, card, row, new=row.result.id in new)
    if not lines:
        return range(0)
    per_page = lines * columns
    first = _MEDALS + page % ceil(count / per_page) * per_page
    shown = rows[first : first + per_page]
    _draw_list(ctx, canvas, box.columns(columns, GAP), lines, shown, new)
    return range(first, first + len(shown))


def _draw_shelf(
    ctx: Context, canvas: Canvas, box: Box, rows: Sequence[Ranked], new: Container[str]
) -> None:
    box = box.centred(min(box.w, 740), min(box.h, 420))
    plank, above = box.cut_bottom(34)
    toy.draw_base(canvas, BoardShape(plank._replace(y=plank.y - 116, h=150), 1, 3))
    second, first, third = above._replace(h=above.h + GAP).inset(2 * WIDE, 0).columns(_MEDALS, GAP)
    for index, place in enumerate((first, second, third)):
        plaque = place.cut_top(place.h * 0.05 * index)[1]
        if index < len(rows):
            _draw_plaque(ctx, canvas, plaque, rows[index], new=rows[index].result.id in new)
        else:
            canvas.panel(plaque, mix(canvas.theme.background, canvas.theme.raised, 0.5))
            draw_medal(canvas, plaque.centred(110, 110), index + 1)


def _draw_panel(canvas: Canvas, box: Box, *, new: bool) -> None:
    theme = canvas.theme
    face, edge = (theme.highlight, theme.accent) if new else (theme.panel, theme.raised)
    canvas.panel(box, face, min(14, box.h * 0.32), border=edge)


def _draw_plaque(ctx: Context, canvas: Canvas, box: Box, row: Ranked, *, new: bool) -> None:
    (rank, result), muted = row, canvas.theme.muted
    _draw_panel(canvas, box, new=new)
    time, rest = box.inset(SNUG, SNUG).cut_bottom(_LINE + HAIR)
    moves, rest = rest.cut_bottom(_LINE + HAIR)
    stars, rest = rest.cut_bottom(box.h * 0.12, HAIR)
    name, face = rest.cut_bottom(max(2 * _LINE, box.h * 0.19), HAIR)
    side = min(face.h, face.w * 0.62)
    draw_face(ctx, canvas, face.centred(side, side), result.who)
    draw_medal(canvas, Box(box.x, box.y + TIGHT, 54, 54), rank)
    canvas.text(
        ctx.name(result.who), name, Size.TITLE, bold=True, align="centre", wrap=True, elide=True
    )
    draw_stars(canvas, stars, result.stars)
    canvas.text(ctx.tr("moves", n=result.moves), moves, Size.HEAD, align="centre", elide=True)
    if result.seconds is not None:
        canvas.text(
            ctx.tr.stopwatch(result.seconds), time, Size.HEAD, muted, align="centre", elide=True
        )


def _draw_card(ctx: Context, canvas: Canvas, box: Box, row: Ranked, *, new: bool) -> None:
    rank, result = row
    _draw_panel(canvas, box, new=new)
    foot, head = box.inset(SMALL, TIGHT).cut_bottom(box.h * 0.32)
    medal, head = head.cut_left(48)
    draw_medal(canvas, medal.centred(50, 50), rank)
    face, name = head.cut_left(44, SMALL)
    draw_face(ctx, canvas, face, result.who)
    canvas.text(ctx.name(result.who), name, Size.HEAD, bold=True, wrap=True, elide=True)
    words = " · ".join(_figures(ctx, result))
    width = min(canvas.width_of(words, Size.HEAD), foot.w * 0.74)
    score, stars = foot.inset(TIGHT, 0).cut_right(width, TIGHT)
    draw_stars(canvas, stars.cut_left(min(stars.w, 3 * stars.h))[0], result.stars)
    canvas.text(words, score, Size.HEAD, align="right", elide=True)


def _draw_list(
    ctx: Context,
    canvas: Canvas,
    columns: list[Box],
    lines: int,
    rows: Sequence[Ranked],
    new: Container[str],
) -> None:
    pitch = min(_TALLEST_PITCH, (columns[0].h - _LINE) / lines)
    size = PROJECTOR_TEXT if len(columns) > 1 else max(PROJECTOR_TEXT, pitch * 0.52)
    # Figures take only the width that this page needs, which leaves the rest to the names.
    cells = [(ctx.tr.number(rank), *_figures(ctx, result)) for rank, result in rows]
    widths = [
        min(max(canvas.width_of(text, size, bold=True) for text in texts), size * 5)
        for texts in zip(*cells, strict=True)
    ]
    for index, ((_, result), texts) in enumerate(zip(rows, cells, strict=True)):
        heading, column = columns[index // lines].cut_top(_LINE)
        if index % lines == 0:
            words, ink = ctx.tr("board.figures"), canvas.theme.muted
            canvas.text(words, heading.inset(SNUG, 0), PROJECTOR_TEXT, ink, align="right")
        box = Box(column.x, column.y + index % lines * pitch, column.w, pitch * 0.92)
        _draw_panel(canvas, box, new=result.id in new)
        _draw_row(ctx, canvas, box.inset(SNUG, 0), result, texts, widths, size)


def _draw_row(
    ctx: Context,
    canvas: Canvas,
    box: Box,
    result: Result,
    texts: Sequence[str],
    widths: Sequence[float],
    size: float,
) -> None:
    muted, gap = canvas.theme.muted, SNUG if box.w < 500 else WIDE
    place, rest = box.cut_left(widths[0], SMALL)
    face, rest = rest.cut_left(min(box.h - HAIR, size * 1.6), SMALL)
    time, rest = rest.cut_right(widths[2], gap)
    moves, rest = rest.cut_right(widths[1], gap)
    stars, name = rest.cut_right(size * (2.7 if box.w < 500 else 3.8), TIGHT)
    canvas.text(texts[0], place, size, muted, bold=True, align="right")
    draw_face(ctx, canvas, face, result.who)
    canvas.text(ctx.name(result.who), name, size, bold=True, elide=True)
    draw_stars(canvas, stars, result.stars)
    canvas.text(texts[1], moves, size, bold=True, align="right", elide=True)
    canvas.text(texts[2], time, size, muted, align="right", elide=True)


def _figures(ctx: Context, result: Result) -> tuple[str, str]:
    return ctx.tr.number(result.moves), ctx.tr.stopwatch(result.seconds)
