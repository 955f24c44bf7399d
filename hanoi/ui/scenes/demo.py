"""The recursion, solving a tower in front of a class."""

from functools import partial

from hanoi.rules.towers import MAX_DISCS, PEGS
from hanoi.solver.seek import Call
from hanoi.solver.steps import Step
from hanoi.solver.tracks import Solution, SteppedSolution
from hanoi.text.message import Message, message
from hanoi.ui import flow
from hanoi.ui.app import App
from hanoi.ui.canvas import Canvas, Hotspot
from hanoi.ui.geometry import Box, Point
from hanoi.ui.scene import Action
from hanoi.ui.scenes.projector import ProjectorScene
from hanoi.ui.scenes.watch import NO_PANEL, Pose
from hanoi.ui.theme import Colour
from hanoi.ui.views import binary, code, graph, growth, tree
from hanoi.ui.widgets.buttons import draw_stepper
from hanoi.ui.widgets.quiz import Quiz
from hanoi.ui.widgets.roles import RoleLabels

_PANELS = {
    "code": code.draw,
    "tree": tree.draw,
    "binary": binary.draw,
    "graph": graph.draw,
    "growth": growth.draw,
}
_FASTEST_READABLE = 4  # moves a second


class DemoScene(ProjectorScene):
    views = (*_PANELS, NO_PANEL)

    def __init__(self, app: App, outer: Call) -> None:
        self.solution: Solution = SteppedSolution(outer)
        super().__init__(app, self.solution, speed=0.25)
        self.quiz = Quiz(self.playback, app.speaker)
        self.shows_roles = True
        self._roles = RoleLabels(outer)

    @property
    def step(self) -> Step:
        return self.solution.step_at(self.playback.position)

    def load(self, solution: Solution, position: int = 0) -> None:
        self.solution = solution
        self.playback.load(solution, position)

    def actions(self) -> list[Action]:
        stepped = isinstance(self.solution, SteppedSolution)
        return [
            *self.quiz.actions(),
            *self.own_actions(),
            *super().actions(),
            Action("step_over", ("o",), self._step_over),
            Action("moves_only" if stepped else "with_calls", ("k",), self._switch_steps),
            Action("stop_asking" if self.quiz.on else "ask", ("q",), self.quiz.toggle),
        ]

    def own_actions(self) -> list[Action]:
        discs = self.solution.outer.discs
        return [
            Action("more_discs", ("+",), partial(self._set_discs, discs + 1), discs < MAX_DISCS),
            Action("fewer_discs", ("-",), partial(self._set_discs, discs - 1), discs > 1),
            Action("lesson", ("l",), partial(flow.lesson, self.app)),
        ]

    def extra_button(self) -> Action:
        return self.pick("ask", "stop_asking")[0]

    def title(self) -> str:
        return self.tr("discs", n=self.solution.outer.discs)

    def draw_title(self, canvas: Canvas, box: Box) -> None:
        if sizing := self.pick("fewer_discs", "more_discs"):
            draw_stepper(canvas, box._replace(w=180), sizing[0], sizing[1], self.title(), 20)
        else:
            super().draw_title(canvas, box)

    def caption(self, canvas: Canvas) -> tuple[str, Colour]:
        tr, theme, quiz = self.tr, canvas.theme, self.quiz
        if quiz.picked:
            return tr("quiz.where", peg=quiz.picked), theme.accent
        if quiz.verdict:
            tone, words = quiz.verdict
            ink = {"right": theme.good, "wrong": theme.bad}.get(tone, theme.text)
            return f"{tr.say(words)} {tr('quiz.again') if quiz.awaiting else ''}".strip(), ink
        if quiz.awaiting:
            return tr("quiz.ask"), theme.accent
        return tr.say(self.narration()), theme.text

    def narration(self) -> Message:
        playback, step = self.playback, self.step
        if playback.playing and playback.speed > _FASTEST_READABLE:
            return message("say.fast", n=int(playback.speed))
        if playback.at_end:
            return message("say.end", n=playback.moves, target=self.solution.outer.target)
        discs, source, target, spare = step.call
        key = f"say.{step.kind}"
        return message(key, n=discs, rest=discs - 1, source=source, target=target, spare=spare)

    def pose(self) -> Pose:
        return super().pose()._replace(held=self.quiz.picked)

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self._roles.update(seconds)

    def prepare(self) -> None:
        super().prepare()
        hurried = self.playback.playing and self.playback.speed > 1
        self._roles.show(self.step.running, at_once=hurried or self.board.still)

    def draw_board(self, canvas: Canvas, box: Box) -> None:
        if self.quiz.awaiting:
            for peg, column in zip(PEGS, box.columns(3), strict=True):
                canvas.hotspots.append(Hotspot(column, partial(self._guess, peg)))
        roles, rest = box.cut_bottom(30, 2)
        if self.shows_roles:
            self._roles.draw(canvas, roles, self.tr)
        super().draw_board(canvas, rest)

    def outlined(self) -> int:
        stack = self.step.stack
        return stack[-1].discs if stack and self.shows_roles and not self.quiz.picked else 0

    def draw_panel(self, canvas: Canvas, box: Box) -> None:
        _PANELS[self.view](canvas, box, self.step, self.tr)

    def _guess(self, peg: str, _: Point) -> None:
        self.quiz.pick(peg)

    def _step_over(self) -> None:
        self.playback.seek(self.solution.past_sub_tower(self.playback.position))

    def _switch_steps(self) -> None:
        kind = Solution if isinstance(self.solution, SteppedSolution) else SteppedSolution
        solution = kind(self.solution.outer)
        self.load(solution, solution.position_of(self.playback.moves_done))

    def _set_discs(self, discs: int) -> None:
        self.load(type(self.solution)(self.solution.outer._replace(discs=discs)))
        self.playback.seek(0)
