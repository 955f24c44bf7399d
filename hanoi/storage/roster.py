"""A class list on disk."""

from pathlib import Path

from hanoi.formats import class_list, spreadsheet
from hanoi.formats.code_pages import decode_names
from hanoi.storage import files


def read_roster(path: Path, name_column: str | None = None) -> class_list.ClassList:
    data = files.read_bytes(path, class_list.MAX_BYTES)
    if spreadsheet.is_workbook(data):
        sheets = spreadsheet.read_sheets(data, path.name)
        return class_list.parse_sheets(sheets, path.name, name_column)
    return class_list.parse(decode_names(data), path.name, name_column)
