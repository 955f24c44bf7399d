"""A function solves a tower in front of a class: the lesson's, or a pupil's own."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hanoi.printable import printable
from hanoi.rules.towers import PEGS
from hanoi.rules.variants import CLASSIC
from hanoi.solver.recursion import outer_call
from hanoi.solver.steps import Step
from hanoi.solver.tracks import Stepped
from hanoi.ui import destinations as to
from hanoi.ui.classroom.call_tree import draw_tree
from hanoi.ui.classroom.clicker import pause_or_leave, projector_actions
from hanoi.ui.classroom.listing import PANEL_WIDTH
from hanoi.ui.classroom.quiz import Quiz, Tone
from hanoi.ui.classroom.roles import RoleLabels
from hanoi.ui.classroom.subjects import LessonFunction, Subject
from hanoi.ui.classroom.views import draw_binary, draw_growth, draw_path
from hanoi.ui.stage.draw.theme import GAP, HAIR, Colour, Size, Theme
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_stepper
from hanoi.ui.widgets.viewer import Pose, View, Viewer, draw_viewer_title

if TYPE_CHECKING:  # the lesson's function need not wait for the marker to load
    from hanoi.homework.performance import Performance
    from hanoi.ui.classroom.watching import Watcher

_FASTEST_READABLE = 4  # moves a second
_ADVICE_ROW, _UNDER_ADVICE = 24, 100  # heights, the second the board's least
_PANELS = {
    View.TREE: draw_tree,
    View.BINARY: draw_binary,
    View.GRAPH: draw_path,
    View.GROWTH: draw_growth,
}


class DemoScene(Scene):
    projector = True
    keeps_awake = True

    def __init__(self, ctx: Context, asked: to.Demo) -> None:
        super().__init__(ctx)
        outer = outer_call(asked.puzzle.discs, asked.puzzle.source or "", asked.puzzle.home or "")
        self._subject: Subject = LessonFunction(ctx.tr, outer)
        self._with_calls, self._discs, self._title = True, outer.discs, ""
        self.track: Stepped = self._subject.track(with_calls=True)
        speed = 0.5 if asked.program else 0.25
        self.viewer = Viewer(ctx, CLASSIC, self.track, speed, self._subject.views)
        self.playback = self.viewer.playback
        self.on_wheel = self.playback.step
        self.quiz = Quiz(self.playback, ctx.life)
        self._roles = RoleLabels(outer)
        self._program, self.sitting = asked.program, asked.program.sitting if asked.program else ()
        self._watcher: Watcher | None = None
        if asked.program:
            self._watch(asked.program)

    @property
    def step(self) -> Step:
        return self.track.step_at(self.playback.position)

    def actions(self) -> list[Action]:
        discs, most, subject = self._discs, self._subject.most_discs, self._subject
        own = []
        if isinstance(subject, LessonFunction):
            words = "in_python" if subject.in_words else "in_words"
            own += [Action("lesson", ("l",), partial(self.ctx.go, to.Lesson()))]
            own += [Action(words, ("w",), partial(self._switch_words, subject))]
        elif not self.track.length:  # there is only the code to read
            rows = ("up", -1), ("down", 1)
            own += [
                Action(f"row_{k}", (k,), partial(self.on_wheel, n), repeats=True) for k, n in rows
            ]
        return [
            *self.quiz.actions(),
            Action("more_discs", ("+",), partial(self._set_discs, discs + 1), discs < most),
            Action("fewer_discs", ("-",), partial(self._set_discs, discs - 1), discs > 1),
            *own,
            *self.viewer.actions(),
            *projector_actions(self.ctx),
            Action("step_over", ("o",), self._step_over),
            Action("moves_only" if self._with_calls else "with_calls", ("k",), self._switch_steps),
            Action("stop_asking" if self.quiz.on else "ask", ("q",), self.quiz.toggle),
        ]

    def back(self) -> None:
        if self._program and self._program.ran:  # its author holds no clicker
            self.ctx.back()
        else:
            pause_or_leave(self.ctx, self.playback)

    def on_file(self, path: str) -> None:
        """Another of a pupil's files is still a try at their task."""
        ran = self._program.ran if self._program else None
        self._watch(to.Program(Path(path), ran=ran))

    def update(self, seconds: float) -> bool:
        changed = self.viewer.update(seconds) | self._roles.update(seconds)
        if not (self._watcher and self._program and (shown := self._watcher.update(seconds))):
            return changed
        self._show_own(shown)
        if self._watcher.was_saved and not self.quiz.on:
            self.playback.toggle()
        if self._program.ran:
            self._program.ran(shown, self.age)
        return True

    def prepare(self) -> None:
        pose = Pose(self.viewer.towers, self.quiz.held)
        self.viewer.show(self._subject.last_pose(pose.towers) if self.playback.at_end else pose)
        hurried = self.playback.playing and self.playback.speed > 1
        self._roles.show(self.step.running, at_once=hurried or self.viewer.board.still)

    def draw(self, canvas: Canvas, area: Box) -> None:
        table, viewer, asking = self.actions_by_name(), self.viewer, self.quiz.awaiting
        # While the class thinks, whatever would give the answer away is hidden.
        shows_code = asking or viewer.view == View.CODE or not self.track.length
        caption, subject = self._caption(canvas.theme), self._subject
        extra = table.get("ask") or table["stop_asking"]
        width = PANEL_WIDTH if shows_code else 0
        title, board, panel = viewer.draw_frame(
            canvas, area, caption, table, extra, width, own_code=subject.is_long
        )
        if panel and shows_code:
            step = None if asking else self.step
            subject.draw_code(canvas, panel, step, at_end=self.playback.at_end)
        elif panel and subject.is_long:
            draw_tree(canvas, panel, self.step, self.tr, self.track.labels)
        elif panel:
            _PANELS[viewer.view](canvas, panel, self.step, self.tr)
        self._draw_board(canvas, board, asking=asking)
        stepper, title = title.cut_left(180, 2 * GAP)
        fewer, more = table["fewer_discs"], table["more_discs"]
        draw_stepper(canvas, stepper, fewer, more, self.tr("discs", n=self._discs), Size.BIG)
        if self._title:
            draw_viewer_title(canvas, title, self._title)

    def _caption(self, theme: Theme) -> tuple[str, Colour]:
        playback, tr = self.playback, self.tr
        if said := self.quiz.said:
            inks = {Tone.ASKING: theme.accent, Tone.RIGHT: theme.good, Tone.WRONG: theme.bad}
            return tr.say(said.words), inks.get(said.tone, theme.text)
        if playback.playing and playback.speed > _FASTEST_READABLE:
            return tr(
                "own.fast" if self._program else "say.fast", n=int(playback.speed)
            ), theme.text
        if playback.at_end:
            return self._subject.ending(theme)
        return self._subject.say(self.step), theme.text

    def _draw_board(self, canvas: Canvas, box: Box, *, asking: bool) -> None:
        names, step, board = self._subject.roles, self.step, box
        if self.playback.at_end and (advice := self._subject.advice):
            rows = 2 + canvas.width_of(advice, Size.BIG) // (0.85 * box.w)
            place, board = box.cut_top(min(box.h - _UNDER_ADVICE, rows * _ADVICE_ROW), HAIR)
            canvas.text(advice, place, Size.BIG, canvas.theme.accent, wrap=True, elide=True)
        elif names:
            roles, board = box.cut_bottom(self._roles.height(canvas, box.w, names), HAIR)
            if not asking:
                self._roles.draw(canvas, roles, self.tr, names)
        outline = step.running.discs if step.stack and not (asking or self.playback.at_end) else 0
        self.viewer.draw_board(canvas, board, outline=min(max(0, outline), self.track.outer.discs))
        if self.quiz.said:
            for peg, column in zip(PEGS, box.columns(len(PEGS)), strict=True):
                canvas.on_click(column, partial(self.quiz.pick, peg))

    def _watch(self, program: to.Program) -> None:
        from hanoi.ui.classroom.watching import Watcher

        source, self._program = program.source, program
        own = source.name if program.ran and isinstance(source, Path) else ""  # or it may name them
        self._title = printable(own) or self.tr("work.anonymous")
        self._show_own(None)
        self._discs = self.track.outer.discs
        self._watcher = Watcher(self.ctx.background, program, self._discs)

    def _show_own(self, shown: "Performance | None") -> None:
        from hanoi.ui.classroom.own_function import OwnFunction

        subject = (
            OwnFunction(self.tr, shown) if shown else OwnFunction.awaited(self.tr, self._discs)
        )
        self._subject, self.on_wheel = subject, subject.code.scroll
        self.viewer.offer(subject.views)
        self._load()

    def _load(self, moves: int = 0) -> None:
        self.track = self._subject.track(with_calls=self._with_calls)
        self.viewer.board.labels = tuple(self.track.labels.values())
        self.playback.load(self.track)
        self.playback.seek(self.track.position_of(moves))

    def _step_over(self) -> None:
        self.playback.seek(self.track.past_sub_tower(self.playback.position))

    def _switch_steps(self) -> None:
        self._with_calls, playing = not self._with_calls, self.playback.playing
        self._load(self.playback.moves_done)
        self.playback.playing = playing

    def _switch_words(self, lesson: LessonFunction) -> None:
        lesson.in_words = not lesson.in_words

    def _set_discs(self, discs: int) -> None:
        self._discs = discs
        if self._watcher:
            self._watcher.discs = discs
        elif isinstance(self._subject, LessonFunction):
            self._subject.outer = self._subject.outer._replace(discs=discs)
            self._load()
