"""A class list from a file or the clipboard, or else what it seems to be instead."""

import io
import re
from pathlib import Path
from statistics import median

from hanoi.formats import class_list, spreadsheet
from hanoi.formats.class_list import ClassList
from hanoi.formats.decoding import FROM_EXCEL, decode_file
from hanoi.homework.read.printout import kind_of_file
from hanoi.storage import files
from hanoi.text.message import Problem, message

_WORDS_OF_PROSE = 8  # between two separators
_KINDS = {"file.not_text": "binary", "check.source": "source"}


def read_roster(
    path: Path, name_column: str | None = None, encoding: str | None = None
) -> ClassList:
    return parse_roster(roster_bytes(path), path.name, name_column, encoding)


def roster_bytes(path: Path) -> bytes:
    return files.read_bytes(path, class_list.MAX_BYTES)


def parse_roster(
    data: bytes, name: str, name_column: str | None = None, encoding: str | None = None
) -> ClassList:
    if spreadsheet.is_workbook(data):
        return class_list.parse_sheets(spreadsheet.read_sheets(data, name), name, name_column)
    if kind := kind_of_file(data):
        raise _no_list(name, kind)
    text, code_page = decode_file(data, FROM_EXCEL, encoding)
    if not (name_column or class_list.has_headings(text)) and (kind := _other_kind(text)):
        raise _no_list(name, kind)
    return class_list.parse(text, name, name_column)._replace(code_page=code_page)


def _no_list(name: str, kind: str) -> Problem:
    return Problem("roster.other_kind", path=name, kind=message(f"seems.{kind}"))


def _other_kind(text: str) -> str | None:
    from hanoi.homework.assignment import Assignment
    from hanoi.homework.examine import mark

    verdict = mark(io.BytesIO(text.encode(errors="replace")), Assignment(), "utf-8")
    if kind := _KINDS.get(verdict.detail.key):
        return kind
    if re.match(r'(?i)\s*(<(!doctype|\?xml|html|table)|\[?\s*\{\s*")', text):
        return "ranking" if '"results"' in text else "page"
    # Names beside letter grades could be read as moves too, but they do not repeat as moves do.
    words = re.findall(r"[^\W\d]+", text)
    if verdict.cause or (verdict.towers and 2 * len(set(words)) <= len(words)):
        return "output"
    cells = (
        max(len(cell.split()) for cell in re.split("[;\t]", line)) for line in text.split("\n")
    )
    return "prose" if median([n for n in cells if n] or [0]) >= _WORDS_OF_PROSE else None
