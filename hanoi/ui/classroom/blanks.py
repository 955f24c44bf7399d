"""Draws the lesson's function with blanks where its base case and its pegs are."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from hanoi.solver.recipe import NO_BASE_CASE, Draft, Part
from hanoi.text.translator import Translator
from hanoi.ui.classroom import listing
from hanoi.ui.classroom.listing import LINE_OF, LINES, Piece
from hanoi.ui.classroom.roles import ROLE_NAMES
from hanoi.ui.stage.draw.canvas import Hotspot
from hanoi.ui.stage.draw.geometry import Point
from hanoi.ui.stage.draw.theme import HAIR
from hanoi.ui.stage.scene import Box, Canvas

_BASE_LINES = range(1, LINE_OF["first"])
_LONGEST_LINE = 46  # with the longest name in every blank
_EMPTY = " " * 6


def filled_lines(
    tr: Translator, draft: Draft, *, in_words: bool = False
) -> list[tuple[str, dict[int, Piece]]]:
    """Each line, with where its blanks are."""
    names = [tr(f"role.{role}") for role in ROLE_NAMES]
    indexes, base = iter(range(1, len(draft.blanks))), draft.blanks[0]
    lines = []
    for number, line in enumerate(listing.lines_of(tr, in_words=in_words)):
        if number >= _BASE_LINES.stop:
            lines.append(_with_pegs(line, names, draft, indexes))
        elif number in _BASE_LINES and base == NO_BASE_CASE:
            text = f"    # {tr('blank.no_base')}" if number == 1 else ""
            lines.append((text, {0: Piece(4, text[4:], "struck")} if text else {}))
        elif number in _BASE_LINES and "1" in line:
            shown = "?" if base is None else str(base)
            blank = {0: Piece(line.index("1"), shown, "plain")} if number == 1 else {}
            lines.append((line.replace("1", shown), blank))
        else:
            lines.append((line, {}))
    return lines


class Emphasis(NamedTuple):
    chosen: int | None = None  # a blank
    lit: Part | None = None
    at_fault: bool = False
    names_missing_base: bool = True  # not while the class is yet to discover it


def draw_blanks(
    canvas: Canvas,
    box: Box,
    tr: Translator,
    lines: list[tuple[str, dict[int, Piece]]],
    emphasis: Emphasis,
    on_click: Callable[[int], None],
) -> None:
    chosen, lit, at_fault, names_missing_base = emphasis
    theme, size = canvas.theme, listing.text_size(box, _LONGEST_LINE)
    listing.draw_lit_line(canvas, box, lit, at_fault=at_fault)
    for (line, blanks), row in zip(lines, box.rows(LINES), strict=True):
        if "#" in line and not names_missing_base:
            continue
        for index, piece in blanks.items():
            place = listing.piece_box(canvas, row, piece, size).inset(0, HAIR / 2)
            place = place._replace(x=place.x - 2, w=place.w + 1)
            edge = theme.accent if index == chosen else theme.line
            canvas.panel(place, theme.background, 5, border=edge)
            canvas.hotspots.append(Hotspot(place.inset(-HAIR), partial(_click, on_click, index)))
        listing.draw_pieces(canvas, row, listing.pieces_of(line, tr), size)


def _click(on_click: Callable[[int], None], index: int, _: Point) -> None:
    on_click(index)


def _with_pegs(
    line: str, names: list[str], draft: Draft, indexes: Iterator[int]
) -> tuple[str, dict[int, Piece]]:
    first, *rest = re.split(rf"\b(?:{'|'.join(names)})\b", line)
    text, blanks = first, {}
    for after in rest:
        index = next(indexes)
        value = draft.blanks[index]
        blanks[index] = Piece(len(text), _EMPTY if value is None else names[value], "plain")
        text += blanks[index].text + after
    return text, blanks
