"""CSV out, and Excel workbooks in and out, with accents intact and text still text.

openpyxl and zipfile are slow to load, so they are imported only for a workbook.
"""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any

from hanoi.printable import printable
from hanoi.text.message import Problem

Cell = str | int | float | datetime | None
Rows = Sequence[Sequence[Cell]]

# Also after a separator: opened with the other one, the cell would split there.
_FORMULA_START = re.compile(r'(^|[,;])(?=[ "]*+[-=+@＝＋－＠])')
MAX_UNPACKED = 8 << 20
MAX_SHEET_ROWS = 5_000
MAX_SHEET_COLUMNS = 500
_ZIP = b"PK\3\4"
_OLE = b"\xd0\xcf\x11\xe0"  # holds an old .xls, and also any workbook with a password
_MOST_PARTS = 1_000
_MOST_CELLS = MAX_SHEET_ROWS * MAX_SHEET_COLUMNS
_EXACT_NUMBERS = 10**15
_NOT_XML = re.compile("[\ufffe\uffff]")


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
    return as_text(value) if isinstance(value, str) else value


def as_text(cell: str, guard: str = "'") -> str:
    """So that no spreadsheet takes it for a formula."""
    return _FORMULA_START.sub(rf"\1{guard}", printable(cell))


def is_workbook(data: bytes) -> bool:
    return data.startswith(_OLE) or (data.startswith(_ZIP) and b"xl/" in data)


def read_sheets(data: bytes, path: object) -> dict[str, list[list[str]]]:
    """Each visible sheet's cells as text, starting with the sheet that was open when saved."""
    if data.startswith(_OLE):
        encrypted = "EncryptedPackage".encode("utf-16-le") in data
        raise Problem("workbook.encrypted" if encrypted else "workbook.old", path=path)
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions
            return _sheets(_unpacked(data, path), path)
    except Problem:
        raise
    except ImportError:
        raise Problem("workbook.no_library") from None
    except Exception:  # openpyxl lets through whatever a broken part happens to cause
        raise Problem("workbook.damaged", path=path) from None


def _unpacked(data: bytes, path: object) -> io.BytesIO:
    """A copy without compression, so that no part can grow past the size that it states."""
    import zipfile

    plain = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(plain, "w") as copy:
        parts = packed.infolist()
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise Problem("workbook.too_big", path=path, limit=MAX_UNPACKED >> 20)
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Problem("workbook.damaged", path=path)
            with packed.open(part) as stream:
                copy.writestr(part.filename, stream.read(part.file_size + 1))
    return plain


def _sheets(file: io.BytesIO, path: object) -> dict[str, list[list[str]]]:
    from openpyxl import load_workbook

    book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
    visible: list[Any] = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    huge = Problem("workbook.huge", path=path, rows=MAX_SHEET_ROWS, columns=MAX_SHEET_COLUMNS)
    sheets: dict[str, list[list[str]]] = {}
    cells = 0
    for sheet in sorted(visible, key=lambda sheet: sheet is not book.active):
        sheet.reset_dimensions()  # some programs state too small a size, which would lose pupils
        rows = sheets[sheet.title] = []
        for index, row in enumerate(sheet.iter_rows()):
            cells += len(row) + 1
            # A style alone, which may reach to the sheet's far corner, is no content.
            beyond = row[MAX_SHEET_COLUMNS:] if index < MAX_SHEET_ROWS else row
            if cells > _MOST_CELLS or any(cell.value is not None for cell in beyond):
                raise huge
            if index < MAX_SHEET_ROWS:
                rows.append([_text(cell) for cell in row[:MAX_SHEET_COLUMNS]])
    return sheets


def _text(cell: Any) -> str:
    value = cell.value
    if value is None or cell.data_type == "e":
        return ""
    if cell.data_type == "n" and value == int(value):
        # An id such as 00123 is often the number 123 in the format 00000.
        zeros = re.fullmatch("0{1,40}", cell.number_format or "")
        return str(int(value)).zfill(len(zeros[0]) if zeros else 0)
    return str(value)


def to_workbook(sheets: Mapping[str, Rows]) -> bytes:
    """By their titles. The first row of each is its headings."""
    try:
        from openpyxl import Workbook
        from openpyxl.cell import WriteOnlyCell
        from openpyxl.styles import Font
        from openpyxl.utils import get_column_letter
    except ImportError:
        raise Problem("workbook.no_library") from None

    book = Workbook(write_only=True)

    def typed(sheet: Any, value: Cell, *, bold: bool) -> Any:
        if isinstance(value, int) and value >= _EXACT_NUMBERS:
            value = str(value)  # a spreadsheet would round it
        if isinstance(value, str):
            value = _NOT_XML.sub("", printable(value)) or None
        cell = WriteOnlyCell(sheet, value)
        if isinstance(value, str):
            cell.data_type = "s"  # or =1+1 would be a formula
        elif isinstance(value, datetime):
            cell.number_format = "yyyy-mm-dd hh:mm"
        if bold:
            cell.font = Font(bold=True)
        return cell

    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for number, column in enumerate(zip(*rows, strict=True), 1):
            sheet.column_dimensions[get_column_letter(number)].width = _width(column)
        for index, row in enumerate(rows):
            sheet.append([typed(sheet, value, bold=index == 0) for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _width(column: Iterable[Cell]) -> int:
    """A date in a narrow column shows as ####."""
    return min(50, 2 + max(len(str(value or "")) for value in column))
