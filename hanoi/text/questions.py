"""The demo's questions to the class, and their answers with the reason."""

from hanoi.rules.towers import IllegalMoveError, Move, Towers
from hanoi.rules.variants import CLASSIC
from hanoi.solver.seek import Call, inner_calls
from hanoi.solver.steps import Step
from hanoi.text.advice import refusal_message
from hanoi.text.message import Message, message


def frame_text(call: Call) -> str:
    return "hanoi({}, {}, {}, {})".format(*call)


def question_about(step: Step) -> Message:
    if step.kind == "move":
        return message("quiz.ask")
    return message("quiz.ask_call", caller=frame_text(step.stack[-2]), n=step.call.discs)


def answer_to(step: Step, tone: str, towers: Towers, guess: tuple[str, str] | None) -> Message:
    """`towers` is the position in which the question was asked."""
    discs, source, target, _ = step.call
    what: object = Move(discs, source, target)
    if step.kind == "call":
        what = message("quiz.call", n=discs, source=source, target=target)
    if tone == "right":
        return message("quiz.right", what=what)
    if guess is None:
        return message("quiz.shown", what=what, why=_reason(step))
    broken = _broken_rule(step, towers, guess)
    key = "quiz.illegal" if broken else "quiz.wrong"
    return message(key, source=guess[0], target=guess[1], what=what, why=broken or _reason(step))


def _broken_rule(step: Step, towers: Towers, guess: tuple[str, str]) -> Message | None:
    if step.kind == "move":
        try:
            towers.after(*guess)
        except IllegalMoveError as error:
            return refusal_message(error.reason, CLASSIC, towers, *guess)
    return None


def _reason(step: Step) -> Message:
    call = step.call
    if len(step.stack) == 1 or (step.kind == "move" and call.discs > 1):
        return message("quiz.why.free", target=call.target)
    caller = step.stack[-2]
    key = "quiz.why.aside" if call == inner_calls(caller)[0] else "quiz.why.on_top"
    return message(key, disc=caller.discs, target=caller.target)
