"""The recursion, solving a tower in front of a class."""

from functools import partial

from hanoi.rules.towers import MAX_DISCS, PEGS
from hanoi.rules.variants import CLASSIC
from hanoi.solver.recursion import outer_call
from hanoi.solver.steps import Step
from hanoi.solver.tracks import Solution, SteppedSolution
from hanoi.text.advice import step_message
from hanoi.ui import destinations as to
from hanoi.ui.classroom.call_stack import draw_code_view
from hanoi.ui.classroom.call_tree import draw_tree
from hanoi.ui.classroom.clicker import pause_or_leave, projector_actions
from hanoi.ui.classroom.listing import PANEL_WIDTH
from hanoi.ui.classroom.quiz import Quiz, Tone
from hanoi.ui.classroom.roles import RoleLabels
from hanoi.ui.classroom.views import draw_binary, draw_growth, draw_path
from hanoi.ui.stage.draw.theme import HAIR, Colour, Size, Theme
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_stepper
from hanoi.ui.widgets.viewer import Pose, View, Viewer

_FASTEST_READABLE = 4  # moves a second
_PANELS = {
    View.TREE: draw_tree,
    View.BINARY: draw_binary,
    View.GRAPH: draw_path,
    View.GROWTH: draw_growth,
}
VIEWS = (View.CODE, *_PANELS, View.TOWERS)


class DemoScene(Scene):
    projector = True
    keeps_awake = True

    def __init__(self, ctx: Context, asked: to.Demo) -> None:
        super().__init__(ctx)
        outer = outer_call(asked.puzzle.discs, asked.puzzle.source or "", asked.puzzle.home or "")
        self.solution: Solution = SteppedSolution(outer)
        self.viewer = Viewer(ctx, CLASSIC, self.solution, speed=0.25, views=VIEWS)
        self.playback = self.viewer.playback
        self.on_wheel = self.playback.step
        self.quiz = Quiz(self.playback, ctx.life)
        self._roles = RoleLabels(outer)
        self._in_words = False

    @property
    def step(self) -> Step:
        return self.solution.step_at(self.playback.position)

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

    def update(self, seconds: float) -> bool:
        return self.viewer.update(seconds) | self._roles.update(seconds)

    def prepare(self) -> None:
        self.viewer.show(Pose(self.viewer.towers, self.quiz.held))
        hurried = self.playback.playing and self.playback.speed > 1
        self._roles.show(self.step.running, at_once=hurried or self.viewer.board.still)

    def draw(self, canvas: Canvas, area: Box) -> None:
        table, viewer, asking = self.actions_by_name(), self.viewer, self.quiz.awaiting
        # While the class thinks, whatever would give the answer away is hidden.
        shows_code = asking or viewer.view == View.CODE
        caption = self._caption(canvas.theme)
        extra = table.get("ask") or table["stop_asking"]
        width = PANEL_WIDTH if shows_code else 0
        title, board, panel = viewer.draw_frame(canvas, area, caption, table, extra, width)
        if panel and shows_code:
            step = None if asking else self.step
            draw_code_view(canvas, panel, step, self.tr, in_words=self._in_words)
        elif panel:
            _PANELS[viewer.view](canvas, panel, self.step, self.tr)
        self._draw_board(canvas, board, asking=asking)
        label = self.tr("discs", n=self.solution.outer.discs)
        fewer, more = table["fewer_discs"], table["more_discs"]
        draw_stepper(canvas, title._replace(w=180), fewer, more, label, Size.BIG)

    def _caption(self, theme: Theme) -> tuple[str, Colour]:
        playback, tr = self.playback, self.tr
        if said := self.quiz.said:
            inks = {Tone.ASKING: theme.accent, Tone.RIGHT: theme.good, Tone.WRONG: theme.bad}
            return tr.say(said.words), inks.get(said.tone, theme.text)
        if playback.playing and playback.speed > _FASTEST_READABLE:
            return tr("say.fast", n=int(playback.speed)), theme.text
        if playback.at_end:
            return tr("say.end", n=playback.moves, target=self.solution.outer.target), theme.text
        return tr.say(step_message(self.step)), theme.text

    def _draw_board(self, canvas: Canvas, box: Box, *, asking: bool) -> None:
        roles, board = box.cut_bottom(30, HAIR)
        outline = self.step.running.discs if self.step.stack and not asking else 0
        self.viewer.draw_board(canvas, board, outline=outline)
        if not asking:
            self._roles.draw(canvas, roles, self.tr)
        if self.quiz.said:
            for peg, column in zip(PEGS, box.columns(len(PEGS)), strict=True):
                canvas.on_click(column, partial(self.quiz.pick, peg))

    def _step_over(self) -> None:
        self.playback.seek(self.solution.past_sub_tower(self.playback.position))

    def _switch_steps(self) -> None:
        kind = Solution if isinstance(self.solution, SteppedSolution) else SteppedSolution
        self.solution = kind(self.solution.outer)
        self.playback.load(self.solution, self.solution.position_of(self.playback.moves_done))

    def _switch_words(self) -> None:
        self._in_words = not self._in_words

    def _set_discs(self, discs: int) -> None:
        self.solution = type(self.solution)(self.solution.outer._replace(discs=discs))
        self.playback.load(self.solution)
        self.playback.seek(0)
