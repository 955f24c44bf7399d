"""What to tell a player about a position: the goal, why a move was refused, and what to aim for."""

from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import Towers
from hanoi.rules.variants import Rules
from hanoi.solver.hints import Idea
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
