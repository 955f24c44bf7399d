"""Printing tables, messages and data."""

import sys
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from hanoi.formats.spreadsheet import Cell, to_csv, to_workbook
from hanoi.match.players import shown_name, twin_label
from hanoi.storage import files
from hanoi.text.system import csv_style
from hanoi.text.translator import Translator


def print_data(text: str) -> None:
    """JSON and CSV are UTF-8 whatever the terminal's encoding is."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())


def spreadsheet(rows: Sequence[Sequence[Cell]], tr: Translator) -> str:
    """Excel reads a CSV as UTF-8 only if it opens with a byte-order mark."""
    return "\ufeff" + to_csv(rows, **csv_style(tr("number.decimal"))._asdict())


def write_table(file: str, rows: Sequence[Sequence[Cell]], tr: Translator) -> None:
    """A workbook if the name ends in .xlsx, and otherwise CSV; "-" is standard output."""
    if file == "-":
        print_data(spreadsheet(rows, tr))
    elif file.lower().endswith(".xlsx"):
        files.write_atomically(Path(file), to_workbook(rows))
    else:
        files.write_atomically(Path(file), spreadsheet(rows, tr).encode())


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
