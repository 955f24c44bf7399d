"""The solver's real source with its current line lit, over the call stack."""

import inspect
import keyword
import re
from functools import cache

from hanoi.solver import recursion
from hanoi.solver.seek import Call
from hanoi.solver.steps import Step
from hanoi.text.translator import Translator
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.theme import HAIR, PROJECTOR_TEXT, SNUG, TIGHT

_INDENT = 18


@cache
def source_lines() -> list[str]:
    """Without the type annotations, which a slide has no room for."""
    first, *rest = inspect.getsource(recursion.hanoi).splitlines()
    return [re.sub(r": \w+| -> .*(?=:)", "", first), *rest]


def lit_line(step: Step) -> int | None:
    if step.kind == "start":
        return None
    smallest = step.call.discs == 1
    words = {
        "call": "def ",
        "move": "Move(1" if smallest else "Move(n",
        "return": "return" if smallest else "yield from",
    }[step.kind]
    return max(number for number, line in enumerate(source_lines()) if words in line)


def frame_text(call: Call) -> str:
    return "hanoi({}, {}, {}, {})".format(*call)


def draw(canvas: Canvas, box: Box, step: Step, tr: Translator) -> None:
    lines = source_lines()
    listing, rest = box.cut_top(len(lines) * (26 if box.h > 380 else 23.5), TIGHT)
    lit = lit_line(step)
    for number, (line, row) in enumerate(zip(lines, listing.rows(len(lines)), strict=True)):
        if number == lit:
            canvas.panel(
                row.inset(-TIGHT, 0), canvas.theme.highlight, 6, border=canvas.theme.accent
            )
        _draw_line(canvas, row, line)
    canvas.fill(Box(rest.x, rest.y, rest.w, 1.5), canvas.theme.line)
    _draw_stack(canvas, rest.cut_top(6)[1], step, tr)


@cache
def _parts(line: str) -> tuple[int, str, str]:
    """The depth, the leading keywords and the rest."""
    words = line.split()
    count = next((n for n, word in enumerate(words) if not keyword.iskeyword(word)), len(words))
    depth = (len(line) - len(line.lstrip())) // 4
    return depth, " ".join(words[:count]), " ".join(words[count:])


def _draw_line(canvas: Canvas, row: Box, line: str) -> None:
    depth, keywords, rest = _parts(line)
    row = row.cut_left(2 + depth * _INDENT)[1]
    keyword_box, row = row.cut_left(canvas.width_of(keywords, PROJECTOR_TEXT), TIGHT)
    canvas.text(keywords, keyword_box, PROJECTOR_TEXT, canvas.theme.info)
    canvas.text(rest, row, PROJECTOR_TEXT)


def _draw_stack(canvas: Canvas, box: Box, step: Step, tr: Translator) -> None:
    theme = canvas.theme
    side, frames = box.cut_left(170, SNUG)
    canvas.text(tr("code.stack"), side.cut_top(26)[0], PROJECTOR_TEXT, bold=True)
    depth = tr("code.depth", n=len(step.stack))
    canvas.text(depth, side.cut_top(26)[1].cut_top(26)[0], PROJECTOR_TEXT, theme.muted)
    calls = [*step.stack, step.call] if step.kind == "return" else list(step.stack)
    rows = frames.rows(int((frames.h + 3) // 29), HAIR)
    if (hidden := len(calls) - len(rows) + 1) > 1:
        canvas.text(
            tr("code.hidden", n=hidden), rows.pop(0), PROJECTOR_TEXT, theme.muted, align="centre"
        )
        calls = calls[hidden:]
    for call, row in zip(calls, rows, strict=False):
        if call not in step.stack:
            canvas.text(f"✓ {frame_text(call)}", row, PROJECTOR_TEXT, theme.good, align="centre")
            continue
        on_top = call == step.stack[-1]
        canvas.panel(row, theme.accent if on_top else theme.raised, 7)
        ink = theme.on_accent if on_top else theme.text
        canvas.text(frame_text(call), row, PROJECTOR_TEXT, ink, bold=on_top, align="centre")
