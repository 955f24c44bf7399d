"""The lesson's function as it is drawn, in code or in plain words."""

import re
from functools import cache, partial
from typing import NamedTuple

from hanoi.people.coding import CodeLanguage
from hanoi.solver.recipe import Event, EventKind, Part
from hanoi.solver.recursion import Call, inner_calls
from hanoi.solver.steps import Step, StepKind
from hanoi.storage.bundled import function_lines
from hanoi.text.spoken import code_in_words
from hanoi.text.translator import Translator
from hanoi.ui.classroom.roles import role_inks, role_names
from hanoi.ui.stage.draw.theme import PROJECTOR_TEXT, TIGHT, Colour
from hanoi.ui.stage.scene import Box, Canvas

LINE_OF = {Part.HEAD: 0, Part.BASE: 2, Part.FIRST: 4, Part.MOVE: 5, Part.SECOND: 6}
LINES = 7
LISTING_HEIGHT = 200  # holds the most rows at the size that the back row can read
PANEL_WIDTH = 516  # holds the longest line at the size that the back row can read

_ADVANCE = 0.6  # the width of a letter of the code's font, in its size
_LINE_PITCH = 1.24
_LONGEST_LINE = 43
_KEYWORDS = ("def", "function", "static", "void", "int", "char", "if", "return")
_BLANK = re.compile(r"\?| {6}")


class Piece(NamedTuple):
    """Of a line: a blank, or a run of one colour."""

    column: int
    text: str


class Shape(NamedTuple):
    """Which row holds what. The head has those above the test."""

    rows: int
    test: int
    stop: int
    first: int

    def row_of(self, part: Part) -> int:
        if part in (Part.HEAD, Part.BASE):
            return 0 if part == Part.HEAD else self.test + 1
        return self.first + LINE_OF[part] - LINE_OF[Part.FIRST]


_INDENTED, _BRACED = Shape(LINES, 1, 3, 4), Shape(9, 2, 3, 5)


def shape_of(tr: Translator, *, in_words: bool = False) -> Shape:
    return _INDENTED if in_words or tr.code == CodeLanguage.PYTHON else _BRACED


def _compact(lines: list[str], *, base_moves: bool) -> list[str]:
    """A function with braces, spaced anew to be no wider than Python's."""
    head, test, move, stop, *rest = (line.replace("    ", "  ") for line in lines)
    size, source, others = head.split(", ", 2)
    others = others.rjust(min(head.index("(") + 1 + len(others), _LONGEST_LINE))
    base = f"{move} {stop.strip()}" if base_moves else stop
    return [f"{size}, {source},", others, test, base, *rest]


def lines_of(tr: Translator, *, in_words: bool, base_moves: bool = True) -> list[str]:
    """A base case that only returns may leave a line empty, so that the rest stay put."""
    lines = list(function_lines(tr.language, tr.code))
    if in_words:
        lines = ["  " * depth + tr(f"pseudo.{n}") for n, depth in enumerate((0, 1, 2, 2, 1, 1, 1))]
    elif tr.code != CodeLanguage.PYTHON:
        return _compact(lines, base_moves=base_moves)
    if not base_moves:
        lines[2:4] = f"    {tr('pseudo.no_disc')}" if in_words else lines[3], ""
    return lines


def panel_height(tr: Translator, wanted: float) -> float:
    """More than is wanted, if the rows need it."""
    return max(wanted, 2 * TIGHT + (LISTING_HEIGHT if shape_of(tr) == _BRACED else LINES * 24))


def text_size(box: Box, shape: Shape, longest: int = _LONGEST_LINE) -> float:
    """As large as fills the box."""
    fitting = min(box.w / (_ADVANCE * longest + 0.5), box.h / shape.rows / _LINE_PITCH)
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
    shape, lines = shape_of(tr, in_words=in_words), lines_of(tr, in_words=in_words)
    size = text_size(box, shape)
    draw_lit_line(canvas, box, shape, lit, at_fault=at_fault)
    if lit and at_fault:
        canvas.note(tr("spoken.at_fault", n=_row_of(shape, lit, at_fault) + 1))
    for line, row in zip(lines, box.rows(shape.rows), strict=True):
        draw = partial(draw_line, canvas, row, line, size, tr)
        canvas.reuse((line, row, size, tr.language), draw)


