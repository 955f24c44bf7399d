"""What to say of a position: the goal, a refusal, a hint, the demo's questions, a recipe's run."""

from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import IllegalMoveError, Move, Towers
from hanoi.rules.variants import CLASSIC, Rules
from hanoi.solver.guide import Idea
from hanoi.solver.recipe import Trial
from hanoi.solver.recursion import Call, inner_calls
from hanoi.solver.steps import Step
from hanoi.text.message import Message, message


def goal_message(puzzle: Puzzle) -> Message:
    goal = message("play.goal.tower" if puzzle.home else "play.goal.picture")
    return message("play.goal", goal=goal, rule=message(f"rule.{puzzle.rules.name}"))


def refusal_message(reason: str, rules: Rules, towers: Towers, source: str, target: str) -> Message:
    if reason == "not_allowed":
        return message(f"illegal.not_allowed.{rules.name}", source=source, target=target)
    disc, below = (towers[peg][-1] if towers[peg] else 0 for peg in (source, target))
    return message(f"illegal.{reason}", peg=source, disc=disc, below=below)


def idea_message(idea: Idea) -> Message:
    disc, _, target = idea.move
    if not idea.waiting_on:
        return message("hint.free", disc=disc, target=target)
    first, *others = idea.waiting_on
    spare = message("hint.either", one=first, other=others[0]) if others else first
    if disc == 3:
        return message("hint.idea_two", disc=disc, target=target, spare=spare)
    return message("hint.idea", disc=disc, target=target, n=disc - 1, spare=spare)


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


def trial_message(trial: Trial, outer: Call) -> Message:
    event, towers = trial.moments[-1]
    if trial.ending != "refused" or not event.move:
        moves = sum(moment.kind == "move" for moment, _ in trial.moments)
        return message(f"trial.{trial.ending}", n=moves, target=outer.target)
    disc, source, target = event.move
    if disc < 1:
        return message("trial.no_such_disc", disc=disc)
    why = refusal_message(trial.reason, CLASSIC, towers, source, target)
    if towers[source] and towers[source][-1] != disc:
        why = message("trial.not_on_top", disc=disc, peg=source)
    return message("trial.refused", move=event.move, why=why)
