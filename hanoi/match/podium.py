"""How the players compare over all the rounds, and something true to each one's credit."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from hanoi.match.match import Match, Round
from hanoi.match.placing import time_counts, winners
from hanoi.match.players import Player
from hanoi.match.result import MOST_STARS, Result
from hanoi.solver.guide import minimum_of


class Tally(NamedTuple):
    player: Player
    won: int
    unaided: int
    finished: int
    extra: int
    seconds: float  # in the rounds in which time counted

    @property
    def merit(self) -> tuple[float, ...]:
        return -self.won, -self.unaided, -self.finished, self.extra, round(10 * self.seconds)


class Measure(StrEnum):
    """The fields of a tally, in the order in which they count."""

    WON = auto()
    UNAIDED = auto()
    FINISHED = auto()
    EXTRA = auto()
    SECONDS = auto()


class Rank(NamedTuple):
    """`decided_by` broke a tie on rounds won with the player `versus`."""

    place: int
    tally: Tally
    decided_by: Measure | None = None
    versus: Tally | None = None


class Honour(StrEnum):
    MOST_IMPROVED = auto()
    FASTEST = auto()
    PERFECT = auto()
    IMPROVED = auto()
    NEVER_GAVE_UP = auto()
    FINISHED = auto()
    TRIED = auto()
    TOOK_PART = auto()


def counted_rounds(match: Match) -> list[Round]:
    """Half a round would favour those who played first, so it counts only if it is all."""
    cut_short = any(seat.turn.stopped for seat in match.seats)
    whole = match.rounds if match.round_complete and not cut_short else match.rounds[:-1]
    return [done for done in (whole or (match.rounds if match.finished else [])) if done]


def rounds_won(match: Match) -> Counter[int]:
    """By player id."""
    return Counter(who for done in counted_rounds(match) for who in winners(done))


def final_ranks(match: Match) -> list[Rank]:
    """Without those who were absent throughout."""
    rounds, won = counted_rounds(match), rounds_won(match)
    players = [p for p in match.players if not p.absent or _turns_of(p, match.rounds)]
    tallies = sorted((_tally(p, rounds, won[p.id]) for p in players), key=lambda t: t.merit)
    merits = [tally.merit for tally in tallies]
    ranks = []
    for index, tally in enumerate(tallies):
        rank = Rank(merits.index(tally.merit) + 1, tally)
        for other in (tallies[n] for n in (index + 1, index - 1) if 0 <= n < len(tallies)):
            if other.won == tally.won and other.merit != tally.merit:
                pairs = zip(Measure, tally.merit, other.merit, strict=True)
                field = next(name for name, own, theirs in pairs if own != theirs)
                rank = rank._replace(decided_by=field, versus=other)
        ranks.append(rank)
    return ranks


def honours(match: Match) -> dict[int, tuple[Honour, float]]:
    """By player id, each with its figure. A superlative goes only to whoever really holds it."""
    turns = {player.id: _turns_of(player, match.rounds) for player in match.players}
    finishes = {who: [turn for turn in own if turn.finished] for who, own in turns.items()}
    gains = {who: own[0].extra - own[-1].extra for who, own in finishes.items() if own}
    quickest = _comparable_times(match)

    def honour(who: int, own: list[Result]) -> tuple[Honour, float]:
        if gains.get(who, 0) > 0 and gains[who] == max(gains.values()):
            return Honour.MOST_IMPROVED, gains[who]
        if len(quickest) > 1 and quickest.get(who) == min(quickest.values()):
            return Honour.FASTEST, quickest[who]
        if perfect := sum(turn.stars == MOST_STARS for turn in own):
            return Honour.PERFECT, perfect
        if gains.get(who, 0) > 0:
            return Honour.IMPROVED, gains[who]
        if finished := len(finishes[who]):
            return Honour.NEVER_GAVE_UP if finished == len(own) else Honour.FINISHED, finished
        moves = sum(turn.moves for turn in own)
        return Honour.TRIED if moves else Honour.TOOK_PART, moves

    return {who: honour(who, own) for who, own in turns.items()}


def _turns_of(player: Player, rounds: Sequence[Round]) -> list[Result]:
    return [done[player.id] for done in rounds if player.id in done]


def _timed_finishes(player: Player, rounds: Sequence[Round]) -> list[Result]:
    return [turn for turn in _turns_of(player, [*filter(time_counts, rounds)]) if turn.finished]


def _tally(player: Player, rounds: Sequence[Round], won: int) -> Tally:
    finishes = [turn for turn in _turns_of(player, rounds) if turn.finished]
    return Tally(
        player,
        won,
        unaided=sum(turn.clean for turn in finishes),
        finished=len(finishes),
        extra=sum(turn.extra for turn in finishes),
        seconds=sum(turn.seconds or 0 for turn in _timed_finishes(player, rounds)),
    )


def _comparable_times(match: Match) -> dict[int, float]:
    """Each one's best at one minimum: the one that most finished, in rounds where all had it."""
    by_minimum: dict[int, dict[int, float]] = {}
    for player in match.players:
        for turn in _timed_finishes(player, match.rounds):
            best, seconds = by_minimum.setdefault(minimum_of(turn.puzzle), {}), turn.seconds or 0
            best[player.id] = min(seconds, best.get(player.id, seconds))
    return max((by_minimum[minimum] for minimum in sorted(by_minimum)), key=len, default={})
