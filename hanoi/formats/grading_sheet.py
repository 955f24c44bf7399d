"""Moodle's grading worksheet. Its headings are in her language, so columns go by their cells."""

import csv
import io
import re
from collections.abc import Mapping
from html import escape
from typing import NamedTuple

from hanoi.formats.decoding import decode_file
from hanoi.formats.spreadsheet import as_text
from hanoi.text.message import Problem

MAX_BYTES = 8 << 20
_PARTICIPANT = re.compile(r"\D*(\d+)\s*")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_COMMENTS = re.compile(r"(?i)[ck]omm?ent")
_MAXIMUM = re.compile(r"(?i)m[aáà]x|massim|höchst")
_UNSEEN = "\u200b"  # stops a formula as an apostrophe does, which the pupil would see


class Filled(NamedTuple):
    data: bytes
    kept_grades: set[str]  # the participants who already had another
    kept_comments: set[str]


class GradingSheet:
    """Raises Problem."""

    def __init__(self, data: bytes, path: object) -> None:
        try:
            text = decode_file(data).text
            # Excel saves it again with the separator of her region.
            separator = max(",;\t", key=text.partition("\n")[0].count)
            rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
            self._head, *self._rows = filter(any, rows)
        except (Problem, ValueError, csv.Error):
            raise Problem("back.no_worksheet", path=path) from None
        numbers = [_PARTICIPANT.fullmatch(row[0]) for row in self._rows]
        self.participants = {n[1]: row for n, row in zip(numbers, self._rows, strict=True) if n}
        for row in self._rows:
            row += [""] * (len(self._head) - len(row))
        maxima = [n for n in range(2, len(self._head)) if self._is_the_maximum(n)]
        if not maxima or len(self.participants) != len(self._rows):
            raise Problem("back.no_worksheet", path=path)
        self._maximum = maxima[-1]
        self._comment = max((n for n, h in enumerate(self._head) if _COMMENTS.search(h)), default=0)

    def _is_the_maximum(self, column: int) -> bool:
        values = {row[column] for row in self._rows}
        is_one_number = len(values) == 1 and bool(_NUMBER.fullmatch(value := min(values)))
        return is_one_number and bool(_MAXIMUM.search(self._head[column]) or not value.isdigit())

    def filled(self, marks: Mapping[str, tuple[float, str]], *, replacing: bool) -> Filled:
        """`marks` has the share of the maximum and the comment, for each participant."""
        text, filled = io.StringIO(), Filled(b"", set(), set())
        writer = csv.writer(text)
        writer.writerow(self._head)
        for number, (*row,) in self.participants.items():
            if number in marks:
                share, comment = marks[number]
                most, grade = row[self._maximum], self._maximum - 1
                value = f"{share * float(most.replace(',', '.')):.2f}"
                cells = [
                    (grade, value.replace(".", ",") if "," in most else value, filled.kept_grades)
                ]
                if self._comment and comment:  # which Moodle shows as HTML
                    html = as_text(escape(comment, False), _UNSEEN)
                    cells += [(self._comment, html, filled.kept_comments)]
                for column, new, kept in cells:
                    if replacing or not row[column].strip():
                        row[column] = new
                    elif _trimmed(row[column]) != _trimmed(new):
                        kept.add(number)
            writer.writerow([row[0], as_text(row[1]), *row[2:]])
        return filled._replace(data=text.getvalue().encode("utf-8-sig", "replace"))


def _trimmed(cell: str) -> str | float:
    """Excel saves 100.00 again as 100."""
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else cell.strip()
