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
_CALL_PITCH, _LABEL = 30, 26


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
    calls = [(call_text(call), call.discs < 1) for call in (*stack, *filter(None, [returned]))]
    _draw_calls(canvas, box, calls, tr, returned=bool(returned), spills=spills)


def stack_height(calls: int, most: float) -> float:
    return _LABEL + HAIR + _CALL_PITCH * min(calls, int((most - _LABEL - HAIR) // _CALL_PITCH))


def draw_own_stack(canvas: Canvas, box: Box, step: Step, tr: Translator, *, burst: bool) -> None:
    """With the names of the parameters, where they fit."""
    frames = () if step.kind == StepKind.START else step.frames
    widths = (canvas.width_of(f.text(named=True), PROJECTOR_TEXT, bold=True) for f in frames[-9:])
    named = max(widths, default=0) < box.w - 3 * GAP
    calls = [(frame.text(named=named), frame.call.discs < 0) for frame in frames]
    _draw_calls(canvas, box, calls, tr, returned=step.kind == StepKind.RETURN, burst=burst)


def _draw_calls(
    canvas: Canvas,
    box: Box,
    calls: Sequence[tuple[str, bool]],
    tr: Translator,
    *,
    returned: bool,
    spills: bool = False,
    burst: bool = False,
) -> None:
    """Each says if it is past the base case. Those with no room are counted, unless it `spills`."""
    theme, size = canvas.theme, PROJECTOR_TEXT
    label, box = box.cut_bottom(_LABEL, HAIR)
    words, ink = (tr("own.overflow"), theme.bad) if burst else (tr("code.stack"), theme.muted)
    canvas.text(words, label, size, ink, bold=True, align="centre")
    if not calls:
        slot = box.cut_bottom(_CALL_PITCH)[0]._replace(h=_CALL_PITCH - 3)
        canvas.panel(slot, theme.panel, 7, border=theme.line)
        canvas.text(tr("code.empty"), slot, size, theme.muted, align="centre")
        return
    hidden = 0 if spills else len(calls) - int((box.h + 0.5) // _CALL_PITCH)
    if hidden > 0:
        more, box = box.cut_bottom(_CALL_PITCH)
        canvas.text(tr("code.hidden", n=hidden + 1), more, size, theme.muted, align="centre")
        calls = calls[hidden + 1 :]
    for level, (text, is_past) in enumerate(calls, 1):
        row = Box(box.x, box.bottom - _CALL_PITCH * level, box.w, _CALL_PITCH - 3)
        if row.bottom < 0:
            return
        if returned and level == len(calls):
            canvas.text(f"✓ {text}", row, size, theme.good, align="centre", elide=True)
            continue
        on_top = level == len(calls) - returned and not burst
        face = theme.accent if on_top else theme.raised
        canvas.panel(row, face, 7, border=theme.bad if burst else None)
        if row.y >= 0:
            ink = theme.on_accent if on_top else theme.bad if is_past else theme.text
            canvas.text(text, row, size, ink, bold=on_top, align="centre", elide=True)
