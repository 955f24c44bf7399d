"""How the players compare over all the rounds, and something true to each one's credit."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from hanoi.match.match import Match, Round
from hanoi.match.placing import Showing, places, towers_differ, winners
from hanoi.match.players import Player
from hanoi.match.result import MOST_STARS, NOT_OWN_PLAY, Mode, Result
from hanoi.match.ways import way_of
from hanoi.solver.guide import minimum_of


class Tally(NamedTuple):
    player: Player
    won: int
    unaided: int
    finished: int
    extra: int
    seconds: float
    minimums: tuple[int, ...]  # of the finishes, which must be the same for time to count

    @property
    def showing(self) -> Showing:
        merit = -self.won, -self.unaided, -self.finished, self.extra
        return Showing(merit, self.minimums, self.seconds)

    def differs_by(self, other: "Tally") -> "Measure | None":
        if (
            self.won == other.won
            and (self.unaided, other.unaided) == (self.finished, other.finished)
            and self.finished != other.finished
        ):
            return Measure.FINISHED  # no hint had a part in it
        pairs = zip(Measure, self.showing.merit, other.showing.merit, strict=False)
        timed = Measure.SECONDS if self.showing.races(other.showing) else None
        return next((measure for measure, own, theirs in pairs if own != theirs), timed)


class Measure(StrEnum):
    """The fields of a tally, in the order in which they count."""

    WON = auto()
    UNAIDED = auto()
    FINISHED = auto()
    EXTRA = auto()
    SECONDS = auto()


class Rank(NamedTuple):
    """`decided_by` broke a tie on rounds won in their favour."""

    place: int
    tally: Tally
    decided_by: Measure | None = None
    has_place: bool = True  # not for whoever the end of the match left without a whole turn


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
    own_turns = way_of(match).own_turns
    tallies = [_tally(player, rounds, won[player.id]) for player in players]
    stopped = [
        tally
        for tally in tallies
        if own_turns and all(turn.cut_off for turn in _turns_of(tally.player, rounds))
    ]
    tallies = [tally for tally in tallies if tally not in stopped]
    ranks = list(map(Rank, places([tally.showing for tally in tallies]), tallies))
    ranks.sort(key=lambda rank: rank.place)
    for index, rank in enumerate(ranks):
        behind = next((other for other in ranks if other.place > rank.place), rank)
        if (measure := rank.tally.differs_by(behind.tally)) not in (None, Measure.WON):
            ranks[index] = rank._replace(decided_by=measure)
    return ranks + [Rank(len(ranks) + 1, tally, has_place=False) for tally in stopped]


def champions(ranks: Sequence[Rank]) -> list[Player]:
    return [rank.tally.player for rank in ranks if rank.place == 1 and rank.tally.won]


def honours(match: Match) -> dict[int, tuple[Honour, float]]:
    """By player id, each with its figure. A superlative goes only to whoever really holds it."""
    turns = {player.id: _turns_of(player, match.rounds) for player in match.players}
    finishes = {who: [turn for turn in own if turn.finished] for who, own in turns.items()}
    compared = ((player.id, _own_finishes(player, match.rounds)) for player in match.players)
    gains = {who: own[0].extra - own[-1].extra for who, own in compared if own}
    quickest = _comparable_times(match)

    def honour(who: int, own: list[Result]) -> tuple[Honour, float]:
        if gains.get(who, 0) > max([0, *(gain for other, gain in gains.items() if other != who)]):
            return Honour.MOST_IMPROVED, gains[who]
        if len(quickest) > 1 and quickest.get(who) == min(quickest.values()):
            return Honour.FASTEST, quickest[who]
        if perfect := sum(turn.stars == MOST_STARS for turn in own):
            return Honour.PERFECT, perfect
        if gains.get(who, 0) > 0:
            return Honour.IMPROVED, gains[who]
        if finished := len(finishes[who]):
            return Honour.NEVER_GAVE_UP if finished == len(own) else Honour.FINISHED, finished
        moves = sum(turn.moves for turn in own if not turn.team)
        return Honour.TRIED if moves else Honour.TOOK_PART, moves

    return {who: honour(who, own) for who, own in turns.items()}


def _turns_of(player: Player, rounds: Sequence[Round]) -> list[Result]:
    return [done[player.id] for done in rounds if player.id in done]


def _own_finishes(player: Player, rounds: Sequence[Round]) -> list[Result]:
    """Without those that were shared, or that not everyone had a turn at."""
    return [t for t in _turns_of(player, rounds) if t.finished and t.mode not in NOT_OWN_PLAY]


def _tally(player: Player, rounds: Sequence[Round], won: int) -> Tally:
    finishes = _own_finishes(player, rounds)
    return Tally(
        player,
        won,
        unaided=sum(turn.clean for turn in finishes),
        finished=len(finishes),
        extra=sum(turn.over for turn in finishes),
        seconds=sum(turn.seconds or 0 for turn in finishes if turn.mode != Mode.OWN),
        minimums=tuple(minimum_of(turn.puzzle) for turn in finishes),
    )


def _comparable_times(match: Match) -> dict[int, float]:
    """Each one's best at one minimum: the one that most finished, in rounds where all had it."""
    by_minimum: dict[int, dict[int, float]] = {}
    alike = [done for done in match.rounds if not towers_differ(done)]
    for player in match.players:
        for turn in _own_finishes(player, alike):
            best, seconds = by_minimum.setdefault(minimum_of(turn.puzzle), {}), turn.seconds or 0
            best[player.id] = min(seconds, best.get(player.id, seconds))
    return max((by_minimum[minimum] for minimum in sorted(by_minimum)), key=len, default={})
