"""The call stack, which grows upwards."""

from collections.abc import Sequence

from hanoi.solver.recursion import Call
from hanoi.solver.steps import Step, StepKind
from hanoi.text.advice import call_text
from hanoi.text.translator import Translator
from hanoi.ui.classroom.listing import LISTING_HEIGHT, PANEL_WIDTH, draw_step_listing
from hanoi.ui.stage.draw.theme import GAP, HAIR, PROJECTOR_TEXT, SMALL
from hanoi.ui.stage.scene import Box, Canvas

_STACK_WIDTH = 250
_CALL_PITCH = 30


def draw_step_stack(canvas: Canvas, box: Box, step: Step, tr: Translator) -> None:
    returned = step.call if step.kind == StepKind.RETURN else None
    draw_stack(canvas, box, step.stack, tr, returned=returned)


def draw_code_view(
    canvas: Canvas, box: Box, step: Step | None, tr: Translator, *, in_words: bool = False
) -> None:
    """With no `step`, only the code: the rest would give a question's answer away."""
    if box.w > PANEL_WIDTH + _STACK_WIDTH - 3 * GAP and box.h < 1.5 * LISTING_HEIGHT:
        listing, rest = box.cut_left(PANEL_WIDTH - 2 * GAP, GAP)
    else:
        listing, rest = box.cut_top(LISTING_HEIGHT, SMALL)
    draw_step_listing(canvas, listing, step, tr, in_words=in_words)
    if step:
        draw_step_stack(canvas, rest.centred(min(rest.w, _STACK_WIDTH), rest.h), step, tr)


def draw_stack(
    canvas: Canvas,
    box: Box,
    stack: Sequence[Call],
    tr: Translator,
    *,
    returned: Call | None = None,
    spills: bool = False,
) -> None:
    """It grows upwards. Frames that do not fit are counted, unless it `spills` off the screen."""
    theme, calls = canvas.theme, [*stack, returned] if returned else list(stack)
    label, box = box.cut_bottom(26, HAIR)
    canvas.text(tr("code.stack"), label, PROJECTOR_TEXT, theme.muted, bold=True, align="centre")
    if not calls:
        slot = box.cut_bottom(_CALL_PITCH)[0]._replace(h=_CALL_PITCH - 3)
        canvas.panel(slot, theme.panel, 7, border=theme.line)
        canvas.text(tr("code.empty"), slot, PROJECTOR_TEXT, theme.muted, align="centre")
        return
    hidden = 0 if spills else len(calls) - int(box.h // _CALL_PITCH)
    if hidden > 0:
        more, box = box.cut_bottom(_CALL_PITCH)
        canvas.text(
            tr("code.hidden", n=hidden + 1), more, PROJECTOR_TEXT, theme.muted, align="centre"
        )
        calls = calls[hidden + 1 :]
    for level, call in enumerate(calls, 1):
        row = Box(box.x, box.bottom - _CALL_PITCH * level, box.w, _CALL_PITCH - 3)
        if row.bottom < 0:
            return
        if returned and level == len(calls):
            canvas.text(f"✓ {call_text(call)}", row, PROJECTOR_TEXT, theme.good, align="centre")
            continue
        on_top = level == len(calls) - bool(returned)
        canvas.panel(row, theme.accent if on_top else theme.raised, 7)
        if row.y >= 0:
            ink = theme.on_accent if on_top else theme.bad if call.discs < 1 else theme.text
            canvas.text(call_text(call), row, PROJECTOR_TEXT, ink, bold=on_top, align="centre")
