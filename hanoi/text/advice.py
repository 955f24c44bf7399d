"""What to tell a player about a position: why a move was refused, and what to aim for."""

from hanoi.rules.towers import Towers
from hanoi.rules.variants import Rules
from hanoi.solver.guide import Guide
from hanoi.solver.hints import next_idea
from hanoi.text.message import Message, message


def refusal_message(reason: str, rules: Rules, towers: Towers, source: str, target: str) -> Message:
    if reason == "not_allowed":
        return message(f"illegal.not_allowed.{rules.name}", source=source, target=target)
    disc, below = (towers[peg][-1] if towers[peg] else 0 for peg in (source, target))
    return message(f"illegal.{reason}", peg=source, disc=disc, below=below)


def idea_message(guide: Guide, towers: Towers) -> Message | None:
    idea = next_idea(guide, towers)
    if idea is None:
        return None
    disc, _, target = idea.move
    if not idea.waiting_on:
        return message("hint.free", disc=disc, target=target)
    return message("hint.idea", disc=disc, target=target, n=disc - 1, spare=idea.waiting_on[0])
