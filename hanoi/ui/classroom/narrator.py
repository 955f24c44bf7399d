"""Says what the recursion is doing, or what the class is being asked."""

from hanoi.solver.steps import Step
from hanoi.solver.tracks import Solution
from hanoi.text.message import Message, message
from hanoi.text.translator import Translator
from hanoi.ui.classroom.quiz import Quiz
from hanoi.ui.stage.draw.theme import Colour, Theme
from hanoi.ui.widgets.playback import Playback

_FASTEST_READABLE = 4  # moves a second


class Narrator:
    def __init__(self, tr: Translator, playback: Playback, quiz: Quiz) -> None:
        self._tr, self._playback, self._quiz = tr, playback, quiz

    def caption(self, theme: Theme, solution: Solution) -> tuple[str, Colour]:
        playback, tr = self._playback, self._tr
        if said := self._quiz.said:
            inks = {"asking": theme.accent, "right": theme.good, "wrong": theme.bad}
            return tr.say(said.words), inks.get(said.tone, theme.text)
        if playback.playing and playback.speed > _FASTEST_READABLE:
            return tr("say.fast", n=int(playback.speed)), theme.text
        if playback.at_end:
            return tr("say.end", n=playback.moves, target=solution.outer.target), theme.text
        return tr.say(account_of(solution.step_at(playback.position))), theme.text


def account_of(step: Step) -> Message:
    discs, source, target, spare = step.call
    key = "say.end" if step.kind == "return" and not step.stack else f"say.{step.kind}"
    count = step.moves_done if key == "say.end" else discs
    return message(key, n=count, rest=discs - 1, source=source, target=target, spare=spare)
