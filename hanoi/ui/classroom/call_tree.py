"""The call tree or, when it is large, the four levels round the current call."""

from collections.abc import Iterator
from enum import StrEnum, auto
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from hanoi.solver.recursion import Call, inner_calls
from hanoi.solver.steps import Step, StepKind
from hanoi.text.translator import Translator
from hanoi.ui.stage.draw.geometry import around, clamp
from hanoi.ui.stage.draw.theme import HAIR, PROJECTOR_TEXT, SMALL, Colour
from hanoi.ui.stage.scene import Box, Canvas

_LEVELS = 4


class State(StrEnum):
    FINISHED = auto()
    RUNNING = auto()
    COMING = auto()


class Node(NamedTuple):
    call: Call
    level: int
    place: int  # from the left of its level
    state: State


def nodes(step: Step) -> Iterator[Node]:
    off_stack = step.kind in (StepKind.START, StepKind.RETURN)
    path = [*step.stack, step.call] if off_stack else list(step.stack)
    top = clamp(len(path) - 3, 0, max(0, path[0].discs - _LEVELS))
    moves_before = sum(
        1 << child.discs
        for parent, child in pairwise(path[: top + 1])
        if child == inner_calls(parent)[1]
    )

    def walk(call: Call, level: int, place: int, before: int, on_path: bool) -> Iterator[Node]:
        own_move = before + (1 << (call.discs - 1))
        depth = top + level
        running = on_path and depth < len(step.stack) and step.stack[depth] == call
        state = State.FINISHED if own_move <= step.moves_done else State.COMING
        yield Node(call, level, place, State.RUNNING if running else state)
        if call.discs > 1 and level + 1 < _LEVELS:
            first, second = inner_calls(call)
            yield from walk(first, level + 1, 2 * place, before, running)
            yield from walk(second, level + 1, 2 * place + 1, own_move, running)

    return walk(path[top], 0, 0, moves_before, True)


def draw_tree(canvas: Canvas, box: Box, step: Step, tr: Translator) -> None:
    legend, area = box.cut_bottom(28, SMALL)
    draw_nodes(canvas, area, step, tr)
    canvas.reuse((State, legend, tr.language), partial(_draw_legend, canvas, legend, tr))


def _draw_legend(canvas: Canvas, legend: Box, tr: Translator) -> None:
    for state, cell in zip(State, legend.columns(3, SMALL), strict=True):
        ink = _draw_frame(canvas, cell, state)
        canvas.text(tr(f"tree.{state}"), cell, PROJECTOR_TEXT, ink, align="centre")


def draw_nodes(canvas: Canvas, area: Box, step: Step, tr: Translator) -> None:
    shown = list(nodes(step))
    if below := shown[-1].call.discs - 1:
        note, area = area.cut_bottom(26)
        words = tr("tree.below", n=below)
        canvas.text(words, note, PROJECTOR_TEXT, canvas.theme.muted, align="centre")
    levels = 1 + max(node.level for node in shown)
    pitch = min(area.h / levels, 110)
    area = area.centred(area.w, pitch * levels)
    w = min(76, area.w / 2 ** (levels - 1) - 3)

    def place(level: int, index: int) -> Box:
        centre = area.x + area.w * (index + 0.5) / 2**level, area.y + pitch * (level + 0.5)
        return around(centre, w, min(50, pitch - 4))

    def draw_node(node: Node) -> None:
        here = place(node.level, node.place)
        if node.level:
            above = place(node.level - 1, node.place // 2)
            colour = canvas.theme.accent if node.state == State.RUNNING else canvas.theme.line
            _draw_branch(canvas, above, here, colour)
        ink = _draw_frame(canvas, here, node.state)
        count, pegs = here.inset(0, HAIR).rows(2)
        label = f"{node.call.discs}{'✓' if node.state == State.FINISHED else ''}"
        canvas.text(label, count, PROJECTOR_TEXT, ink, bold=True, align="centre")
        canvas.text(
            f"{node.call.source}→{node.call.target}", pegs, PROJECTOR_TEXT, ink, align="centre"
        )

    for node in shown:
        canvas.reuse((node, area, levels), partial(draw_node, node))
    if above_count := step.outer.discs - shown[0].call.discs:
        corner = Box(area.x, place(0, 0).y, area.w / 2 - w / 2 - 6, 26)
        canvas.text(tr("tree.above", n=above_count), corner, PROJECTOR_TEXT, canvas.theme.muted)


def _draw_frame(canvas: Canvas, box: Box, state: State) -> Colour:
    """Returns the ink to write on it."""
    theme = canvas.theme
    match state:
        case State.RUNNING:
            face, border, ink = theme.accent, None, theme.on_accent
        case State.FINISHED:
            face, border, ink = theme.raised, None, theme.good
        case State.COMING:
            face, border, ink = theme.panel, theme.line, theme.muted
    canvas.panel(box, face, 8, border=border)
    return ink


def _draw_branch(canvas: Canvas, above: Box, below: Box, colour: Colour) -> None:
    """Each child hangs from its own side of the parent, so no two branches share a line."""
    end = below.centre[0]
    start = above.centre[0] + (6 if end > above.centre[0] else -6)
    middle = (above.bottom + below.y) / 2
    canvas.fill(Box(start - 1, above.bottom, 2, middle - above.bottom), colour)
    canvas.fill(Box(min(start, end) - 1, middle - 1, abs(end - start) + 2, 2), colour)
    canvas.fill(Box(end - 1, middle, 2, below.y - middle), colour)
