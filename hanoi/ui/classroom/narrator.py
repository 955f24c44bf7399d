"""Says what the recursion is doing, or what the class is being asked."""

from hanoi.solver.tracks import Solution
from hanoi.text.message import Message, message
from hanoi.text.translator import Translator
from hanoi.ui.classroom.quiz import Quiz
from hanoi.ui.stage.theme import Colour, Theme
from hanoi.ui.widgets.playback import Playback

_FASTEST_READABLE = 4  # moves a second


class Narrator:
    def __init__(self, tr: Translator, playback: Playback, quiz: Quiz) -> None:
        self._tr, self._playback, self._quiz = tr, playback, quiz

    def caption(
        self, theme: Theme, solution: Solution, instead: Message | None = None
    ) -> tuple[str, Colour]:
        """`instead` replaces the account of the step, but never a question to the class."""
        tr, quiz = self._tr, self._quiz
        if quiz.picked:
            return tr("quiz.where", peg=quiz.picked), theme.accent
        if quiz.verdict:
            tone, words = quiz.verdict
            ink = {"right": theme.good, "wrong": theme.bad}.get(tone, theme.text)
            return f"{tr.say(words)} {tr('quiz.again') if quiz.awaiting else ''}".strip(), ink
        if quiz.awaiting:
            return tr("quiz.ask"), theme.accent
        return tr.say(instead or self._account(solution)), theme.text

    def _account(self, solution: Solution) -> Message:
        playback = self._playback
        if playback.playing and playback.speed > _FASTEST_READABLE:
            return message("say.fast", n=int(playback.speed))
        if playback.at_end:
            return message("say.end", n=playback.moves, target=solution.outer.target)
        step = solution.step_at(playback.position)
        discs, source, target, spare = step.call
        key = f"say.{step.kind}"
        return message(key, n=discs, rest=discs - 1, source=source, target=target, spare=spare)
