"""The call stack, the running call on top."""

from collections.abc import Sequence

from hanoi.solver.recursion import Call
from hanoi.text.advice import call_text
from hanoi.text.translator import Translator
from hanoi.ui.stage.draw.theme import HAIR, PROJECTOR_TEXT
from hanoi.ui.stage.scene import Box, Canvas

_PITCH = 30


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
    hidden = 0 if spills else len(calls) - int(box.h // _PITCH)
    if hidden > 0:
        more, box = box.cut_bottom(_PITCH)
        canvas.text(
            tr("code.hidden", n=hidden + 1), more, PROJECTOR_TEXT, theme.muted, align="centre"
        )
        calls = calls[hidden + 1 :]
    for level, call in enumerate(calls, 1):
        row = Box(box.x, box.bottom - _PITCH * level, box.w, _PITCH - 3)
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
