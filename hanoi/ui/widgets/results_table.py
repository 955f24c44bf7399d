"""The one table of results, for the ranking, the end of a turn and the standings."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from hanoi.formats.result_entry import local_date
from hanoi.match.players import shown_name
from hanoi.match.ranking import Ranked
from hanoi.text.translator import Translator
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.geometry import Box
from hanoi.ui.widgets.table import Column, draw_table

_HEADINGS = {"share": "standings.share", "won": "standings.won"}


class ResultRow(NamedTuple):
    place: int
    name: str
    moves: str
    time: str
    date: str = ""
    discs: str = ""
    share: str = ""
    won: str = ""


def ranked_row(tr: Translator, ranked: Ranked) -> ResultRow:
    rank, result = ranked
    played = tr.number(result.moves), tr.stopwatch(result.seconds), local_date(result)
    return ResultRow(rank, shown_name(result.name), *played)


def draw_results(
    canvas: Canvas,
    box: Box,
    tr: Translator,
    count: int,
    row_at: Callable[[int], ResultRow],
    widths: Mapping[str, float],
    **options: Any,
) -> None:
    """`widths` names the fields to show after the place and the name."""
    last_place = tr.number(row_at(count - 1).place)
    columns = [
        Column(tr("column.rank"), widths.get("place") or 30 + 9 * len(last_place)),
        Column(tr("column.name"), align="left"),
    ]
    fields = [field for field in widths if field != "place"]
    columns += [Column(tr(_HEADINGS.get(f, f"column.{f}")), widths[f]) for f in fields]

    def cells(index: int) -> list[str]:
        row = row_at(index)
        return [tr.number(row.place), row.name, *(getattr(row, field) for field in fields)]

    draw_table(canvas, box, columns, count, cells, **options)