def draw_lit_line(
    canvas: Canvas, box: Box, shape: Shape, lit: Part | None, *, at_fault: bool = False
) -> None:
    if lit:
        theme, row = canvas.theme, _row_of(shape, lit, at_fault)
        _light(canvas, box, row, shape, theme.highlight, theme.bad if at_fault else theme.accent)


def _row_of(shape: Shape, lit: Part, at_fault: bool) -> int:
    """A wrong base case is mended in its condition."""
    return shape.test if at_fault and lit == Part.BASE else shape.row_of(lit)


def draw_trail(
    canvas: Canvas,
    box: Box,
    shape: Shape,
    event: Event,
    tr: Translator,
    *,
    has_base: bool = True,
    base_moves: bool = True,
) -> None:
    """The lines that led to the lit one, each in the colour of its call on the stack."""
    theme = canvas.theme
    if event.called_from:
        _light(canvas, box, shape.row_of(event.called_from), shape, theme.raised, theme.muted)
    if has_base and event.kind == EventKind.CALL:
        row = _light(canvas, box, shape.test, shape, theme.highlight, theme.accent)
        answer = tr("code.yes" if event.at_base else "code.no", n=event.stack[-1].discs)
        place = _tall_enough(row, PROJECTOR_TEXT).inset(TIGHT, 0)
        canvas.text(answer, place, PROJECTOR_TEXT, bold=True, align="right")
    elif has_base and event.kind == EventKind.RETURN and event.at_base:
        stop = shape.stop if base_moves else shape.row_of(Part.BASE)
        _light(canvas, box, stop, shape, theme.highlight, theme.good)


def _light(
    canvas: Canvas, box: Box, number: int, shape: Shape, face: Colour, border: Colour
) -> Box:
    row = box.rows(shape.rows)[number]
    row = row if number else row._replace(h=row.h * shape.test)
    canvas.panel(row.inset(-TIGHT, 0), face, 6, border=border)
    return row


def _tall_enough(row: Box, size: float) -> Box:
    """Rows may be set closer than the font would have them, and it must not shrink."""
    return row.centred(row.w, max(row.h, size * _LINE_PITCH))


def draw_line(canvas: Canvas, row: Box, line: str, size: float, tr: Translator) -> None:
    theme = canvas.theme
    inks = dict(zip(role_names(tr), role_inks(theme), strict=True))
    inks |= dict.fromkeys(_KEYWORDS, theme.accent)
    with canvas.hushed():
        for piece in _pieces(line, tuple(inks)):
            box = piece_box(canvas, _tall_enough(row, size), piece, size)
            canvas.text(piece.text, box, size, inks.get(piece.text, theme.text), mono=True)
    if canvas.heard is not None:
        said = line.lstrip().replace("//", "#")  # a comment, and no division
        canvas.note(code_in_words(tr, _BLANK.sub(f" {tr('spoken.blank')} ", said)))


@cache
def _pieces(line: str, coloured: tuple[str, ...]) -> list[Piece]:
    pieces: list[Piece] = []
    for found in re.finditer(r"\w+|\S", line):
        start, last = found.start(), pieces[-1] if pieces else None
        plain = last and last.text not in coloured and found[0] not in coloured
        if last and plain and start - last.column - len(last.text) < 2:
            start = pieces.pop().column
        pieces.append(Piece(start, line[start : found.end()]))
    return pieces


def lit_part(step: Step) -> Part | None:
    """What a debugger shows for the top frame: after a return, the caller's line that called."""
    if not step.stack:
        return None
    if step.kind == StepKind.CALL:
        return Part.HEAD
    if step.kind == StepKind.MOVE:
        return Part.BASE if step.call.discs == 1 else Part.MOVE
    return _calling_part(step.stack[-1], step.call)


def _calling_part(caller: Call, call: Call) -> Part:
    return Part.FIRST if call == inner_calls(caller)[0] else Part.SECOND


def draw_step_listing(
    canvas: Canvas, box: Box, step: Step | None, tr: Translator, *, in_words: bool
) -> None:
    lit = lit_part(step) if step else None
    if step and step.kind != StepKind.START:
        waits = step.kind != StepKind.RETURN and len(step.stack) > 1
        called_from = _calling_part(*step.stack[-2:]) if waits else None
        event = Event(
            EventKind(step.kind), step.stack, lit, None, called_from, step.call.discs == 1
        )
        draw_trail(canvas, box, shape_of(tr, in_words=in_words), event, tr)
    draw_listing(canvas, box, tr, lit, in_words=in_words)
