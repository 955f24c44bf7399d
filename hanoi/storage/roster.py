"""A class list on disk."""

from pathlib import Path

from hanoi.formats import class_list, spreadsheet
from hanoi.formats.decoding import FROM_EXCEL, decode_file
from hanoi.storage import files


def read_roster(
    path: Path, name_column: str | None = None, encoding: str | None = None
) -> class_list.ClassList:
    data = files.read_bytes(path, class_list.MAX_BYTES)
    if spreadsheet.is_workbook(data):
        sheets = spreadsheet.read_sheets(data, path.name)
        return class_list.parse_sheets(sheets, path.name, name_column)
    text, code_page = decode_file(data, FROM_EXCEL, encoding)
    return class_list.parse(text, path.name, name_column)._replace(code_page=code_page)
