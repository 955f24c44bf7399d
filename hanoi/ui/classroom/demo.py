"""The recursion, solving a tower in front of a class."""

from functools import lru_cache, partial

from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import MAX_DISCS, PEGS
from hanoi.rules.variants import CLASSIC
from hanoi.solver.recursion import outer_call
from hanoi.solver.steps import Step
from hanoi.solver.tracks import Solution, SteppedSolution
from hanoi.ui import destinations as to
from hanoi.ui.classroom.clicker import pause_or_leave, projector_actions
from hanoi.ui.classroom.listing import PANEL_WIDTH
from hanoi.ui.classroom.narrator import Narrator
from hanoi.ui.classroom.quiz import Quiz
from hanoi.ui.classroom.roles import RoleLabels
from hanoi.ui.classroom.views import binary, code, graph, growth, tree
from hanoi.ui.stage.draw.canvas import Hotspot
from hanoi.ui.stage.draw.geometry import Point
from hanoi.ui.stage.draw.theme import HAIR
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_stepper
from hanoi.ui.widgets.viewer import NO_PANEL, Pose, Viewer

_PANELS = {"tree": tree.draw, "binary": binary.draw, "graph": graph.draw, "growth": growth.draw}
VIEWS = ("code", *_PANELS, NO_PANEL)


@lru_cache(maxsize=1)
def _step_at(solution: Solution, position: int) -> Step:
    """Several parts of a frame ask for the same one."""
    return solution.step_at(position)


class DemoScene(Scene):
    projector = True
    keeps_awake = True

    def __init__(self, ctx: Context, puzzle: Puzzle) -> None:
        super().__init__(ctx)
        outer = outer_call(puzzle.discs, puzzle.source or "", puzzle.home or "")
        self.solution: Solution = SteppedSolution(outer)
        self.viewer = Viewer(ctx, CLASSIC, self.solution, speed=0.25, views=VIEWS)
        self.playback = self.viewer.playback
        self.quiz = Quiz(self.playback, ctx.speaker)
        self._narrator = Narrator(ctx.tr, self.playback, self.quiz)
        self._roles = RoleLabels(outer)
        self._in_words = False

    @property
    def step(self) -> Step:
        return _step_at(self.solution, self.playback.position)

    def actions(self) -> list[Action]:
        discs, stepped = self.solution.outer.discs, isinstance(self.solution, SteppedSolution)
        return [
            *self.quiz.actions(),
            Action("more_discs", ("+",), partial(self._set_discs, discs + 1), discs < MAX_DISCS),
            Action("fewer_discs", ("-",), partial(self._set_discs, discs - 1), discs > 1),
            Action("lesson", ("l",), partial(self.ctx.go, to.Lesson())),
            *self.viewer.actions(),
            *projector_actions(self.ctx),
            Action("step_over", ("o",), self._step_over),
            Action("moves_only" if stepped else "with_calls", ("k",), self._switch_steps),
            Action("stop_asking" if self.quiz.on else "ask", ("q",), self.quiz.toggle),
            Action("in_python" if self._in_words else "in_words", ("w",), self._switch_words),
        ]

    def back(self) -> None:
        pause_or_leave(self.ctx, self.playback)

    def on_wheel(self, rows: int) -> None:
        self.playback.step(rows)

    def update(self, seconds: float) -> bool:
        return self.viewer.update(seconds) | self._roles.update(seconds)

    def prepare(self) -> None:
        self.viewer.show(Pose(self.viewer.towers, self.quiz.held))
        hurried = self.playback.playing and self.playback.speed > 1
        self._roles.show(self.step.running, at_once=hurried or self.viewer.board.still)

    def draw(self, canvas: Canvas, area: Box) -> None:
        table, viewer, asking = self.actions_by_name(), self.viewer, self.quiz.awaiting
        # While the class thinks, whatever would give the answer away is hidden.
        shows_code = asking or viewer.view == "code"
        caption = self._narrator.caption(canvas.theme, self.solution)
        extra = table.get("ask") or table["stop_asking"]
        width = PANEL_WIDTH if shows_code else 0
        title, board, panel = viewer.draw_frame(canvas, area, caption, table, extra, width)
        if panel and shows_code:
            code.draw(
                canvas, panel, None if asking else self.step, self.tr, in_words=self._in_words
            )
        elif panel:
            _PANELS[viewer.view](canvas, panel, self.step, self.tr)
        self._draw_board(canvas, board, asking=asking)
        label = self.tr("discs", n=self.solution.outer.discs)
        draw_stepper(
            canvas, title._replace(w=180), table["fewer_discs"], table["more_discs"], label, 20
        )

    def _draw_board(self, canvas: Canvas, box: Box, *, asking: bool) -> None:
        roles, board = box.cut_bottom(30, HAIR)
        stack = self.step.stack
        self.viewer.draw_board(
            canvas, board, outline=stack[-1].discs if stack and not asking else 0
        )
        if not asking:
            self._roles.draw(canvas, roles, self.tr)
            return
        for peg, column in zip(PEGS, box.columns(len(PEGS)), strict=True):
            canvas.hotspots.append(Hotspot(column, partial(self._guess, peg)))

    def _guess(self, peg: str, _: Point) -> None:
        self.quiz.pick(peg)

    def _load(self, solution: Solution, position: int) -> None:
        self.solution = solution
        self.playback.load(solution, position)

    def _step_over(self) -> None:
        self.playback.seek(self.solution.past_sub_tower(self.playback.position))

    def _switch_steps(self) -> None:
        kind = Solution if isinstance(self.solution, SteppedSolution) else SteppedSolution
        solution = kind(self.solution.outer)
        self._load(solution, solution.position_of(self.playback.moves_done))

    def _switch_words(self) -> None:
        self._in_words = not self._in_words

    def _set_discs(self, discs: int) -> None:
        self._load(type(self.solution)(self.solution.outer._replace(discs=discs)), 0)
        self.playback.seek(0)
