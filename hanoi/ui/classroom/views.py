"""The recursion as numbers: a move's number in binary, its place in the graph, and the cost."""

from hanoi.rules.towers import MAX_DISCS, minimum_moves
from hanoi.solver.graph import MAX_GRAPH_DISCS
from hanoi.solver.steps import Step
from hanoi.text.translator import Translator
from hanoi.ui.stage.draw.theme import GAP, HAIR, PROJECTOR_TEXT, SMALL, SNUG, TIGHT
from hanoi.ui.stage.scene import Box, Canvas
from hanoi.ui.widgets.position_graph import draw_graph, shortest_path

_MOST_LABELLED = 20
_LANDMARKS = (1, 2, 3, 4, 10, 20, 30, MAX_DISCS)
_LONGEST_ON_ONE_LINE = 32


def moving_disc(k: int) -> int:
    return (k & -k).bit_length()


def draw_binary(canvas: Canvas, box: Box, step: Step, tr: Translator) -> None:
    """The last 1 of the move's number says which disc moves."""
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


def draw_path(canvas: Canvas, box: Box, step: Step, tr: Translator) -> None:
    """The solution so far, on the graph of all positions."""
    outer = step.outer
    if outer.discs > MAX_GRAPH_DISCS:
        words = tr("graph.too_large", n=3**outer.discs, limit=MAX_GRAPH_DISCS)
        canvas.text(
            words, box.inset(GAP), PROJECTOR_TEXT, canvas.theme.muted, align="centre", wrap=True
        )
        return
    note, area = box.cut_bottom(48, HAIR)
    words = tr("graph.note", n=3**outer.discs)
    canvas.text(words, note, PROJECTOR_TEXT, canvas.theme.muted, align="centre", wrap=True)
    draw_graph(canvas, area, outer.discs, shortest_path(outer)[: step.moves_done + 1])


def draw_growth(canvas: Canvas, box: Box, step: Step, tr: Translator) -> None:
    """How 2^n - 1 grows, with the time that it takes at one move a second."""
    theme, current = canvas.theme, step.outer.discs
    counts = sorted({*_LANDMARKS, current})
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
