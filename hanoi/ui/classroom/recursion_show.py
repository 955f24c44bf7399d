"""The classic recursion on a viewer, with its panels, role labels, narrator and quiz."""

from functools import partial

from hanoi.rules.towers import PEGS
from hanoi.rules.variants import CLASSIC
from hanoi.solver.seek import Call
from hanoi.solver.steps import Step
from hanoi.solver.tracks import Solution, SteppedSolution
from hanoi.text.message import Message
from hanoi.ui.classroom.clicker import projector_actions
from hanoi.ui.classroom.narrator import Narrator
from hanoi.ui.classroom.quiz import Quiz
from hanoi.ui.classroom.roles import RoleLabels
from hanoi.ui.classroom.views import binary, code, graph, growth, tree
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas, Hotspot
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box, Point
from hanoi.ui.stage.theme import HAIR
from hanoi.ui.widgets.viewer import NO_PANEL, Pose, Viewer

_PANELS = {
    "code": code.draw,
    "tree": tree.draw,
    "binary": binary.draw,
    "graph": graph.draw,
    "growth": growth.draw,
}
VIEWS = (*_PANELS, NO_PANEL)


class RecursionShow:
    def __init__(self, ctx: Context, outer: Call) -> None:
        self._ctx = ctx
        self.solution: Solution = SteppedSolution(outer)
        self.viewer = Viewer(ctx, CLASSIC, self.solution, speed=0.25, views=VIEWS)
        self.playback = self.viewer.playback
        self.quiz = Quiz(self.playback, ctx.speaker)
        self.shows_roles = True
        self._narrator = Narrator(ctx.tr, self.playback, self.quiz)
        self._roles = RoleLabels(outer)

    @property
    def step(self) -> Step:
        return self.solution.step_at(self.playback.position)

    def load(self, solution: Solution, position: int = 0) -> None:
        self.solution = solution
        self.playback.load(solution, position)

    def actions(self, own: list[Action]) -> list[Action]:
        """The scene's `own` actions take keys from the viewer, but not from a question."""
        stepped = isinstance(self.solution, SteppedSolution)
        return [
            *self.quiz.actions(),
            *own,
            *self.viewer.actions(),
            *projector_actions(self._ctx),
            Action("step_over", ("o",), self._step_over),
            Action("moves_only" if stepped else "with_calls", ("k",), self._switch_steps),
            Action("stop_asking" if self.quiz.on else "ask", ("q",), self.quiz.toggle),
        ]

    def update(self, seconds: float) -> bool:
        return self.viewer.update(seconds) | self._roles.update(seconds)

    def prepare(self, pose: Pose | None = None) -> None:
        self.viewer.show(pose or Pose(self.viewer.towers, self.quiz.picked))
        hurried = self.playback.playing and self.playback.speed > 1
        self._roles.show(self.step.running, at_once=hurried or self.viewer.board.still)

    def draw(
        self, canvas: Canvas, area: Box, table: dict[str, Action], words: Message | None = None
    ) -> Box:
        """Returns the room for the title."""
        caption = self._narrator.caption(canvas.theme, self.solution, words)
        extra = table.get("ask") or table["stop_asking"]
        title, board, panel = self.viewer.draw_frame(canvas, area, caption, table, extra)
        if panel:
            _PANELS[self.viewer.view](canvas, panel, self.step, self._ctx.tr)
        if self.quiz.awaiting:
            for peg, column in zip(PEGS, board.columns(len(PEGS)), strict=True):
                canvas.hotspots.append(Hotspot(column, partial(self._guess, peg)))
        roles, board = board.cut_bottom(30, HAIR)
        if self.shows_roles:
            self._roles.draw(canvas, roles, self._ctx.tr)
        stack = self.step.stack
        framed = stack[-1].discs if stack and self.shows_roles and not self.quiz.picked else 0
        self.viewer.draw_board(canvas, board, outline=framed)
        return title

    def _guess(self, peg: str, _: Point) -> None:
        self.quiz.pick(peg)

    def _step_over(self) -> None:
        self.playback.seek(self.solution.past_sub_tower(self.playback.position))

    def _switch_steps(self) -> None:
        kind = Solution if isinstance(self.solution, SteppedSolution) else SteppedSolution
        solution = kind(self.solution.outer)
        self.load(solution, solution.position_of(self.playback.moves_done))
