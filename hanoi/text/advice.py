"""What to say of a position: the goal, a refusal, a hint, a step and its quiz, a trial."""

from collections.abc import Mapping

from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import IllegalMoveError, Move, Refusal, Towers
from hanoi.rules.variants import CLASSIC, Rules
from hanoi.solver.guide import Idea
from hanoi.solver.recipe import EventKind, Trial
from hanoi.solver.recursion import Call, inner_calls
from hanoi.solver.steps import Step, StepKind
from hanoi.text.message import Message, message


def goal_message(puzzle: Puzzle, *, with_rule: bool = False) -> Message:
    """The classic rule is the tutorial's to teach, and a refused move repeats it."""
    goal = message("play.goal.tower" if puzzle.home else "play.goal.picture")
    rule = message(f"rule.{puzzle.rules.name}")
    return (
        message("play.goal", goal=goal, rule=rule)
        if with_rule and puzzle.rules != CLASSIC
        else goal
    )


def refusal_message(
    reason: Refusal, rules: Rules, towers: Towers, source: str, target: str
) -> Message:
    if reason == Refusal.NOT_ALLOWED:
        return message(f"illegal.not_allowed.{rules.name}", source=source, target=target)
    disc, below = (towers[peg][-1] if towers[peg] else 0 for peg in (source, target))
    return message(f"illegal.{reason}", peg=source, disc=disc, below=below)


def idea_message(idea: Idea) -> Message:
    disc, _, target = idea.move
    if not idea.waiting_on:
        return message("hint.free", disc=disc, target=target)
    first, *others = idea.waiting_on
    spare = message("hint.either", peg=first, spare=others[0]) if others else first
    if disc == 3:
        return message("hint.idea_two", disc=disc, target=target, spare=spare)
    return message("hint.idea", disc=disc, target=target, n=disc - 1, spare=spare)


def call_text(call: Call) -> str:
    return "hanoi({}, {}, {}, {})".format(*call)


def step_message(step: Step) -> Message:
    discs, source, target, spare = step.call
    if step.kind == StepKind.RETURN and not step.stack:
        return message("say.end", n=step.moves_done, target=target)
    pegs = {"source": source, "target": target, "spare": spare}
    return message(f"say.{step.kind}", n=discs, rest=discs - 1, **pegs)


def own_step_message(step: Step, labels: Mapping[str, str]) -> Message:
    """Of a pupil's program, which may be wrong, so it says only what happens."""
    frame, line = step.frames[-1] if step.frames else None, str(step.line)
    values = ", ".join(map(" = ".join, frame.values.items())) if frame else ""
    if step.kind == StepKind.MOVE:
        move = Move(step.call.discs, labels[step.call.source], labels[step.call.target])
        return message("own.move", line=line, move=move)
    if step.kind == StepKind.START:
        return message("own.start", n=step.call.discs)
    if frame and step.kind == StepKind.RETURN:
        return message("own.return", call=frame.text())
    if frame and step.kind == StepKind.CALL:
        return message("own.call" if values else "own.call_bare", name=frame.name, values=values)
    return message("own.line" if values else "own.line_bare", line=line, values=values)


def question_about(step: Step, picked: str | None, labels: Mapping[str, str]) -> Message:
    """Still in full with one peg `picked`, since a guess may begin over the last answer."""
    peg = picked and labels[picked]
    if step.kind == StepKind.MOVE:
        return message("quiz.where", peg=peg) if picked else message("quiz.ask")
    key = "quiz.where_call" if picked else "quiz.ask_call"
    caller = step.frames[-2].text() if step.frames else call_text(step.stack[-2])
    return message(key, caller=caller, n=step.call.discs, peg=peg)


def answer_to(
    step: Step, towers: Towers, guess: tuple[str, str] | None, labels: Mapping[str, str]
) -> Message:
    """`towers` is the position in which the question was asked."""
    discs, source, target = step.call.discs, labels[step.call.source], labels[step.call.target]
    what: object = Move(discs, source, target)
    if step.kind == StepKind.CALL:
        what = message("quiz.call", n=discs, source=source, target=target)
    if guess == step.call[1:3]:
        return message("quiz.right", what=what)
    if guess is None:
        return message("quiz.shown", what=what, why=_why(step))
    broken = None if step.line else _broken_rule(step, towers, guess)  # a pupil's may break them
    key, why = "quiz.illegal" if broken else "quiz.wrong", broken or _why(step)
    return message(key, source=labels[guess[0]], target=labels[guess[1]], what=what, why=why)


def _broken_rule(step: Step, towers: Towers, guess: tuple[str, str]) -> Message | None:
    if step.kind == StepKind.MOVE:
        if not towers[guess[0]]:  # the board shows the answer, which may have put a disc there
            return message("quiz.why.empty", peg=guess[0])
        try:
            towers.after(*guess)
        except IllegalMoveError as error:
            return refusal_message(error.reason, CLASSIC, towers, *guess)
    return None


def _why(step: Step) -> Message:
    call = step.call
    if step.line:
        line = step.frames[-1].called_at if step.kind == StepKind.CALL else step.line
        return message("own.why", line=str(line))
    if len(step.stack) == 1 or (step.kind == StepKind.MOVE and call.discs > 1):
        return message("quiz.why.free", target=call.target)
    caller = step.stack[-2]
    key = "quiz.why.aside" if call == inner_calls(caller)[0] else "quiz.why.on_top"
    return message(key, disc=caller.discs, target=caller.target)


def trial_message(trial: Trial, outer: Call) -> Message:
    event, towers = trial.moments[-1]
    if not (trial.reason and event.move):
        moves = sum(moment.kind == EventKind.MOVE for moment, _ in trial.moments)
        return message(f"trial.{trial.ending}", n=moves, target=outer.target)
    disc, source, target = event.move
    why = refusal_message(trial.reason, CLASSIC, towers, source, target)
    if towers[source] and towers[source][-1] != disc:
        why = message("trial.not_on_top", disc=disc, peg=source)
    return message("trial.refused", move=event.move, why=why)
