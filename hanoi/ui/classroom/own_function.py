"""A pupil's function in the demo, as it was seen to run."""

from hanoi.homework.anonymous import masked
from hanoi.homework.feedback import first_wrong_move
from hanoi.homework.performance import MOST_DISCS, Performance
from hanoi.homework.verdict import Cause, Grade, Score
from hanoi.homework.work import Work
from hanoi.rules.towers import PEGS, Towers, tower_on
from hanoi.rules.variants import CLASSIC
from hanoi.solver.recursion import outer_call
from hanoi.solver.steps import Step, StepKind
from hanoi.solver.tracks import Recording, Stepped, Trace
from hanoi.text.advice import own_step_message
from hanoi.text.translator import Translator
from hanoi.ui.classroom.call_stack import draw_own_stack, stack_height
from hanoi.ui.classroom.own_code import CodeView
from hanoi.ui.classroom.subjects import Subject
from hanoi.ui.stage.draw.theme import PROJECTOR_TEXT, SMALL, Colour, Theme
from hanoi.ui.stage.scene import Box, Canvas
from hanoi.ui.widgets.viewer import Pose, View

_LEAST_CODE, _UNDER_A_FLOOD = 190, 100  # the height that the stack leaves to the code


class OwnFunction(Subject):
    """One that cannot be run has a start and nothing more, so it is at its end at once."""

    views = View.CODE, View.TREE, View.TOWERS
    most_discs = MOST_DISCS
    is_long = True

    def __init__(self, tr: Translator, shown: Performance) -> None:
        self._tr, self._shown, work, run = tr, shown, shown.work, shown.run
        start = Step(StepKind.START, outer_call(shown.discs, "A", "C"), (), 0)
        still = Trace([start], Recording(tower_on("A", shown.discs), ()), Stepped.labels)
        self._trace, self.roles = (run.trace, run.roles) if run else (still, ())
        self._verdict = run.finding.verdict if run else None
        self._overflows = bool(self._verdict and self._verdict.cause == Cause.NO_BASE_CASE)
        self._deepest = max(len(step.frames) for step in self._trace.steps) if run else 0
        self.code = CodeView(tr, work, whole_lines=True, head=run and run.head, pegs=self.roles)
        self.advice = tr.say(work.advice) if work.advice else ""

    @classmethod
    def awaited(cls, tr: Translator, discs: int) -> "OwnFunction":
        return cls(tr, Performance(min(discs, MOST_DISCS), Work()))

    def track(self, *, with_calls: bool) -> Stepped:
        return self._trace if with_calls else self._trace.moves_only()

    def say(self, step: Step) -> str:
        return self._tr.say(own_step_message(step, self._trace.labels))

    def ending(self, theme: Theme) -> tuple[str, Colour]:
        tr, verdict, (discs, work, run, author) = self._tr, self._verdict, self._shown
        said = " ".join(filter(None, (work.said(tr), work.error * (not work.verdict.passes))))
        if not (verdict and run):
            return said or tr("own.running"), theme.bad if said else theme.text
        if verdict.kind.passes and work.verdict.passes:
            is_plain = verdict.kind == Grade.OPTIMAL and work.score == Score.RIGHT
            target = self._trace.labels[self._trace.outer.target]
            ink = theme.good if work.score in (Score.RIGHT, Score.FLAWED) else theme.accent
            return tr("say.end", n=verdict.moves, target=target) if is_plain else said, ink
        if work.verdict == Grade.UNREADABLE or work.cause == Cause.FIXED_MOVES:
            return said, theme.bad if work.cause else theme.text
        if verdict.kind.passes:
            return tr("own.only_here", n=discs, other=work.discs), theme.bad
        if k := verdict.first_wrong_move:
            is_illegal = verdict.kind == Grade.ILLEGAL and k > verdict.moves
            why = tr("work.illegal", k=k, why=verdict.detail) if is_illegal else ""
            words = f"{why or tr('list.goes_wrong')} {first_wrong_move(tr, verdict)}"
        else:
            why = tr("run.no_base_case") if self._overflows else tr.say(verdict.detail)
            words = why if self._overflows else run.finding.error or why
        return masked(words.strip(), author), theme.bad

    def last_pose(self, towers: Towers) -> Pose:
        """The wrong move's disc is held over its peg. If it names another disc, none is lifted."""
        verdict = self._verdict
        if not verdict or verdict.kind.passes or not (verdict.made and {*verdict.made} <= {*PEGS}):
            return Pose(towers)
        source, target = verdict.made
        is_refused = verdict.kind == Grade.ILLEGAL and verdict.towers == towers
        if not towers[source] or (is_refused and target in CLASSIC.landings(towers, source)):
            return Pose(towers, over=source)
        return Pose(towers, source, target)

    def draw_code(self, canvas: Canvas, box: Box, step: Step | None, *, at_end: bool) -> None:
        if step and self._deepest:
            room = stack_height(self._deepest, box.h - _LEAST_CODE)
            if self._overflows:  # it pushes the code out of its way
                room = max(room, stack_height(len(step.frames), box.h - _UNDER_A_FLOOD))
            stack, box = box.cut_bottom(room, SMALL)
            draw_own_stack(canvas, stack, step, self._tr, burst=at_end and self._overflows)
        self.code.draw(canvas, box, PROJECTOR_TEXT, step, at_fault=at_end)
