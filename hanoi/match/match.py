"""The record of a match: all that is saved of it. Only its referee changes it."""

from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple, Protocol

from hanoi.match.bidding import Bidding
from hanoi.match.choice import Choice
from hanoi.match.players import Player
from hanoi.match.result import Mode, Result
from hanoi.match.turn import Turn
from hanoi.rules.variants import CLASSIC, Rules

# By player id, in the order in which the turns ended.
Round = dict[int, Result]


class Way(StrEnum):
    """Each has its rules in `ways`."""

    TURNS = auto()
    SIDE_BY_SIDE = auto()
    BID = auto()
    RELAY = auto()
    ALONE = auto()
    PARTY = auto()
    FINALE = auto()


class Terms(NamedTuple):
    """How a match is played."""

    choice: Choice = Choice()
    discs: int = 4
    rounds: int | None = None
    time_limit: int | None = None  # seconds for a turn
    late: bool = False  # a daily puzzle that cannot rank: it is an earlier day's, or a little one's
    way: Way = Way.TURNS
    fair: bool = False  # each is dealt their own size, wherever the way and the choice allow


class Act(NamedTuple):
    """A round of a party."""

    way: Way
    rules: Rules = CLASSIC  # if it is played in turns


class Seat:
    """A player at a board."""

    def __init__(self, player: Player, turn: Turn, mode: Mode | None) -> None:
        self.player, self.turn, self.mode = player, turn, mode


class Rota(Protocol):
    """What the record needs of the way to play."""

    def waiting(self, match: "Match") -> list[Player]: ...


class Match:
    def __init__(
        self, players: Sequence[Player], terms: Terms, rota: Callable[["Match"], Rota]
    ) -> None:
        """`ways.new_match` makes one."""
        self.players = list(players)
        self.terms, self._rota = terms, rota
        self.rounds: list[Round] = [{}]
        self.seats: list[Seat] = []  # the turns that are being played, or were the last ones played
        self.skipped: set[int] = set()  # the ids of those who sit this round out
        self.sides: dict[int, int] = {}  # by id, where each first sat side by side
        self.bidding: Bidding | None = None  # this round's
        self.callers: set[int] = set()  # the ids of those who have called in any round
        self.programme: list[Act] = []  # a party's, from its first round
        self.finished = False  # the players have gone on to the podium

    @property
    def results(self) -> Round:
        """Of this round."""
        return self.rounds[-1]

    @property
    def present(self) -> list[Player]:
        return [player for player in self.players if not player.absent]

    @property
    def playing(self) -> list[Seat]:
        """The seats that have no result yet."""
        return [seat for seat in self.seats if seat.player.id not in self.results]

    @property
    def under_way(self) -> list[Seat]:
        """The turns that have moves, and have not ended."""
        return [seat for seat in self.seats if seat.turn.moves and not seat.turn.over]

    @property
    def waiting(self) -> list[Player]:
        """Who has yet to sit down in this round."""
        return self._rota(self).waiting(self)

    @property
    def order(self) -> list[Player]:
        """Each round starts one player further on."""
        present = self.present
        first = (len(self.rounds) - 1) % max(len(present), 1)
        return present[first:] + present[:first]

    @property
    def calling(self) -> bool:
        return self.bidding is not None and not self.bidding.closed

    @property
    def won(self) -> bool:
        """Whether anyone has finished in this round."""
        return any(result.finished for result in self.results.values())

    @property
    def round_complete(self) -> bool:
        return not (self.calling or self.playing or self.waiting)

    def finish(self) -> None:
        """A turn with moves ends as if its time were up."""
        self.finished = True
        for seat in self.under_way:
            seat.turn.stop()
