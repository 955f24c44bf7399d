"""A table that shows the page on which its cursor stands."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from hanoi.ui.stage.draw.canvas import Align, Hotspot
from hanoi.ui.stage.draw.geometry import Point, clamp
from hanoi.ui.stage.draw.theme import HAIR, SMALL, TIGHT, Size
from hanoi.ui.stage.scene import Action, Box, Canvas

_SCROLL_BAR = 12
_PAGE_ROWS = 8


class Column(NamedTuple):
    """The column without a width takes the rest, and holds names."""

    heading: str
    width: float = 0
    align: Align = "right"


class Cursor:
    """The chosen one of `count()` rows."""

    def __init__(self, count: Callable[[], int]) -> None:
        self._count, self._index = count, 0

    @property
    def index(self) -> int:
        return clamp(self._index, 0, self._count() - 1)

    def select(self, index: int) -> None:
        self._index = index

    def move(self, rows: int) -> None:
        self._index = self.index + rows

    def actions(self) -> list[Action]:
        several = self._count() > 1
        steps = (("up", -1), ("down", 1), ("pageup", -_PAGE_ROWS), ("pagedown", _PAGE_ROWS))
        return [
            Action(f"row_{key}", (key,), partial(self.move, rows), several, repeats=True)
            for key, rows in steps
        ]


def draw_table(
    canvas: Canvas,
    box: Box,
    columns: Sequence[Column],
    count: int,
    cells: Callable[[int], Sequence[str]],
    *,
    marked: int | None = None,
    select: Callable[[int], object] | None = None,
    row_height: float = 30,
    size: float = Size.LEAD,
) -> None:
    """Rows are asked for by number, so a table of 10,000 costs no more than its one page."""
    theme = canvas.theme
    has_headings = any(column.heading for column in columns)
    head, body = box.cut_top(24 if has_headings else 0)
    per_page = max(1, int(body.h / row_height + 0.01))
    first = (marked or 0) // per_page * per_page
    if count > per_page and select:
        bar, body = body.cut_right(_SCROLL_BAR, TIGHT)
        draw_scroll_bar(canvas, bar, first, per_page, count, select)
    if has_headings:
        for column, cell in zip(columns, _cells(head._replace(w=body.w), columns), strict=True):
            canvas.text(column.heading, cell, Size.NOTE, theme.muted, align=column.align)
    for index in range(first, min(count, first + per_page)):
        row = Box(body.x, body.y + (index - first) * row_height, body.w, row_height)
        if index == marked:
            canvas.cursor = row if select else canvas.cursor
            canvas.panel(row, theme.highlight, 8, border=theme.accent)
        elif index > first and index - 1 != marked:
            canvas.fill(Box(row.x + 8, row.y, row.w - 16, 1), theme.raised)
        for column, cell, text in zip(columns, _cells(row, columns), cells(index), strict=True):
            named = not column.width
            canvas.text(text, cell, size, bold=index == marked, align=column.align, elide=named)
        if select:
            canvas.on_click(row, partial(select, index))


def _cells(row: Box, columns: Sequence[Column]) -> list[Box]:
    rest = row.w - 8 - sum(column.width for column in columns)
    boxes, x = [], row.x + 4
    for column in columns:
        boxes.append(Box(x, row.y, column.width or rest, row.h).inset(SMALL, 0))
        x += column.width or rest
    return boxes


def draw_scroll_bar(
    canvas: Canvas, bar: Box, first: int, per_page: int, count: int, select: Callable[[int], object]
) -> None:
    """`select` gets the row that is as far down the table as the pointer is down the bar."""
    length = max(18, bar.h * per_page / count)
    top = bar.y + (bar.h - length) * min(1, first / (count - per_page))
    canvas.panel(bar.inset(HAIR, 0), canvas.theme.raised, 4)
    canvas.panel(Box(bar.x, top, bar.w, length).inset(HAIR, 0), canvas.theme.muted, 4)

    def scroll(point: Point) -> None:
        select(clamp(int((point[1] - bar.y) / bar.h * count), 0, count - 1))

    canvas.hotspots.append(Hotspot(bar.inset(-TIGHT, 0), scroll, scroll))
