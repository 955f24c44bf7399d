"""The lesson's function with its current line lit, over the call stack."""

from hanoi.solver.recipe import Part
from hanoi.solver.recursion import inner_calls
from hanoi.solver.steps import Step
from hanoi.text.translator import Translator
from hanoi.ui.classroom.listing import LISTING_HEIGHT, PANEL_WIDTH, draw_listing
from hanoi.ui.classroom.stack_view import draw_stack
from hanoi.ui.stage.draw.theme import GAP, SMALL
from hanoi.ui.stage.scene import Box, Canvas

_STACK_WIDTH = 250


def lit_part(step: Step) -> Part | None:
    """What a debugger shows for the top frame: after a return, the caller's line that called."""
    if not step.stack:
        return None
    if step.kind == "call":
        return "head"
    if step.kind == "move":
        return "base" if step.call.discs == 1 else "move"
    return "first" if step.call == inner_calls(step.stack[-1])[0] else "second"


def draw_step_stack(canvas: Canvas, box: Box, step: Step, tr: Translator) -> None:
    draw_stack(canvas, box, step.stack, tr, returned=step.call if step.kind == "return" else None)


def draw(
    canvas: Canvas, box: Box, step: Step | None, tr: Translator, *, in_words: bool = False
) -> None:
    """With no `step`, only the code: the rest would give a question's answer away."""
    if box.w > PANEL_WIDTH + _STACK_WIDTH - 3 * GAP and box.h < 1.5 * LISTING_HEIGHT:
        listing, rest = box.cut_left(PANEL_WIDTH - 2 * GAP, GAP)
    else:
        listing, rest = box.cut_top(LISTING_HEIGHT, SMALL)
    draw_listing(canvas, listing, tr, lit_part(step) if step else None, in_words=in_words)
    if step:
        draw_step_stack(canvas, rest.centred(min(rest.w, _STACK_WIDTH), rest.h), step, tr)
