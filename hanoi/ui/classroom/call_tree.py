"""The call tree or, when it is large, the four levels round the current call."""

from collections.abc import Iterator, Mapping
from enum import StrEnum, auto
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from hanoi.solver.recursion import Call, inner_calls
from hanoi.solver.steps import Frame, Step, StepKind
from hanoi.text.message import Message, message
from hanoi.text.translator import Translator
from hanoi.ui.stage.draw.geometry import around, clamp
from hanoi.ui.stage.draw.theme import GAP, HAIR, PROJECTOR_TEXT, SMALL, Colour
from hanoi.ui.stage.scene import Box, Canvas

_LEVELS, _WIDEST = 4, 8  # the calls in one level


class State(StrEnum):
    FINISHED = auto()
    RUNNING = auto()
    COMING = auto()


class Node(NamedTuple):
    size: str
    route: str  # or the name of a function that moves no tower
    level: int
    place: float  # of its middle, from 0 at the left to 1
    share: float  # of the width, which it and its calls have
    parent: float  # the place of its caller
    state: State


class Tree(NamedTuple):
    """The nodes in view, and how many levels are not."""

    nodes: list[Node]
    above: int
    below: Message | None


def lesson_tree(step: Step) -> Tree:
    off_stack = step.kind in (StepKind.START, StepKind.RETURN)
    path = [*step.stack, step.call] if off_stack else list(step.stack)
    top = clamp(len(path) - 3, 0, max(0, path[0].discs - _LEVELS))
    moves_before = sum(
        1 << child.discs
        for parent, child in pairwise(path[: top + 1])
        if child == inner_calls(parent)[1]
    )

    def walk(call: Call, level: int, index: int, before: int, on_path: bool) -> Iterator[Node]:
        own_move = before + (1 << (call.discs - 1))
        depth, share = top + level, 0.5**level
        running = on_path and depth < len(step.stack) and step.stack[depth] == call
        state = State.FINISHED if own_move <= step.moves_done else State.COMING
        places = (index + 0.5) * share, share, (index // 2 * 2 + 1) * share
        route = f"{call.source}→{call.target}"
        yield Node(str(call.discs), route, level, *places, State.RUNNING if running else state)
        if call.discs > 1 and level + 1 < _LEVELS:
            first, second = inner_calls(call)
            yield from walk(first, level + 1, 2 * index, before, running)
            yield from walk(second, level + 1, 2 * index + 1, own_move, running)

    below = path[top].discs - _LEVELS
    note = message("tree.below", n=below) if below > 0 else None
    return Tree([*walk(path[top], 0, 0, moves_before, True)], top, note)


def own_tree(step: Step, labels: Mapping[str, str]) -> Tree:
    """Of the calls that a pupil's program really makes. A recursion's helpers are left out."""
    if not step.frames:
        return Tree([], 0, None)
    short = {peg: label if len(label) < 3 else label[0] for peg, label in labels.items()}
    names = short if len({*short.values()}) == len(short) else {peg: peg for peg in labels}
    path = [frame for frame in step.frames if frame.recurs] or list(step.frames)
    top = clamp(len(path) - 3, 0, max(0, _height(path[0]) - _LEVELS))

    def walk(frame: Frame, level: int, left: float, share: float, parent: float) -> Iterator[Node]:
        begun = frame.begins <= step.event and step.kind != StepKind.START
        state = State.RUNNING if begun else State.COMING
        state = State.FINISHED if frame.ends <= step.event else state
        route = f"{names[frame.call.source]}→{names[frame.call.target]}"
        place, label = left + share / 2, route if frame.has_pegs else frame.name
        yield Node(frame.size, label, level, place, share, parent, state)
        inner, room = _inner(frame), int(share * _WIDEST + 0.01)
        if inner and level + 1 < _LEVELS and (room > 1 or len(inner) == 1):
            room = room if inner[0].has_pegs else min(room, 3)
            begun_ones = sum(each.begins <= step.event for each in inner)
            first = clamp(begun_ones - 1 - room // 2, 0, max(0, len(inner) - room))
            each_share = share / len(inner := inner[first : first + room])
            for n, each in enumerate(inner):
                yield from walk(each, level + 1, left + n * each_share, each_share, place)

    shown = [*walk(path[top], 0, 0, 1, 0.5)]
    below = _height(path[top]) - 1 - max(node.level for node in shown)
    return Tree(shown, top, message("own.deeper", n=below) if below else None)


def _inner(frame: Frame) -> list[Frame]:
    recursive = [each for each in frame.inner if each.recurs]
    return recursive if recursive or frame.recurs else frame.inner


@lru_cache(maxsize=8)
def _height(frame: Frame) -> int:
    level, height = [frame], 0
    while level:
        level, height = [each for caller in level for each in _inner(caller)], height + 1
    return height


def draw_tree(
    canvas: Canvas, box: Box, step: Step, tr: Translator, labels: Mapping[str, str] | None = None
) -> None:
    """A pupil's program has its own `labels` for the pegs."""
    legend, area = box.cut_bottom(28, SMALL)
    _draw(canvas, area, own_tree(step, labels) if labels else lesson_tree(step), tr)
    canvas.reuse((State, legend, tr.language), partial(_draw_legend, canvas, legend, tr))


def _draw_legend(canvas: Canvas, legend: Box, tr: Translator) -> None:
    for state, cell in zip(State, legend.columns(3, SMALL), strict=True):
        ink = _draw_frame(canvas, cell, state)
        canvas.text(tr(f"tree.{state}"), cell, PROJECTOR_TEXT, ink, align="centre")


def draw_nodes(canvas: Canvas, area: Box, step: Step, tr: Translator) -> None:
    _draw(canvas, area, lesson_tree(step), tr)


def _draw(canvas: Canvas, area: Box, tree: Tree, tr: Translator) -> None:
    muted = canvas.theme.muted
    if not tree.nodes:
        return canvas.text(tr("code.empty"), area, PROJECTOR_TEXT, muted, align="centre")
    if tree.below:
        note, area = area.cut_bottom(26)
        canvas.text(tr.say(tree.below), note, PROJECTOR_TEXT, muted, align="centre")
    levels = 1 + max(node.level for node in tree.nodes)
    pitch = min(area.h / levels, 110)
    area = area.centred(area.w, pitch * levels)
    widest = max(canvas.width_of(node.route, PROJECTOR_TEXT) for node in tree.nodes) + GAP
    w = min(max(widest, 76), 160, area.w * min(node.share for node in tree.nodes) - 3)

    def place(level: int, across: float) -> Box:
        centre = area.x + area.w * across, area.y + pitch * (level + 0.5)
        return around(centre, w, min(50, pitch - 4))

    def draw_node(node: Node) -> None:
        here = place(node.level, node.place)
        if node.level:
            colour = canvas.theme.accent if node.state == State.RUNNING else canvas.theme.line
            _draw_branch(canvas, place(node.level - 1, node.parent), here, colour)
        ink = _draw_frame(canvas, here, node.state)
        count, route = here.inset(0, HAIR).rows(2) if node.size else (None, here)
        if count:
            label = f"{node.size}{'✓' if node.state == State.FINISHED else ''}"
            canvas.text(label, count, PROJECTOR_TEXT, ink, bold=True, align="centre", elide=True)
        canvas.text(node.route, route, PROJECTOR_TEXT, ink, align="centre", elide=True)

    # Where branches share a line, that of the running call lies on top.
    for node in sorted(tree.nodes, key=lambda node: (node.level, node.state == State.RUNNING)):
        canvas.reuse((node, area, levels, w), partial(draw_node, node))
    if tree.above:
        corner = Box(area.x, place(0, 0).y, area.w / 2 - w / 2 - 6, 26)
        canvas.text(tr("tree.above", n=tree.above), corner, PROJECTOR_TEXT, muted)
    return None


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
    start = above.centre[0] + max(-6, min(end - above.centre[0], 6))
    middle = (above.bottom + below.y) / 2
    canvas.fill(Box(start - 1, above.bottom, 2, middle - above.bottom), colour)
    canvas.fill(Box(min(start, end) - 1, middle - 1, abs(end - start) + 2, 2), colour)
    canvas.fill(Box(end - 1, middle, 2, below.y - middle), colour)
