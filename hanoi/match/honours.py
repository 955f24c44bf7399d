"""Something true to each player's credit, for the end of a match."""

from collections.abc import Sequence
from typing import NamedTuple

from hanoi.match.placing import Outcome
from hanoi.match.players import Player
from hanoi.match.stars import MOST_STARS
from hanoi.match.tally import turns_of


class Honour(NamedTuple):
    kind: str
    amount: float


def honours(players: Sequence[Player], rounds: Sequence[Sequence[Outcome]]) -> dict[int, Honour]:
    """By player id. A superlative goes only to whoever really holds it."""
    turns = {player.id: turns_of(player, rounds) for player in players}
    finishes = {who: [turn for turn in own if turn.finished] for who, own in turns.items()}
    gains = {who: own[0].extra - own[-1].extra for who, own in finishes.items() if own}
    quickest = {who: min(turn.seconds for turn in own) for who, own in finishes.items() if own}
    awarded = {}
    for who, own in turns.items():
        perfect = sum(turn.stars == MOST_STARS for turn in own)
        if gains.get(who, 0) > 0 and gains[who] == max(gains.values()):
            awarded[who] = Honour("most_improved", gains[who])
        elif len(quickest) > 1 and quickest.get(who) == min(quickest.values()):
            awarded[who] = Honour("fastest", quickest[who])
        elif perfect:
            awarded[who] = Honour("perfect", perfect)
        elif gains.get(who, 0) > 0:
            awarded[who] = Honour("improved", gains[who])
        elif finishes[who]:
            kind = "never_gave_up" if finishes[who] == own else "finished"
            awarded[who] = Honour(kind, len(finishes[who]))
        else:
            moves = sum(turn.moves for turn in own)
            awarded[who] = Honour("tried" if moves else "took_part", moves)
    return awarded
