"""A pupil's own code, with the line at fault lit and the names to change underlined."""

import keyword
import re
from functools import lru_cache
from typing import NamedTuple

from hanoi.homework.work import Work
from hanoi.printable import printable
from hanoi.text.spoken import code_in_words
from hanoi.text.translator import Translator
from hanoi.ui.classroom.roles import role_inks
from hanoi.ui.stage.draw.geometry import clamp
from hanoi.ui.stage.draw.theme import HAIR
from hanoi.ui.stage.scene import Box, Canvas

_PITCH = 1.4
_TOKEN = re.compile(r"""(#.*)|"[^"]*"|'[^']*'|\w+|[^\w\s"'#]+|\S""")
_FIRST_FUNCTION = re.compile(r"(?ms)^[ \t]*def (\w+)\((?:(?!^\S|def ).)*?\b\1\(")
_MOST_LINES, _ROWS_A_LINE, _DEEPEST = 2000, 3, 12


class Row(NamedTuple):
    """A long line takes several."""

    number: int
    indent: int
    start: int  # the columns of the line that it shows
    end: int
    cut_short: bool


class CodeView:
    """It opens at the fault, or else at the recursion. Without code, it shows the output."""

    def __init__(self, tr: Translator, work: Work, *, whole_lines: bool = False) -> None:
        """Without `whole_lines`, only the line at fault is wrapped, so that more of them fit."""
        self._tr, self._work, text = tr, work, work.code or work.output
        self._lines = tuple(text.split("\n")[:_MOST_LINES])
        self._faulty = work.source_line
        self._wrapped = None if whole_lines else self._faulty or 0
        found = _FIRST_FUNCTION.search(work.code[:5000])
        self._opens_at = work.code.count("\n", 0, found.start()) + 1 if found else 1
        self._scrolled = 0
        self._least = self._most = 0  # how far it can scroll, as last drawn

    def scroll(self, rows: int) -> None:
        self._scrolled = clamp(self._scrolled + rows, self._least, self._most)

    def draw(self, canvas: Canvas, box: Box, size: float, *, lit: bool = True) -> None:
        theme, size = canvas.theme, max(size, canvas.least_text)
        advance = canvas.width_of("0" * 50, size, mono=True) / 50
        gutter = advance * (len(str(len(self._lines))) + 1)
        columns = max(_DEEPEST + 8, int((box.w - gutter) / advance))
        rows = _rows(self._lines, columns, self._wrapped)
        room = max(1, int(box.h / (size * _PITCH)))
        first = next((n for n, row in enumerate(rows) if row.number >= self._opens_at), 0)
        opening = first
        if faulty := [n for n, row in enumerate(rows) if row.number == self._faulty]:
            opening = clamp(opening, faulty[-1] - room + 1, faulty[0])
        last = max(0, len(rows) - room)
        opening = clamp(opening, 0, last)
        self._least, self._most = -opening, last - opening
        top = clamp(opening + self._scrolled, 0, last)
        places = box.cut_top(room * size * _PITCH)[0].rows(room)
        page = rows[top : top + room]
        if first < top == opening and page[0].number != self._faulty:
            page[0] = rows[first]  # a call is judged against the order of the parameters
            canvas.fill(places[0].cut_bottom(1)[0], theme.muted)
        shown = dict(zip(page, places, strict=False))
        marked = self._faulty if lit else None
        if own := [place for row, place in shown.items() if row.number == marked]:
            band = own[0]._replace(h=own[-1].bottom - own[0].y)
            canvas.panel(band.inset(-HAIR, 0), theme.highlight, 6, border=theme.bad)
        for row, place in shown.items():
            number, code = place.cut_left(gutter)
            if not self._lines[row.number - 1][: row.start].strip():
                ink = theme.bad if row.number == marked else theme.muted
                label = number.cut_right(advance * 0.9)[1]
                canvas.text(str(row.number), label, size * 0.85, ink, align="right", mono=True)
                if canvas.heard is not None:
                    line = printable(self._lines[row.number - 1][:300])
                    canvas.note(code_in_words(self._tr, line) if self._work.code else line, code)
            with canvas.hushed():
                self._draw_row(canvas, code, row, size, advance, marked=row.number == marked)
        if marked:
            canvas.note(self._tr("spoken.at_fault", n=marked))
        if last:
            track = box.cut_right(HAIR + 1)[0]._replace(x=box.right + HAIR)
            thumb = track._replace(
                y=track.y + track.h * top / len(rows), h=track.h * room / len(rows)
            )
            canvas.fill(thumb, theme.line)

    def _draw_row(
        self, canvas: Canvas, box: Box, row: Row, size: float, advance: float, *, marked: bool
    ) -> None:
        theme, line = canvas.theme, self._lines[row.number - 1]
        inks = dict.fromkeys(keyword.kwlist if self._work.code else (), theme.accent)
        inks |= zip(self._work.pegs, role_inks(theme), strict=False)

        def place(start: int, end: int) -> Box:
            start, end = max(start, row.start), min(end, row.end)
            x = box.x + advance * (row.indent + start - row.start)
            return box._replace(x=x, w=advance * (end - start) + 2)

        for token in _TOKEN.finditer(line, 0, row.end + 200):
            if text := line[max(token.start(), row.start) : min(token.end(), row.end)]:
                ink = theme.muted if token[1] else inks.get(token[0])
                canvas.text(printable(text), place(*token.span()), size, ink, mono=True, elide=True)
        if row.cut_short:
            dots = place(row.end, row.end)._replace(w=advance + 2)
            canvas.text("…", dots, size, theme.muted, mono=True)
        for start, end in self._work.culprits if marked else ():
            if start < row.end and end > row.start:
                under = place(start, end).cut_bottom(size / 4)[0]
                canvas.fill(under._replace(w=under.w - 2, h=size / 9), theme.bad)


@lru_cache(maxsize=8)
def _rows(lines: tuple[str, ...], columns: int, wrapped: int | None) -> list[Row]:
    """Without blank lines, and with half of the indentation. Only one is `wrapped`, or all."""
    rows = []
    for number, line in enumerate(lines, 1):
        start, length = len(line) - len(line.lstrip()), len(line.rstrip())
        indent = min(_DEEPEST, (len(line[:start].expandtabs(4)) + 1) // 2)
        for left in reversed(range(_ROWS_A_LINE if wrapped in (None, number) else 1)):
            if start < length:
                end = min(length, start + columns - indent)
                if end < length:
                    end = line.rfind(" ", start + 4, end) + 1 or end if left else end - 1
                rows.append(Row(number, indent, start, end, end < length and not left))
                start, indent = end, min(_DEEPEST, indent + 2)
    return rows
