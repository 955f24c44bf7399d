"""The panels beside the board in the lesson."""

from hanoi.rules.towers import minimum_moves
from hanoi.solver.recursion import Call, inner_calls
from hanoi.text.translator import Translator
from hanoi.ui.stage.draw.theme import GAP, SMALL, SNUG, TIGHT
from hanoi.ui.stage.scene import Box, Canvas

_STEP_COSTS = ("T(n − 1)", "1", "T(n − 1)")


def draw_steps(canvas: Canvas, box: Box, call: Call, lit: int, tr: Translator) -> None:
    heading, rest = box.cut_top(60, SMALL)
    words = tr("steps.heading", n=call.discs, source=call.source, target=call.target)
    canvas.text(words, heading, 24, canvas.theme.accent, bold=True, align="centre", wrap=True)
    largest = tr("steps.disc", disc=call.discs, source=call.source, target=call.target)
    first, second = (
        tr("steps.block", n=inner.discs, source=inner.source, target=inner.target)
        for inner in inner_calls(call)
    )
    _draw_numbered(canvas, rest, [first, largest, second] if call.discs > 1 else [largest], lit)


def draw_recurrence(canvas: Canvas, box: Box, lit: int, tr: Translator) -> None:
    total, rest = box.cut_bottom(60, SMALL)
    steps = [tr("steps.aside"), tr("steps.largest"), tr("steps.on_top")]
    for row, cost in zip(
        _draw_numbered(canvas, rest, steps, lit, aside=100), _STEP_COSTS, strict=True
    ):
        canvas.text(cost, row, 22, canvas.theme.accent, bold=True, align="right")
    canvas.text("T(n) = 2 T(n − 1) + 1", total, 30, canvas.theme.accent, bold=True, align="centre")


def draw_table(canvas: Canvas, box: Box, rows: int, most: int) -> None:
    """With all its rows, it also shows the pattern."""
    theme, complete = canvas.theme, rows == most
    heading, *places = box.rows(most + 1, TIGHT)
    formula = "T(n) = 2ⁿ − 1" if complete else "T(n) = 2 T(n − 1) + 1"
    canvas.text(formula, heading, 26, theme.accent, bold=True, align="centre")
    for discs, row in enumerate(places[:rows], 1):
        if discs == rows:
            canvas.panel(row, theme.highlight, 8, border=theme.accent)
        working = f"2 × {minimum_moves(discs - 1)} + 1 = " if discs > 1 else ""
        working = f"{1 << discs} − 1 = " if complete else working
        name, value = row.inset(GAP, 0).cut_left(90)
        canvas.text(f"T({discs})", name, 26, bold=True)
        canvas.text(f"{working}{minimum_moves(discs)}", value, 26, align="right")


def draw_remember(canvas: Canvas, box: Box, tr: Translator) -> None:
    _draw_numbered(canvas, box, [tr(f"remember.{number}") for number in range(1, 5)], 0)


def _draw_numbered(
    canvas: Canvas, box: Box, lines: list[str], lit: int, aside: float = 0
) -> list[Box]:
    """Returns the room left at the right of each line."""
    theme, asides = canvas.theme, []
    rows = box.centred(box.w, min(box.h, 92 * len(lines))).rows(len(lines), SMALL)
    for number, (line, row) in enumerate(zip(lines, rows, strict=True), 1):
        active = number == lit
        canvas.panel(
            row,
            theme.highlight if active else theme.raised,
            10,
            border=theme.accent if active else None,
        )
        badge, rest = row.inset(SNUG, 0).cut_left(26, SNUG)
        right, words = rest.cut_right(aside)
        canvas.text(str(number), badge, 28, theme.accent, bold=True, align="centre")
        canvas.text(line, words, 22, wrap=True)
        asides.append(right)
    return asides
