"""Printing tables, messages and data."""

import sys
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from hanoi.formats.spreadsheet import Rows
from hanoi.match.players import shown_name
from hanoi.people.who import twin_label
from hanoi.storage import tables
from hanoi.text.translator import Translator


def print_data(text: str) -> None:
    """JSON and CSV are UTF-8 whatever the terminal's encoding is."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())


def write_table(file: str, rows: Rows, tr: Translator) -> None:
    """A `file` of "-" is standard output."""
    if file == "-":
        print_data(tables.csv_text(rows, tr))
    else:
        tables.write_sheets(Path(file), {"Hanoi": rows}, tr)


def shortened(name: str, twin: int) -> str:
    return twin_label(shown_name(name), twin)


def print_table(rows: Sequence[Sequence[str]], alignment: str) -> None:
    """`alignment` has "<" or ">" for each column."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = []
        for cell, width, side in zip(row, widths, alignment, strict=True):
            padding = " " * (width - _width(cell))
            cells.append(cell + padding if side == "<" else padding + cell)
        print("  ".join(cells).rstrip())


def _width(text: str) -> int:
    spacing = (char for char in text if not unicodedata.combining(char))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in spacing)
