"""How the players compare over all the rounds, and something true to each one's credit."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.match.placing import Outcome, time_counts
from hanoi.match.players import Player
from hanoi.match.result import CLEAN, MOST_STARS
from hanoi.solver.guide import minimum_of


class Tally(NamedTuple):
    """The fields after `player` are compared in their order."""

    player: Player
    won: int
    unaided: int
    finished: int
    extra: int
    seconds: float  # in the rounds in which time counted
    stars: int = 0  # for show only

    @property
    def merit(self) -> tuple[float, ...]:
        return -self.won, -self.unaided, -self.finished, self.extra, round(10 * self.seconds)


class Rank(NamedTuple):
    """`decided_by` is the field that broke a tie on rounds won with the player `versus`."""

    place: int
    tally: Tally
    decided_by: str | None = None
    versus: Tally | None = None


def final_ranks(
    players: Sequence[Player], rounds: Sequence[Sequence[Outcome]], won: Counter[int]
) -> list[Rank]:
    tallies = sorted((_tally(p, rounds, won[p.id]) for p in players), key=lambda t: t.merit)
    merits = [tally.merit for tally in tallies]
    ranks = []
    for index, tally in enumerate(tallies):
        rank = Rank(merits.index(tally.merit) + 1, tally)
        for other in (tallies[n] for n in (index + 1, index - 1) if 0 <= n < len(tallies)):
            if other.won == tally.won and other.merit != tally.merit:
                pairs = zip(Tally._fields[1:], tally.merit, other.merit, strict=False)
                field = next(name for name, own, theirs in pairs if own != theirs)
                rank = rank._replace(decided_by=field, versus=other)
        ranks.append(rank)
    return ranks


def turns_of(player: Player, rounds: Sequence[Sequence[Outcome]]) -> list[Outcome]:
    return [o for outcomes in rounds for o in outcomes if o.player.id == player.id]


def _tally(player: Player, rounds: Sequence[Sequence[Outcome]], won: int) -> Tally:
    finishes = [outcome for outcome in turns_of(player, rounds) if outcome.finished]
    timed = turns_of(player, [outcomes for outcomes in rounds if time_counts(outcomes)])
    return Tally(
        player,
        won,
        unaided=sum(outcome.ending in CLEAN for outcome in finishes),
        finished=len(finishes),
        extra=sum(outcome.extra for outcome in finishes),
        seconds=sum(outcome.seconds for outcome in timed if outcome.finished),
        stars=sum(outcome.stars for outcome in finishes),
    )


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
