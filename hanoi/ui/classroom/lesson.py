"""A ready lesson that Page Down and Page Up alone walk through."""

from typing import NamedTuple

from hanoi.rules.towers import minimum_moves
from hanoi.solver.seek import outer_call
from hanoi.solver.tracks import Solution, SteppedSolution
from hanoi.text.message import Message, message
from hanoi.ui.classroom.clicker import pause_or_leave
from hanoi.ui.classroom.recursion_show import RecursionShow
from hanoi.ui.classroom.views.growth import LANDMARKS
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.scene import Scene
from hanoi.ui.widgets.viewer import NO_PANEL, Pose, draw_viewer_title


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


class LessonScene(Scene):
    projector = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.show = RecursionShow(ctx, outer_call(SLIDES[0].discs, "A", "C"))
        self.playback = self.show.playback
        self.index = 0
        self._open(0)

    @property
    def slide(self) -> Slide:
        return SLIDES[self.index]

    def actions(self) -> list[Action]:
        own = [
            Action("play", ("space", "f5"), self._play),
            Action("step", ("right", "pagedown"), self._forward),
            Action("step_back", ("left", "pageup"), self._backward),
            Action("next_slide", ("n",), lambda: self._open(self.index + 1)),
            Action("previous_slide", ("p",), lambda: self._open(self.index - 1)),
        ]
        return self.show.actions(own)

    def back(self) -> None:
        pause_or_leave(self.ctx, self.playback)

    def on_wheel(self, rows: int) -> None:
        self.playback.step(rows)

    def update(self, seconds: float) -> bool:
        return self.show.update(seconds)

    def prepare(self) -> None:
        tempted = self.slide.words == "never_larger" and self._on_opening and not self.show.quiz.on
        self.show.prepare(Pose(self.show.viewer.towers, held="A", over="C") if tempted else None)

    def draw(self, canvas: Canvas, area: Box) -> None:
        words = self._opening_words() if self._on_opening else None
        title = self.show.draw(canvas, area, self.actions_by_name(), words)
        draw_viewer_title(canvas, title, self._title())

    def _title(self) -> str:
        chapter = self.slide.chapter
        number = _CHAPTERS.index(chapter) + 1
        return f"{number}/{len(_CHAPTERS)} · {self.tr(f'lesson.title.{chapter}')}"

    def _opening_words(self) -> Message:
        moves = minimum_moves(self.slide.discs)
        fields = {"discs": self.slide.discs, "moves": moves, "time": self.tr.span(moves)}
        return message(f"lesson.{self.slide.words}", **fields)

    @property
    def _on_opening(self) -> bool:
        return self.playback.position == self.show.solution.position_of(self.slide.still or 0)

    @property
    def _on_last_step(self) -> bool:
        return self.slide.still is not None or self.playback.at_end

    def _open(self, index: int, *, at_end: bool = False) -> None:
        if not 0 <= index < len(SLIDES):
            return
        self.index, slide = index, SLIDES[index]
        kind = SteppedSolution if slide.with_calls else Solution
        self.show.load(kind(outer_call(slide.discs, "A", "C")))
        last = self.show.solution.length if at_end else 0
        self.playback.seek(last if slide.still is None else slide.still)
        self.show.viewer.view, self.show.shows_roles = slide.view, slide.still is None
        self.show.quiz.on = False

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
