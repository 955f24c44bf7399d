"""What a board shows besides its discs: its stand, and the signs that point things out on it."""

from hanoi.rules.towers import ALL_PEGS, Move
from hanoi.rules.variants import Rules
from hanoi.ui.stage.draw.geometry import Point
from hanoi.ui.stage.draw.theme import CREAM, GOLD, INK, TIGHT, WHITE, Colour
from hanoi.ui.stage.scene import Box, Canvas
from hanoi.ui.widgets import toy
from hanoi.ui.widgets.board_shape import BoardShape

_HINT_GLOW = (120, 255, 190)
_Sign = tuple[Colour, list[tuple[Point, Point]]]
CROSS: _Sign = (206, 52, 66), [((-1, -1), (1, 1)), ((-1, 1), (1, -1))]
TICK: _Sign = (24, 150, 92), [((-1.1, 0.1), (-0.3, 0.9)), ((-0.3, 0.9), (1.1, -0.8))]


def draw_sign(canvas: Canvas, shape: BoardShape, peg: int, level: int, sign: _Sign) -> None:
    box, reach = shape.disc_box(1, (peg, level)), min(shape.column * 0.035, 5)
    (x, y), (colour, strokes) = (box.centre[0], min(box.centre[1], box.bottom - 4 * reach)), sign
    canvas.dot((x, y), 2.3 * reach, colour)
    for stroke in strokes:
        start, end = ((x + dx * reach, y + dy * reach) for dx, dy in stroke)
        canvas.line(start, end, reach / 2, CREAM)


def draw_frame(canvas: Canvas, shape: BoardShape, lowest: Box, discs: int) -> None:
    """Round a stack of discs. Four bars cost far less than one large picture."""
    stack = lowest._replace(y=lowest.bottom - discs * lowest.h, h=discs * lowest.h)
    box, thick = stack.inset(-TIGHT, -TIGHT - shape.tilt * lowest.w), 2.5
    for cut in (box.cut_top, box.cut_bottom, box.cut_left, box.cut_right):
        canvas.fill(cut(thick)[0], canvas.theme.accent)


def draw_move_arrow(canvas: Canvas, shape: BoardShape, pegs: tuple[str, ...], move: Move) -> None:
    start, end = (shape.peg_x(pegs.index(peg)) for peg in (move.source, move.target))
    rise = min(shape.column * 0.2, shape.tip - shape.box.y)
    box = Box(min(start, end), shape.tip - rise - 8, abs(end - start), rise)
    heads, width = (end < start, end > start), 6 if shape.column > 120 else 3
    toy.draw_arc(
        canvas,
        box.inset(shape.peg_width, 0),
        canvas.theme.accent,
        width,
        heads=heads,
        dotted=width > 3,
    )


def glare(canvas: Canvas) -> tuple[int, int, int]:
    return INK if canvas.theme.pale else WHITE


def draw_stand(
    canvas: Canvas,
    shape: BoardShape,
    labels: tuple[str, ...],
    rules: Rules,
    home: str | None,
    lit_pegs: tuple[str, ...],
) -> None:
    if not rules.unrestricted:
        _draw_ways(canvas, shape, rules)
    toy.draw_base(canvas, shape, labels)
    for index, peg in enumerate(ALL_PEGS[: shape.pegs]):
        if peg == home or peg in lit_pegs:
            toy.draw_glow(canvas, shape, index, _HINT_GLOW if peg in lit_pegs else GOLD)
        toy.draw_peg(canvas, shape, index)


def _draw_ways(canvas: Canvas, shape: BoardShape, rules: Rules) -> None:
    """An arrow between each two pegs that a disc may move between."""
    width = max(1.3, min(3, shape.column * 0.014))
    for left, one in enumerate(rules.pegs):
        for right, other in enumerate(rules.pegs[left + 1 :], left + 1):
            heads = (other, one) in rules.pairs, (one, other) in rules.pairs
            if any(heads):
                near, x = right - left == 1, shape.peg_x(left)
                low = shape.tip + shape.column * (0.1 if near else -0.03)
                rise = min(shape.column * (0.1 if near else 0.3), low - shape.box.y - width)
                box = Box(x, low - rise, shape.peg_x(right) - x, rise)
                box = box.inset(shape.column * (0.2 if near else 0.03), 0)
                toy.draw_arc(canvas, box, canvas.theme.text, width, heads=heads, dotted=width > 2)
