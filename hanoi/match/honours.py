"""Something true to each player's credit, for the end of a match."""

from collections.abc import Sequence
from typing import NamedTuple

from hanoi.match.placing import Outcome, time_counts
from hanoi.match.players import Player
from hanoi.match.stars import MOST_STARS
from hanoi.match.tally import turns_of
from hanoi.solver.guide import minimum_of


class Honour(NamedTuple):
    kind: str
    amount: float


def honours(players: Sequence[Player], rounds: Sequence[Sequence[Outcome]]) -> dict[int, Honour]:
    """By player id. A superlative goes only to whoever really holds it."""
    turns = {player.id: turns_of(player, rounds) for player in players}
    finishes = {who: [turn for turn in own if turn.finished] for who, own in turns.items()}
    gains = {who: own[0].extra - own[-1].extra for who, own in finishes.items() if own}
    quickest = _comparable_times(players, rounds)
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


def _comparable_times(
    players: Sequence[Player], rounds: Sequence[Sequence[Outcome]]
) -> dict[int, float]:
    """Each one's best at one minimum: the one that most finished, in rounds where all had it."""
    by_minimum: dict[int, dict[int, float]] = {}
    level = [outcomes for outcomes in rounds if time_counts(outcomes)]
    for player in players:
        for turn in turns_of(player, level):
            if turn.finished:
                best = by_minimum.setdefault(minimum_of(turn.puzzle), {})
                best[player.id] = min(turn.seconds, best.get(player.id, turn.seconds))
    return max((by_minimum[minimum] for minimum in sorted(by_minimum)), key=len, default={})
