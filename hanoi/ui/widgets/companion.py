"""The player's animal, which sits by the toy and watches it."""

from hanoi.match.looks import Look
from hanoi.match.players import Who
from hanoi.rules.puzzle import Puzzle
from hanoi.ui.stage.draw.geometry import around
from hanoi.ui.stage.draw.theme import CREAM, INK
from hanoi.ui.stage.life import Mood
from hanoi.ui.stage.scene import Box, Canvas, Context
from hanoi.ui.widgets.board import Board
from hanoi.ui.widgets.faces import draw_doll
from hanoi.ui.widgets.rings import Rings

_ANYONE = Look("fox", "orange")


def draw_companion(
    ctx: Context, canvas: Canvas, seat: Box, who: Who | None, board: Board, mood: Mood | None = None
) -> Box:
    """The toy is on its right. Returns its head."""
    mood, disc = mood or ctx.life.mood_at(board), board.in_the_air
    gaze = (0.5 + disc[0] / 4, -(disc[0] < 1)) if disc else (0, 0)
    canvas.art("toy/glow", around((seat.centre[0], seat.bottom - 6), 1.2 * seat.w, 26), main=INK)
    look, name = (ctx.people.look_of(who), ctx.name(who)) if who else (_ANYONE, "")
    with canvas.hushed():
        head = draw_doll(canvas, seat.inset(0.12 * seat.w, 0), look, name, mood, gaze=gaze)
    for step in range(3 * (mood == "asleep")):
        side = 12 + 4 * step
        canvas.art("doze", around((head.right + 8 * step, head.y + 18 - 19 * step), side, side))
    return head


def draw_thought(canvas: Canvas, cloud: Box, head: Box, puzzle: Puzzle, rings: Rings) -> None:
    """Of where the discs must end."""
    for share, radius in ((0.25, 4.5), (0.75, 7.5)):
        canvas.dot(
            (head.centre[0] + 10 * share, head.y + (cloud.bottom - head.y) * share), radius, CREAM
        )
    canvas.art("thought", cloud)
    Board(puzzle.goal, rings=rings).draw(canvas, cloud.centred(0.74 * cloud.w, 0.62 * cloud.h))
