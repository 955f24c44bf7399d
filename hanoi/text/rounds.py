"""How a match's rounds are spoken of."""

from hanoi.match.match import Match
from hanoi.text.message import Message, message


def round_label(match: Match) -> Message:
    key = "round.of" if match.round_limit else "round"
    return message(key, round=len(match.rounds), limit=match.round_limit)
