"""What a screen shows of a puzzle before it is played: small pictures, and its minimum."""

from hanoi.rules.puzzle import Puzzle
from hanoi.solver.guide import Guide, guide_for, minimum_of
from hanoi.text.translator import Translator
from hanoi.ui.stage.background import Pending
from hanoi.ui.stage.draw.theme import GAP, HAIR, SMALL, SNUG, Size
from hanoi.ui.stage.scene import Box, Canvas, Context
from hanoi.ui.widgets.board import Board, Marks
from hanoi.ui.widgets.cards import draw_card
from hanoi.ui.widgets.rings import PLAIN, Rings

_QUICK_DISCS = 6  # searched in well under a frame


def draw_goal(
    canvas: Canvas, box: Box, puzzle: Puzzle, tr: Translator, rings: Rings = PLAIN
) -> None:
    """A card with where the discs must end."""
    theme = canvas.theme
    draw_card(canvas, box)
    top, picture = box.inset(GAP, SMALL).cut_top(max(17, canvas.least_text * 1.25), HAIR)
    with canvas.hushed():
        canvas.text(tr("play.goal_card"), top, Size.BODY, theme.accent, bold=True)
    Board(puzzle.goal, rings=rings).draw(canvas, picture)


def draw_start_and_goal(canvas: Canvas, box: Box, puzzle: Puzzle) -> None:
    start, goal = box.columns(2, 2 * GAP + SNUG)
    Board(puzzle.start, rules=puzzle.rules).draw(canvas, start, Marks(home=puzzle.home))
    Board(puzzle.goal).draw(canvas, goal)
    between = Box(start.right, box.centre[1], goal.x - start.right, 28)
    canvas.text("→", between, Size.HEAD, canvas.theme.accent, bold=True, align="centre")


def guide_when_ready(ctx: Context, puzzle: Puzzle) -> Pending[Guide]:
    """Once its value is there, `minimum_of(puzzle)` answers at once too."""
    guide = guide_for(puzzle)

    def prepare() -> Guide:
        guide.prepare()
        minimum_of(puzzle)
        return guide

    quick = guide.ready or puzzle.discs <= _QUICK_DISCS
    return Pending(prepare()) if quick else ctx.background.later(prepare)
