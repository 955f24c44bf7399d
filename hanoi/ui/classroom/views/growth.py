"""How 2^n - 1 grows, with the time that it takes at one move a second."""

from hanoi.rules.towers import MAX_DISCS, minimum_moves
from hanoi.solver.steps import Step
from hanoi.text.translator import Translator
from hanoi.ui.stage.draw.theme import HAIR, PROJECTOR_TEXT, SMALL, SNUG
from hanoi.ui.stage.scene import Box, Canvas

LANDMARKS = (1, 2, 3, 4, 10, 20, 30, MAX_DISCS)
_LONGEST_ON_ONE_LINE = 32


def draw(canvas: Canvas, box: Box, step: Step, tr: Translator) -> None:
    theme, current = canvas.theme, step.outer.discs
    counts = sorted({*LANDMARKS, current})
    lines = [1 + (discs > _LONGEST_ON_ONE_LINE) for discs in counts]
    height = box.h / (1 + sum(lines))
    heading, rest = box.cut_top(height)
    for text, cell in zip(("n", "2ⁿ − 1", tr("growth.time")), _cells(heading), strict=True):
        canvas.text(text, cell, PROJECTOR_TEXT, theme.muted, align="right")
    for discs, line_count in zip(counts, lines, strict=True):
        row, rest = rest.cut_top(height * line_count)
        moves = minimum_moves(discs)
        if discs == current:
            canvas.panel(row, theme.highlight, 7, border=theme.accent)
        elif discs < current and (bar := row.w * moves / minimum_moves(current)) >= 8:
            canvas.panel(row._replace(w=bar).inset(0, HAIR), theme.raised, 5)
        count, number, time = _cells(row.cut_top(height)[0])
        if line_count > 1:
            number = number._replace(w=time.right - number.x)
            time = number._replace(y=number.bottom)
        canvas.text(str(discs), count, PROJECTOR_TEXT, bold=True, align="right")
        canvas.text(tr.number(moves), number, PROJECTOR_TEXT, align="right")
        canvas.text(tr.span(moves), time, PROJECTOR_TEXT, theme.accent, align="right")


def _cells(row: Box) -> tuple[Box, Box, Box]:
    count, rest = row.inset(SNUG, 0).cut_left(32, SMALL)
    time, number = rest.cut_right(rest.w * 0.55, SMALL)
    return count, number, time
