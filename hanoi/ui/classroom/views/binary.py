"""The move number in binary: its last 1 says which disc moves."""

from hanoi.solver.steps import Step
from hanoi.text.translator import Translator
from hanoi.ui.stage.draw.theme import HAIR, PROJECTOR_TEXT, TIGHT
from hanoi.ui.stage.scene import Box, Canvas

_MOST_LABELLED = 20


def moving_disc(k: int) -> int:
    return (k & -k).bit_length()


def draw(canvas: Canvas, box: Box, step: Step, tr: Translator) -> None:
    theme, k = canvas.theme, step.moves_done
    discs, moving = step.outer.discs, moving_disc(k)
    heading, rest = box.cut_top(28, TIGHT)
    canvas.text(tr("binary.heading"), heading, PROJECTOR_TEXT, bold=True, align="centre")
    why, rest = rest.cut_bottom(72)
    canvas.text(tr("binary.why"), why, PROJECTOR_TEXT, theme.muted, align="centre", wrap=True)
    which, grid = rest.cut_bottom(48, HAIR)
    sentence = tr("binary.disc", disc=moving) if k else tr("binary.start")
    canvas.text(sentence, which, PROJECTOR_TEXT, theme.accent, align="centre", wrap=True)
    labelled = discs <= _MOST_LABELLED
    per_row = min(discs, 10 if labelled else 16)
    row_count = -(-discs // per_row)
    w, h = min(72, grid.w / per_row), min(104, grid.h / row_count)
    grid = grid.centred(w * per_row, h * row_count)
    for disc in range(1, discs + 1):
        row, column = divmod(disc - 1, per_row)
        cell = Box(grid.right - (column + 1) * w, grid.bottom - (row + 1) * h, w, h).inset(HAIR)
        if labelled:
            label, cell = cell.cut_bottom(24)
            canvas.text(str(disc), label, PROJECTOR_TEXT, theme.muted, align="centre")
        lit, bit = disc == moving, k >> (disc - 1) & 1
        canvas.panel(cell, theme.accent if lit else theme.raised, 7)
        ink = theme.on_accent if lit else theme.text if bit else theme.muted
        canvas.text(str(bit), cell, min(cell.w, cell.h) * 0.75, ink, bold=True, align="centre")
