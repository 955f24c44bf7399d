"""Says how a recipe fared on the board, and why."""

from hanoi.rules.variants import CLASSIC
from hanoi.solver.seek import Call
from hanoi.solver.trial import Trial
from hanoi.text.advice import refusal_message
from hanoi.text.message import Message, message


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
