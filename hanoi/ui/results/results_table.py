"""The one table of results, for the ranking, a top 5, the standings and the podium."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from hanoi.match.players import Who
from hanoi.match.ranking import Ranked
from hanoi.storage.ranking.sync import Scores
from hanoi.text.choices import today
from hanoi.text.translator import Translator, friendly_date
from hanoi.ui.stage.draw.theme import GAP, HAIR, PAD, SMALL, SNUG, TIGHT, Size
from hanoi.ui.stage.scene import Box, Canvas, Context
from hanoi.ui.widgets.cards import draw_stars
from hanoi.ui.widgets.days import draw_lantern
from hanoi.ui.widgets.faces import colour_of, draw_face
from hanoi.ui.widgets.motion import ease_out
from hanoi.ui.widgets.table import draw_scroll_bar

SLIDE_SECONDS = 0.9
_TWO_LINES = 46  # the least height of a row with its detail under the name
_MOST_LANTERNS = 5
_ROW = 38
_HEADING = 28


class ResultRow(NamedTuple):
    place: int | None
    who: Who
    detail: str
    stars: int | None = None
    when: str = ""  # shown only on a tall row
    honour: str = ""
    won: int = 0  # rounds, shown as lit lanterns
    rounds: int = 0  # all the lanterns


def ranked_row(tr: Translator, ranked: Ranked, *, dated: bool = False) -> ResultRow:
    rank, result = ranked
    parts = [tr("moves", n=result.moves)] + [tr.stopwatch(result.seconds)] * (
        result.seconds is not None
    )
    when = friendly_date(tr, result.finished_at, date.fromordinal(today())) if dated else ""
    return ResultRow(rank, result.who, " · ".join(parts), result.stars, when)


def draw_results(
    ctx: Context,
    canvas: Canvas,
    box: Box,
    count: int,
    row_at: Callable[[int], ResultRow],
    *,
    heights: tuple[float, float] = (32, 44),
    marked: int | None = None,
    select: Callable[[int], object] | None = None,
    age: float = SLIDE_SECONDS,
) -> None:
    """Rows are as tall as fits between the two `heights`, and slide in while the scene is young.

    They are asked for by number, so a table of 10,000 costs no more than its one page.
    """
    per_page = max(1, min(count, int(box.h / heights[0])))
    pitch = min(heights[1], box.h / per_page)
    first = (marked or 0) // per_page * per_page
    if count > per_page and select:
        bar, box = box.cut_right(12, TIGHT)
        draw_scroll_bar(canvas, bar, first, per_page, count, select)
    still = canvas.heard is not None  # speech reads them in order
    for line, index in enumerate(range(first, min(count, first + per_page))):
        row = Box(box.x, box.y + line * pitch, box.w, pitch * 0.9)
        late = 0.5 * (per_page - 1 - line) / per_page  # the winner comes last
        arrived = 1 if still else ease_out((age - late) / 0.4)
        if arrived > 0:
            row = row._replace(x=row.x + round(60 * (1 - arrived)))
            canvas.cursor = row if select and index == marked else canvas.cursor
            with canvas.hushed():
                _draw_row(ctx, canvas, row, result := row_at(index), marked=index == marked)
            note_row(ctx, canvas, result, row)
        if select:
            canvas.on_click(row, partial(select, index))


def note_row(ctx: Context, canvas: Canvas, row: ResultRow, box: Box | None = None) -> None:
    """One sentence, however the row is laid out."""
    if canvas.heard is not None:
        stars = "" if row.stars is None else f"{row.stars} ★"
        won = ctx.tr("podium.won", n=row.won) if row.won else ""
        facts = str(row.place or ""), ctx.name(row.who), row.detail, row.when, row.honour
        canvas.note(", ".join(filter(None, (*facts, stars, won))), box)


def _draw_row(ctx: Context, canvas: Canvas, box: Box, row: ResultRow, *, marked: bool) -> None:
    theme, h = canvas.theme, box.h
    canvas.panel(
        box, theme.panel, min(16, h * 0.32), border=theme.accent if marked else theme.raised
    )
    size = min(Size.HEAD, h * (0.36 if h >= _TWO_LINES else 0.54))
    number = ctx.tr.number(row.place) if row.place else "–"
    place, rest = box.inset(SNUG, HAIR).cut_left(size * (0.7 + 0.6 * max(1, len(number))), HAIR)
    ink = theme.accent if row.place == 1 else theme.muted
    canvas.text(number, place, size, ink, bold=True, align="centre")
    face, rest = rest.cut_left(min(h - SMALL, 58), SNUG)
    draw_face(ctx, canvas, face, row.who)
    if row.rounds:
        lanterns, rest = rest.cut_right(
            min(h * 0.6, 38) * min(row.rounds, _MOST_LANTERNS), h * 0.35
        )
        _draw_lanterns(ctx, canvas, lanterns, row)
    if row.stars is not None:
        stars, rest = rest.cut_right(min(h * 0.62, 38) * 3, SNUG)
        draw_stars(canvas, stars, row.stars)
    if h >= _TWO_LINES:
        lines = [(" · ".join(filter(None, (row.detail, row.when))), theme.muted)]
        lines = [line for line in (*lines, (row.honour, theme.good)) if line[0]] or lines
        text = rest.centred(rest.w, min(rest.h - SMALL, size * (1.35 + 0.95 * len(lines))))
        name, rest = text.cut_top(text.h * (0.58 if len(lines) == 1 else 0.42))
        for (words, ink), line in zip(lines, rest.rows(len(lines)), strict=True):
            canvas.text(words, line, min(Size.BODY, line.h * 0.8), ink, elide=True)
        size = min(size, name.h * 0.8)
    else:
        spare = rest.w - canvas.width_of(ctx.name(row.who), size, bold=True) - SMALL
        words, most = row.detail, max(spare, rest.w * 0.55)
        if canvas.width_of(words, Size.NOTE) > most:  # half of a time is worse than none
            words = words.partition(" · ")[0]
        detail, name = rest.cut_right(min(canvas.width_of(words, Size.BODY), most), SMALL)
        canvas.text(words, detail, Size.BODY, theme.muted, align="right", elide=True)
    canvas.text(ctx.name(row.who), name, size, bold=True, elide=True)


def _draw_lanterns(ctx: Context, canvas: Canvas, box: Box, row: ResultRow) -> None:
    """One for each round, lit if it was won. A long match gets one lantern and a count."""
    count = min(row.rounds, _MOST_LANTERNS)
    counted = row.rounds > _MOST_LANTERNS and row.won > _MOST_LANTERNS
    for index, cell in enumerate(box.columns(count)[: 1 if counted else count]):
        side = min(box.h, cell.w * 1.4)
        lit = colour_of(ctx, row.who) if index < row.won else None
        draw_lantern(canvas, cell.centred(side, side), lit)
    if counted:
        words = box.cut_left(box.w / count, SMALL)[1]
        canvas.text(f"× {row.won}", words, min(Size.BIG, box.h * 0.6), bold=True)


def draw_top_five(
    ctx: Context,
    canvas: Canvas,
    box: Box,
    heading: str,
    rows: Sequence[Ranked] | None,
    *,
    marked: int | None = None,
    status: str = "",
) -> None:
    """The card is no taller than its rows need. `rows` is None while the ranking is being read."""
    tr, theme = ctx.tr, canvas.theme
    box = box.cut_bottom(min(box.h, _HEADING + 2 * GAP + _ROW * (len(rows or ()) or 2)))[0]
    canvas.panel(box, theme.background, border=theme.raised)
    top, table = box.inset(GAP, SNUG).cut_top(_HEADING, TIGHT)
    note, title = top.inset(TIGHT, 0).cut_right(canvas.width_of(status, Size.NOTE), SNUG)
    canvas.text(heading, title, Size.LEAD, theme.accent, bold=True, elide=True)
    canvas.text(status, note, Size.NOTE, theme.muted, align="right")
    if not rows:
        words = tr("ranking.loading" if rows is None else "ranking.be_first")
        canvas.text(words, table.inset(PAD, 0), Size.LEAD, theme.muted, align="centre", wrap=True)
        return
    heights = table.h / len(rows) - 1, _ROW
    draw_results(
        ctx,
        canvas,
        table,
        len(rows),
        lambda n: ranked_row(tr, rows[n]),
        heights=heights,
        marked=marked,
    )


def draw_saving(ctx: Context, canvas: Canvas, box: Box) -> None:
    """In place of results that a kill could still lose. Only a slow disk leaves time to read it."""
    canvas.text(ctx.tr("end.saving"), box, Size.HEAD, bold=True, align="centre")


def why_empty(scores: Scores | None) -> str:
    if scores is None:
        return "ranking.loading"
    return "ranking.out_of_reach" if scores.out_of_reach else "ranking.be_first"
