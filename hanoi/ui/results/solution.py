"""What Call it shows when nobody has made their call good."""

from hanoi.rules.puzzle import Puzzle
from hanoi.solver.guide import guide_for
from hanoi.ui.stage.draw.theme import GAP
from hanoi.ui.stage.scene import Box, Canvas, Context
from hanoi.ui.widgets.viewer import Viewer

_REST_SECONDS = 1.5


class Solution:
    """A shortest solution, played over and over."""

    def __init__(self, ctx: Context, puzzle: Puzzle) -> None:
        self._viewer = Viewer(ctx, puzzle.rules, guide_for(puzzle).track(), speed=1)
        self._viewer.goal, self._viewer.board.labels = puzzle, ()
        self.moves, self._rest = self._viewer.playback.moves, 0.0

    def update(self, seconds: float) -> bool:
        self._rest = 0 if self._viewer.playback.playing else self._rest + seconds
        if self._rest > _REST_SECONDS:
            self._viewer.playback.toggle()
        changed = self._viewer.update(seconds)
        self._viewer.show()
        return changed or self._viewer.board.moving

    def draw(self, canvas: Canvas, box: Box) -> None:
        self._viewer.draw_board(canvas, box.inset(GAP, 0).cut_bottom(min(box.h, 300))[0])
