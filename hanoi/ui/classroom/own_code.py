"""A pupil's own code, with the line that runs or is at fault lit, and its culprits underlined."""

import keyword
import re
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from hanoi.homework.anonymous import without_comments
from hanoi.homework.work import Work
from hanoi.people.coding import CodeLanguage
from hanoi.printable import printable
from hanoi.solver.steps import Step
from hanoi.text.spoken import code_in_words
from hanoi.text.translator import Translator
from hanoi.ui.classroom.roles import role_inks
from hanoi.ui.stage.draw.geometry import clamp
from hanoi.ui.stage.draw.theme import HAIR
from hanoi.ui.stage.scene import Box, Canvas

_PITCH, _CLOSE_PITCH = 1.4, 1.25
_TOKEN = re.compile(r""""[^"]*"|'[^']*'|\w+|[^\w\s"']+|\S""")
_HEAD = re.compile(
    r"def (\w+) ?\(|(\w+) ?= ?(?:function ?\(|\([^()]*\) ?=>)|"
    r"\b(?!if|for|while|switch|catch)(\w+) ?\([^();]*\)[\w\s,]*\{"
)
_BRACE_WORDS = (
    "auto bool boolean break case catch char class const continue default do double else enum "
    "extends false final float for function if import include int let long namespace new null "
    "of private protected public return short static struct switch this throw throws true try "
    "typedef unsigned using var void while"
)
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

    def __init__(
        self,
        tr: Translator,
        work: Work,
        *,
        whole_lines: bool = False,
        head: int | None = None,
        pegs: tuple[str, ...] = (),
    ) -> None:
        """Without `whole_lines`, only the line at fault is wrapped, so that more of them fit."""
        self._tr, self._work, text = tr, work, work.code or work.output
        self._lines = tuple(text.split("\n")[:_MOST_LINES])
        bare = without_comments(work) or text
        self._bare, self._pegs = bare.split("\n"), work.pegs or pegs
        self._keywords = (
            keyword.kwlist if work.written_in == CodeLanguage.PYTHON else _BRACE_WORDS.split()
        )
        self._wrapped = None if whole_lines else work.source_line or 0
        self._pitch = _CLOSE_PITCH if whole_lines else _PITCH
        self._opens_at = head or (_first_recursion(bare[:5000]) if work.code else 1)
        self._scrolled, self._scrolled_at = 0, (0, 0)  # it holds while the same line is lit
        self._least = self._most = 0  # how far it can scroll, as last drawn
        self._lit = 0, 0  # as last drawn too

    def scroll(self, rows: int) -> None:
        before = self._scrolled * (self._scrolled_at == self._lit)
        self._scrolled, self._scrolled_at = clamp(before + rows, self._least, self._most), self._lit

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        size: float,
        step: Step | None = None,
        *,
        at_fault: bool = True,
    ) -> None:
        """With the line of the `step` lit, and more faintly the one that called its function."""
        theme, size = canvas.theme, max(size, canvas.least_text)
        advance = canvas.width_of("0" * 50, size, mono=True) / 50
        gutter = advance * (len(str(len(self._lines))) + 1)
        columns = max(_DEEPEST + 8, int((box.w - gutter) / advance))
        rows = _rows(self._lines, columns, self._wrapped)
        room = max(1, int(box.h / (size * self._pitch)))
        marked = (self._work.source_line or 0) * at_fault
        running = step.line if step else 0
        frames = step.frames[: len(step.stack)] if step else ()
        self._lit = marked, running
        head = frames[-1].head if frames and not marked else self._opens_at
        first = opening = next((n for n, row in enumerate(rows) if row.number >= head), 0)
        if lit := [n for n, row in enumerate(rows) if row.number == (marked or running)]:
            opening = clamp(opening, lit[-1] - room + 1 + bool(step and room > 4), lit[0])
        last = max(0, len(rows) - room)
        opening = clamp(opening, 0, last)
        self._least, self._most = -opening, last - opening
        top = clamp(opening + self._scrolled * (self._scrolled_at == self._lit), 0, last)
        places = box.cut_top(room * size * self._pitch)[0].rows(room)
        page = rows[top : top + room]
        shown = dict(zip(page, places, strict=False))
        # A call is judged against the order of the parameters, so the head stays in view.
        heading = [row for row in rows[first : first + 2] if row.number == rows[first].number]
        if first < top == opening and lit and lit[0] >= top + len(heading):
            whole = (
                row for row in page[len(heading) :] if row.number > page[len(heading) - 1].number
            )
            shown = dict(zip(heading, places, strict=False)) | {row: shown[row] for row in whole}
            canvas.fill(places[len(heading) - 1].cut_bottom(1)[0], theme.muted)
        faint, bright = (theme.raised, theme.muted), (theme.highlight, theme.accent)
        bands = {frames[-1].called_at if frames[1:] else 0: faint, running: bright}
        bands = {running: faint, marked: (theme.highlight, theme.bad)} if marked else bands
        for lit_line, (face, border) in bands.items():
            if own := [place for row, place in shown.items() if row.number == lit_line]:
                band = own[0]._replace(h=own[-1].bottom - own[0].y)
                canvas.panel(band.inset(-HAIR, 0), face, 6, border=border)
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
        inks = dict.fromkeys(self._keywords if self._work.code else (), theme.accent)
        inks |= zip(self._pegs, role_inks(theme), strict=False)

        def place(start: int, end: int) -> Box:
            start, end = max(start, row.start), min(end, row.end)
            x = box.x + advance * (row.indent + start - row.start)
            return box._replace(x=x, w=advance * (end - start) + 2)

        for token in _TOKEN.finditer(line, 0, row.end + 200):
            if text := line[max(token.start(), row.start) : min(token.end(), row.end)]:
                is_comment = self._bare[row.number - 1][token.start()] == " "
                ink = theme.muted if is_comment else inks.get(token[0])
                canvas.text(printable(text), place(*token.span()), size, ink, mono=True, elide=True)
        if row.cut_short:
            dots = place(row.end, row.end)._replace(w=advance + 2)
            canvas.text("…", dots, size, theme.muted, mono=True)
        for start, end in self._work.culprits if marked else ():
            if start < row.end and end > row.start:
                under = place(start, end).cut_bottom(size / 4)[0]
                canvas.fill(under._replace(w=under.w - 2, h=size / 9), theme.bad)


def _first_recursion(code: str) -> int:
    """The line of the first function that names itself before another begins."""
    heads = [*_HEAD.finditer(code)]
    for head, following in zip_longest(heads, heads[1:]):
        body = code[head.end() : following.start() if following else None]
        if re.search(rf"\b{head[head.lastindex or 0]} ?\(", body):
            return code.count("\n", 0, head.start()) + 1
    return 1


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
