"""How the players of a match compare over all its rounds."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.match.endings import CLEAN
from hanoi.match.placing import Outcome, time_counts
from hanoi.match.players import Player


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
