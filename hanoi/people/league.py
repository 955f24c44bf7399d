"""The household's finished matches, and the crowns and cups that they add up to."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from hanoi.match.match import Match
from hanoi.match.players import Who
from hanoi.match.podium import champions, final_ranks
from hanoi.match.ways import way_of

WEEK = 7


class PlayedMatch(NamedTuple):
    id: str
    finished_at: float  # seconds since 1970
    players: tuple[str, ...]  # people's ids: a guest is in no league
    winners: tuple[str, ...]
    season_ended: float | None = None

    def given_to(self, ids: Mapping[Any, str]) -> "PlayedMatch":
        """With the ids that its people have in another book."""
        players, winners = (tuple(ids.get(key, key) for key in each) for each in self[2:4])
        return self._replace(players=players, winners=winners)


def played_match(match: Match, id_of: Callable[[Who], Who], when: float) -> PlayedMatch | None:
    """Unless fewer than two took part, by a call or a move of their own. A team wins no crown."""
    way, turns = way_of(match), [turn for done in match.rounds for turn in done.items()]
    moved = match.callers | {key for key, turn in turns if turn.moves and not turn.team}
    ranks = [rank for rank in final_ranks(match) if rank.has_place]
    ranks = [rank for rank in ranks if rank.tally.player.id in moved or way.team]
    players, winners = (
        tuple(who for player in each if isinstance(who := id_of(player.who), str))
        for each in ([rank.tally.player for rank in ranks], champions(ranks))
    )
    if not (turns and players and ranks[1:]):
        return None
    key = f"match-{turns[0][1].id or int(when)}"
    return PlayedMatch(key, when, players, () if way.team else winners)


def leaders(crowns: Counter[str]) -> list[str]:
    most = max(crowns.values(), default=0)
    return [who for who in crowns if crowns[who] == most > 0]


def monday_of(day: int) -> int:
    """Days are dates' ordinals, of which the first is a Monday."""
    return day - (day - 1) % WEEK


class League:
    """Of this season. `id_of` follows a merge, and gives None for someone who was forgotten."""

    def __init__(
        self,
        matches: Iterable[PlayedMatch],
        id_of: Callable[[str], str | None],
        date_of: Callable[[float], int],
        today: int,
    ) -> None:
        self.this_week = monday_of(today)
        self._weeks: dict[int, Counter[str]] = {}  # crowns by Monday, with all who played
        self._matches: list[tuple[set[str], set[str]]] = []
        for match in sorted(matches, key=lambda match: match.finished_at):
            players, winners = ([*filter(None, map(id_of, each))] for each in match[2:4])
            if players and not match.season_ended:
                week = self._weeks.setdefault(monday_of(date_of(match.finished_at)), Counter())
                week.update({who: int(who in winners) for who in players})
                self._matches.append(({*players}, {*winners}))

    def __bool__(self) -> bool:
        return bool(self._matches)

    @property
    def crowns(self) -> Counter[str]:
        """This week's, for everyone who has played in the season. The latest to play come first."""
        weeks = (self._weeks[monday] for monday in sorted(self._weeks, reverse=True))
        now = self._weeks.get(self.this_week, Counter())
        return Counter({who: now[who] for week in weeks for who in week})

    @property
    def cups(self) -> list[tuple[int, str]]:
        """The Monday and each champion of the weeks that are over, the latest first."""
        return [
            (monday, who)
            for monday, week in sorted(self._weeks.items(), reverse=True)
            if monday < self.this_week
            for who in leaders(week)
        ]

    def all_crowns(self, who: object) -> int:
        return sum(who in winners for _, winners in self._matches)

    def head_to_head(self, one: str, other: str) -> list[str]:
        """Which of the two won each match that both played and only one of them won."""
        pair = {one, other}
        shared = (winners & pair for players, winners in self._matches if pair <= players)
        return [who for winners in shared if len(winners) == 1 for who in winners]
