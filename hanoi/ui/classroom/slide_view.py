"""How a slide is shown: its page, its frames on the board, and the panel beside them."""

from collections.abc import Sequence

from hanoi.rules.towers import MAX_DISCS, minimum_moves
from hanoi.solver.recursion import Call, inner_calls, outer_call
from hanoi.solver.steps import step_at
from hanoi.solver.tracks import moved_block
from hanoi.text.translator import Translator
from hanoi.ui.classroom.roles import RoleLabels
from hanoi.ui.classroom.slides import DISCS, TRACED, Frame, Panel, Slide
from hanoi.ui.classroom.views import draw_growth
from hanoi.ui.stage.draw.theme import (
    BUTTON_HEIGHT,
    GAP,
    HAIR,
    PAD,
    SMALL,
    SNUG,
    TIGHT,
    Colour,
    Size,
)
from hanoi.ui.stage.scene import Box, Canvas, Context
from hanoi.ui.widgets.board import Board, Marks

_SECONDS_A_FRAME = 1.3
_SECONDS_A_STEP = 0.8  # of the trace
_STEP_COSTS = ("T(n − 1)", "1", "T(n − 1)")


def slide_page(
    canvas: Canvas, area: Box, title: str, words: str, ink: Colour | None
) -> tuple[Box, Box]:
    """Returns the body and the row for buttons."""
    header, rest = area.inset(PAD, SNUG).cut_top(26)
    caption, rest = rest.cut_top(72 if rest.h < 500 else 92, TIGHT)
    footer, body = rest.cut_bottom(BUTTON_HEIGHT, SMALL)
    canvas.text(title, header, Size.BIG, canvas.theme.muted, bold=True, elide=True)
    canvas.text(words, caption, Size.TITLE, ink, wrap=True)
    return body, footer


class SlidePlayer:
    def __init__(self, ctx: Context, frames: Sequence[Frame]) -> None:
        self._ctx = ctx
        self.board = Board(frames[0].towers, life=ctx.life)
        self.board.labels = self.board.towers.pegs
        self._roles = RoleLabels(TRACED)
        self.play(frames)

    def play(self, frames: Sequence[Frame]) -> None:
        self._coming, self._due = list(frames), 0.0
        self._show_next()

    def update(self, seconds: float) -> bool:
        changed = self.board.update(seconds) | self._roles.update(seconds)
        self._due += seconds
        wait = _SECONDS_A_STEP if self.frame.step else _SECONDS_A_FRAME
        while self._coming and self._due >= wait:
            self._due, changed = self._due - wait, True
            self._show_next()
        return changed

    def draw(self, canvas: Canvas, box: Box) -> None:
        frame = self.frame
        roles, table = box.cut_bottom(30, HAIR)
        if frame.call:
            self._roles.draw(canvas, roles, self._ctx.tr)
        framed = frame.step.stack[-1].discs if frame.step and frame.step.stack else frame.block
        refused = frame.tempted[1] if frame.tempted else None
        home = frame.call.target if frame.call and not frame.step else "C"
        self.board.draw(canvas, table, Marks(home=home, framed=framed, refused=refused))

    def _show_next(self) -> None:
        self.frame: Frame = self._coming.pop(0)
        towers, before = self.frame.towers, self.board.towers
        block = moved_block(before, towers) if before.discs == towers.discs else 0
        if self.frame.tempted:
            source, target = self.frame.tempted
            self.board.show(towers, source, towers.pegs.index(target))
            self.board.refuse(target)
        else:
            self.board.show(towers, block=block)
        if self.frame.call:
            self._roles.show(self.frame.call, at_once=self.board.still)


