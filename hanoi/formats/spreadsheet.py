"""CSV that a spreadsheet opens with its accents intact and its text still text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime

from hanoi.printable import printable

Cell = str | int | float | datetime | None

# Also after a separator: opened with the other one, the cell would split there.
_FORMULA_START = re.compile(r'(^|[,;])(?=[ "]*+[-=+@＝＋－＠])')


def to_csv(
    rows: Iterable[Sequence[Cell]], *, decimal_comma: bool = False, separator: str = ""
) -> str:
    """Where the comma is the decimal sign, spreadsheets expect semicolons between cells."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator or (";" if decimal_comma else ","))
    for row in rows:
        writer.writerow(_cell(value, decimal_comma) for value in row)
    return text.getvalue()


def _cell(value: Cell, decimal_comma: bool) -> Cell:
    if isinstance(value, datetime):
        return value.strftime("%Y-%m-%d %H:%M")
    if isinstance(value, float) and decimal_comma:
        return str(value).replace(".", ",")
    return _FORMULA_START.sub(r"\1'", printable(value)) if isinstance(value, str) else value
