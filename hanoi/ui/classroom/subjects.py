"""What the demo plays: a pupil's function or the lesson's, whose steps are worked out."""

from abc import ABC, abstractmethod

from hanoi.rules.towers import MAX_DISCS, Towers
from hanoi.solver.recursion import Call
from hanoi.solver.steps import Step
from hanoi.solver.tracks import Solution, Stepped, SteppedSolution
from hanoi.text.advice import step_message
from hanoi.text.translator import Translator
from hanoi.ui.classroom.call_stack import draw_code_view
from hanoi.ui.classroom.roles import role_names
from hanoi.ui.stage.draw.theme import Colour, Theme
from hanoi.ui.stage.scene import Box, Canvas
from hanoi.ui.widgets.viewer import Pose, View


class Subject(ABC):
    views: tuple[View, ...]
    most_discs: int
    roles: tuple[str, ...]  # its names for the source, the target and the spare
    advice = ""  # for the end
    is_long = False  # its code needs the whole height of the window

    @abstractmethod
    def track(self, *, with_calls: bool) -> Stepped: ...

    @abstractmethod
    def say(self, step: Step) -> str: ...

    @abstractmethod
    def ending(self, theme: Theme) -> tuple[str, Colour]: ...

    @abstractmethod
    def draw_code(self, canvas: Canvas, box: Box, step: Step | None, *, at_end: bool) -> None:
        """With no `step`, only the code: the rest would give a question's answer away."""

    def last_pose(self, towers: Towers) -> Pose:
        return Pose(towers)


class LessonFunction(Subject):
    views = View.CODE, View.TREE, View.BINARY, View.GRAPH, View.GROWTH, View.TOWERS
    most_discs = MAX_DISCS

    def __init__(self, tr: Translator, outer: Call) -> None:
        self._tr, self.outer, self.roles, self.in_words = tr, outer, role_names(tr), False

    def track(self, *, with_calls: bool) -> Stepped:
        return (SteppedSolution if with_calls else Solution)(self.outer)

    def say(self, step: Step) -> str:
        return self._tr.say(step_message(step))

    def ending(self, theme: Theme) -> tuple[str, Colour]:
        moves = Solution(self.outer).length
        return self._tr("say.end", n=moves, target=self.outer.target), theme.text

    def draw_code(self, canvas: Canvas, box: Box, step: Step | None, *, at_end: bool) -> None:
        draw_code_view(canvas, box, step, self._tr, in_words=self.in_words)