def draw_panel(canvas: Canvas, box: Box, slide: Slide, frame: Frame, tr: Translator) -> Box:
    """Beside the board. Returns the room that is left for that."""
    if not slide.panel:
        return box
    panel, rest = box.cut_right(452 if slide.panel == Panel.GROWTH else 380, GAP)
    canvas.panel(panel, canvas.theme.panel)
    inner = panel.inset(GAP, SNUG)
    match slide.panel:
        case Panel.STEPS if frame.call:
            _draw_steps(canvas, inner, frame.call, frame.lit, tr)
        case Panel.RECURRENCE:
            _draw_recurrence(canvas, inner, frame.lit, tr)
        case Panel.TABLE:
            _draw_table(canvas, inner, slide.rows)
        case Panel.GROWTH:
            draw_growth(canvas, inner, step_at(outer_call(MAX_DISCS, "A", "C"), 0), tr)
        case Panel.REMEMBER:
            _draw_numbered(canvas, inner, [tr(f"remember.{n}") for n in range(1, 5)], 0)
    return rest


def _draw_steps(canvas: Canvas, box: Box, call: Call, lit: int, tr: Translator) -> None:
    heading, rest = box.cut_top(60, SMALL)
    words = tr("steps.heading", n=call.discs, source=call.source, target=call.target)
    canvas.text(
        words, heading, Size.HEAD, canvas.theme.accent, bold=True, align="centre", wrap=True
    )
    largest = tr("steps.disc", disc=call.discs, source=call.source, target=call.target)
    first, second = (
        tr("steps.block", n=inner.discs, source=inner.source, target=inner.target)
        for inner in inner_calls(call)
    )
    _draw_numbered(canvas, rest, [first, largest, second] if call.discs > 1 else [largest], lit)


def _draw_recurrence(canvas: Canvas, box: Box, lit: int, tr: Translator) -> None:
    total, rest = box.cut_bottom(60, SMALL)
    steps = [tr("steps.aside"), tr("steps.largest"), tr("steps.on_top")]
    asides = _draw_numbered(canvas, rest, steps, lit, aside=100)
    for row, cost in zip(asides, _STEP_COSTS, strict=True):
        canvas.text(cost, row, Size.HEAD, canvas.theme.accent, bold=True, align="right")
    canvas.text(
        "T(n) = 2 T(n − 1) + 1", total, Size.TITLE, canvas.theme.accent, bold=True, align="centre"
    )


def _draw_table(canvas: Canvas, box: Box, rows: int) -> None:
    """With all its rows, it also shows the pattern."""
    theme, complete = canvas.theme, rows == DISCS
    heading, *places = box.rows(DISCS + 1, TIGHT)
    formula = "T(n) = 2ⁿ − 1" if complete else "T(n) = 2 T(n − 1) + 1"
    canvas.text(formula, heading, Size.TITLE, theme.accent, bold=True, align="centre")
    for discs, row in enumerate(places[:rows], 1):
        if discs == rows:
            canvas.panel(row, theme.highlight, 8, border=theme.accent)
        working = f"2 × {minimum_moves(discs - 1)} + 1 = " if discs > 1 else ""
        working = f"{1 << discs} − 1 = " if complete else working
        name, value = row.inset(GAP, 0).cut_left(90)
        canvas.text(f"T({discs})", name, Size.TITLE, bold=True)
        canvas.text(f"{working}{minimum_moves(discs)}", value, Size.TITLE, align="right")


def _draw_numbered(
    canvas: Canvas, box: Box, lines: list[str], lit: int, aside: float = 0
) -> list[Box]:
    """Returns the room left at the right of each line."""
    theme, asides = canvas.theme, []
    rows = box.centred(box.w, min(box.h, 92 * len(lines))).rows(len(lines), SMALL)
    for number, (line, row) in enumerate(zip(lines, rows, strict=True), 1):
        face, border = (theme.highlight, theme.accent) if number == lit else (theme.raised, None)
        canvas.panel(row, face, 10, border=border)
        badge, rest = row.inset(SNUG, 0).cut_left(26, SNUG)
        right, words = rest.cut_right(aside)
        canvas.text(str(number), badge, Size.TITLE, theme.accent, bold=True, align="centre")
        canvas.text(line, words, Size.HEAD, wrap=True)
        asides.append(right)
    return asides
