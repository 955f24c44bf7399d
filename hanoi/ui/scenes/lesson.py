"""A ready lesson that Page Down and Page Up alone walk through."""

from typing import NamedTuple

from hanoi.rules.towers import minimum_moves
from hanoi.solver.seek import outer_call
from hanoi.solver.tracks import Solution, SteppedSolution
from hanoi.text.message import Message, message
from hanoi.ui.app import App
from hanoi.ui.scene import Action
from hanoi.ui.scenes.demo import DemoScene
from hanoi.ui.scenes.watch import NO_PANEL, Pose
from hanoi.ui.views.growth import LANDMARKS


class Slide(NamedTuple):
    """It opens on its `words`, then steps through a solution unless it is `still` at some move."""

    chapter: str
    words: str
    discs: int
    view: str = NO_PANEL
    with_calls: bool = False
    still: int | None = None


SLIDES = (
    Slide("rules", "goal", 3, still=0),
    Slide("rules", "one_at_a_time", 3, still=1),
    Slide("rules", "never_larger", 3, still=1),
    Slide("one", "one", 1),
    Slide("two", "two", 2),
    Slide("code", "code", 3, "code", with_calls=True),
    Slide("tree", "tree", 3, "tree", with_calls=True),
    Slide("cost", "cost", 3, "growth", still=0),
    *(Slide("cost", "cost_of", discs, "growth", still=0) for discs in LANDMARKS[3:-1]),
    Slide("cost", "legend", LANDMARKS[-1], "growth", still=0),
    Slide("cost", "summary", 3, "code", still=7),
)
_CHAPTERS = list(dict.fromkeys(slide.chapter for slide in SLIDES))


class LessonScene(DemoScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, outer_call(SLIDES[0].discs, "A", "C"))
        self.index = 0
        self._open(0)

    @property
    def slide(self) -> Slide:
        return SLIDES[self.index]

    def own_actions(self) -> list[Action]:
        return [
            Action("play", ("space", "f5"), self._play),
            Action("step", ("right", "pagedown"), self._forward),
            Action("step_back", ("left", "pageup"), self._backward),
            Action("next_slide", ("n",), lambda: self._open(self.index + 1)),
            Action("previous_slide", ("p",), lambda: self._open(self.index - 1)),
        ]

    def title(self) -> str:
        chapter = self.slide.chapter
        number = _CHAPTERS.index(chapter) + 1
        return f"{number}/{len(_CHAPTERS)} · {self.tr(f'lesson.title.{chapter}')}"

    def narration(self) -> Message:
        if not self._on_opening:
            return super().narration()
        moves = minimum_moves(self.slide.discs)
        fields = {"discs": self.slide.discs, "moves": moves, "time": self.tr.span(moves)}
        return message(f"lesson.{self.slide.words}", **fields)

    def pose(self) -> Pose:
        if self.slide.words == "never_larger" and self._on_opening and not self.quiz.on:
            return Pose(super().pose().towers, held="A", over="C")
        return super().pose()

    @property
    def _on_opening(self) -> bool:
        return self.playback.position == self.solution.position_of(self.slide.still or 0)

    @property
    def _on_last_step(self) -> bool:
        return self.slide.still is not None or self.playback.at_end

    def _open(self, index: int, *, at_end: bool = False) -> None:
        if not 0 <= index < len(SLIDES):
            return
        self.index, slide = index, SLIDES[index]
        kind = SteppedSolution if slide.with_calls else Solution
        self.load(kind(outer_call(slide.discs, "A", "C")))
        last = self.solution.length if at_end else 0
        self.playback.seek(last if slide.still is None else slide.still)
        self.view, self.shows_roles, self.quiz.on = slide.view, slide.still is None, False

    def _forward(self) -> None:
        if self._on_last_step:
            self._open(self.index + 1)
        else:
            self.playback.step(1)

    def _backward(self) -> None:
        if self._on_opening or self.slide.still is not None:
            self._open(self.index - 1, at_end=True)
        else:
            self.playback.step(-1)

    def _play(self) -> None:
        if self._on_last_step:
            self._open(self.index + 1)
        else:
            self.playback.toggle()
