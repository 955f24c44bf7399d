"""A table's best players, with a heading, as the end of a turn and the daily puzzle show them."""

from collections.abc import Sequence

from hanoi.match.ranking import Ranked
from hanoi.storage.ranking.sync import Scores
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.theme import GAP, PAD, SNUG, TIGHT
from hanoi.ui.widgets.results_table import draw_results, ranked_row

_ROW = 38
_HEADING = 28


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
    box = box._replace(h=min(box.h, _HEADING + 2 * GAP + _ROW * (len(rows or ()) or 2)))
    canvas.panel(box, theme.background, border=theme.raised)
    top, table = box.inset(GAP, SNUG).cut_top(_HEADING, TIGHT)
    note, title = top.inset(TIGHT, 0).cut_right(canvas.width_of(status, 13), SNUG)
    canvas.text(heading, title, 16, theme.accent, bold=True, elide=True)
    canvas.text(status, note, 13, theme.muted, align="right")
    if not rows:
        words = tr("ranking.loading" if rows is None else "ranking.be_first")
        canvas.text(words, table.inset(PAD, 0), 16, theme.muted, align="centre", wrap=True)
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


def why_empty(scores: Scores | None) -> str:
    if scores is None:
        return "ranking.loading"
    return (
        "ranking.out_of_reach"
        if scores.unreadable or scores.folder_is_missing
        else "ranking.be_first"
    )
