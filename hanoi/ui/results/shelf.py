"""A table as it is put on show: its title, and its first five standing on a shelf."""

from collections.abc import Callable, Sequence
from functools import partial

from hanoi.match.deals import daily_puzzle
from hanoi.match.ranking import TOP, Ranked
from hanoi.match.result import Table
from hanoi.rules.puzzle import Puzzle
from hanoi.storage.bundled import level_of
from hanoi.text.choices import table_name, today
from hanoi.text.translator import Translator
from hanoi.ui.results.results_table import ResultRow, ranked_row
from hanoi.ui.stage.draw.geometry import around
from hanoi.ui.stage.draw.theme import GAP, HAIR, SMALL, SNUG, TIGHT, mix
from hanoi.ui.stage.scene import Box, Canvas, Context
from hanoi.ui.widgets import toy
from hanoi.ui.widgets.board_shape import BoardShape
from hanoi.ui.widgets.cards import draw_medal, draw_stars
from hanoi.ui.widgets.faces import draw_face


def table_title(tr: Translator, table: Table) -> str:
    if table == daily_puzzle(today()):
        return tr("puzzle.daily")
    if isinstance(table, Puzzle) and not table.is_plain_tower and (level := level_of(table)):
        return f"{tr('action.journey')} · {tr(f'level.{level.id}')}"
    return tr.say(table_name(table))


def draw_plank(canvas: Canvas, box: Box) -> Box:
    """At the foot of the box. Returns the room for what stands on it."""
    plank, above = box.cut_bottom(34)
    toy.draw_base(canvas, BoardShape(plank._replace(y=plank.y - 116, h=150), 1, 3))
    return above._replace(h=above.h + GAP)


def draw_shelf(
    ctx: Context,
    canvas: Canvas,
    box: Box,
    rows: Sequence[Ranked],
    marked: int | None = None,
    select: Callable[[int], object] | None = None,
) -> None:
    places = draw_plank(canvas, box).inset(GAP, 0).columns(TOP, SNUG)
    for index, place in enumerate(places):
        if index < len(rows):
            row = ranked_row(ctx.tr, rows[index], dated=True)
            _draw_plaque(
                ctx, canvas, place.cut_top(SMALL * min(index, 3))[1], row, marked=index == marked
            )
            if select:
                canvas.on_click(place, partial(select, index))
        else:
            theme, empty = (
                canvas.theme,
                place.cut_bottom(place.h * 0.3)[0].centred(place.w * 0.5, place.h * 0.3),
            )
            canvas.panel(empty, mix(theme.panel, theme.raised, 0.4), 10)
            canvas.text(str(index + 1), empty, 20, theme.muted, bold=True, align="centre")


def _draw_plaque(ctx: Context, canvas: Canvas, box: Box, row: ResultRow, *, marked: bool) -> None:
    theme, scale = canvas.theme, min(1.3, box.w / 140)
    canvas.panel(box, theme.panel, 14, border=theme.accent if marked else theme.line)
    when, rest = box.inset(SMALL, SNUG).cut_bottom(16 * scale)
    score, rest = rest.cut_bottom(19 * scale)
    stars, rest = rest.cut_bottom(20 * scale, HAIR)
    name, face = rest.cut_bottom(25 * scale, TIGHT)
    side = min(face.h, face.w * 0.7)
    draw_face(ctx, canvas, face.centred(side, side), row.name)
    draw_medal(canvas, around((box.x + 21, box.y + 22), 38, 38), row.place or 0)
    canvas.text(row.name, name, 18 * scale, bold=True, align="centre", elide=True)
    draw_stars(canvas, stars, row.stars or 0)
    canvas.text(row.detail, score, 13.5 * scale, align="centre", elide=True)
    canvas.text(row.aside, when, 12 * scale, theme.muted, align="centre")
