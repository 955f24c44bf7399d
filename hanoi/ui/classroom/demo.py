"""The recursion, solving a tower in front of a class."""

from functools import partial

from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import MAX_DISCS
from hanoi.solver.seek import outer_call
from hanoi.ui import destinations as to
from hanoi.ui.classroom.clicker import pause_or_leave
from hanoi.ui.classroom.recursion_show import RecursionShow
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.scene import Scene
from hanoi.ui.widgets.buttons import draw_stepper


class DemoScene(Scene):
    projector = True

    def __init__(self, ctx: Context, puzzle: Puzzle) -> None:
        super().__init__(ctx)
        self.show = RecursionShow(
            ctx, outer_call(puzzle.discs, puzzle.source or "", puzzle.home or "")
        )

    def actions(self) -> list[Action]:
        discs = self.show.solution.outer.discs
        own = [
            Action("more_discs", ("+",), partial(self._set_discs, discs + 1), discs < MAX_DISCS),
            Action("fewer_discs", ("-",), partial(self._set_discs, discs - 1), discs > 1),
            Action("lesson", ("l",), partial(self.ctx.go, to.Lesson())),
        ]
        return self.show.actions(own)

    def back(self) -> None:
        pause_or_leave(self.ctx, self.show.playback)

    def on_wheel(self, rows: int) -> None:
        self.show.playback.step(rows)

    def update(self, seconds: float) -> bool:
        return self.show.update(seconds)

    def prepare(self) -> None:
        self.show.prepare()

    def draw(self, canvas: Canvas, area: Box) -> None:
        table = self.actions_by_name()
        title = self.show.draw(canvas, area, table)._replace(w=180)
        label = self.tr("discs", n=self.show.solution.outer.discs)
        draw_stepper(canvas, title, table["fewer_discs"], table["more_discs"], label, 20)

    def _set_discs(self, discs: int) -> None:
        solution = self.show.solution
        self.show.load(type(solution)(solution.outer._replace(discs=discs)))
        self.show.playback.seek(0)
