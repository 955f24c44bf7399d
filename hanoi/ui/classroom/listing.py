"""The lesson's function as it is drawn: in Python or in plain words, with a line lit."""

import re
from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from hanoi.solver.recipe import Part
from hanoi.storage.bundled import function_lines
from hanoi.text.translator import Translator
from hanoi.ui.classroom.roles import ROLE_NAMES, role_inks
from hanoi.ui.stage.draw.theme import PROJECTOR_TEXT, TIGHT, Colour
from hanoi.ui.stage.scene import Box, Canvas

LINE_OF: dict[Part, int] = {"head": 0, "base": 2, "first": 4, "move": 5, "second": 6}
LINES = 7
LISTING_HEIGHT = LINES * 23.6  # the least at the size that the back row can read
PANEL_WIDTH = 516  # holds the longest line at the size that the back row can read

_ADVANCE = 0.6  # the width of a letter of the code's font, in its size
_LINE_PITCH = 1.24
_LONGEST_LINE = 43


class Piece(NamedTuple):
    """A run of one colour. `kind` is a role's name, keyword, plain or struck."""

    column: int
    text: str
    kind: str


def lines_of(tr: Translator, *, in_words: bool) -> tuple[str, ...]:
    if not in_words:
        return function_lines(tr.language)
    return tuple("  " * depth + tr(f"pseudo.{n}") for n, depth in enumerate((0, 1, 2, 2, 1, 1, 1)))


def pieces_of(line: str, tr: Translator) -> tuple[Piece, ...]:
    return _pieces(line, tuple(tr(f"role.{role}") for role in ROLE_NAMES))


def text_size(box: Box, longest: int = _LONGEST_LINE) -> float:
    """As large as fills the box."""
    fitting = min(box.w / (_ADVANCE * longest + 0.5), box.h / LINES / _LINE_PITCH)
    return max(PROJECTOR_TEXT, fitting)


def piece_box(canvas: Canvas, row: Box, piece: Piece, size: float) -> Box:
    advance = canvas.width_of("0" * 50, size, mono=True) / 50
    return Box(row.x + advance * piece.column, row.y, advance * len(piece.text) + 2, row.h)


def draw_listing(
    canvas: Canvas,
    box: Box,
    tr: Translator,
    lit: Part | None = None,
    *,
    in_words: bool = False,
    at_fault: bool = False,
) -> None:
    size, lines = text_size(box), lines_of(tr, in_words=in_words)
    draw_lit_line(canvas, box, lit, at_fault=at_fault)
    for line, row in zip(lines, box.rows(LINES), strict=True):
        canvas.reuse(
            (line, row, size), partial(draw_pieces, canvas, row, pieces_of(line, tr), size)
        )


def draw_lit_line(canvas: Canvas, box: Box, lit: Part | None, *, at_fault: bool = False) -> None:
    if lit:
        row, theme = box.rows(LINES)[LINE_OF[lit]], canvas.theme
        canvas.panel(
            row.inset(-TIGHT, 0), theme.highlight, 6, border=theme.bad if at_fault else theme.accent
        )


def draw_pieces(canvas: Canvas, row: Box, pieces: Sequence[Piece], size: float) -> None:
    theme = canvas.theme
    inks: dict[str, Colour] = {"keyword": theme.accent, "plain": theme.text, "struck": theme.muted}
    inks |= zip(ROLE_NAMES, role_inks(theme), strict=True)
    for piece in pieces:
        box = piece_box(canvas, row, piece, size)
        canvas.text(piece.text, box, size, inks[piece.kind], mono=True)


@cache
def _pieces(line: str, roles: tuple[str, ...]) -> tuple[Piece, ...]:
    pieces: list[Piece] = []
    for found in re.finditer(r"\w+|\S", line):
        word = found[0]
        kind = ROLE_NAMES[roles.index(word)] if word in roles else "plain"
        kind = "keyword" if word in ("def", "if", "return") else kind
        gap = found.start() - pieces[-1].column - len(pieces[-1].text) if pieces else 0
        if pieces and kind == pieces[-1].kind == "plain" and gap < 2:
            start = pieces.pop().column
            pieces.append(Piece(start, line[start : found.end()], kind))
        else:
            pieces.append(Piece(found.start(), word, kind))
    return tuple(pieces)
