"""The record of a match: all that is saved of it. Only its referee changes it."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from hanoi.match.bid import Bidding
from hanoi.match.choice import Choice
from hanoi.match.players import Player, numbered
from hanoi.match.result import Result
from hanoi.match.turn import Turn
from hanoi.rules.puzzle import Puzzle

# By player id, in the order in which the turns ended.
Round = dict[int, Result]


LAMPS = 3


class Way(StrEnum):
    """In turns may also be side by side."""

    TURNS = auto()
    BID = auto()
    RELAY = auto()


class Terms(NamedTuple):
    """How a match is played."""

    choice: Choice = Choice()
    rounds: int | None = None
    time_limit: int | None = None  # seconds for a turn
    side_by_side: bool = False
    alone: bool = False  # a level, the daily puzzle, or a tower from a person's page
    late: bool = False  # a daily puzzle that was begun after its day
    way: Way = Way.TURNS
    fair: bool = False
    lamps: int | None = LAMPS  # a learner's free hints in a turn; None is no limit

    @property
    def has_spare(self) -> bool:
        """A team has nobody to be even with."""
        return self.fair and self.way != Way.RELAY

    def seat(self, player: Player, turn_id: str, puzzle: Puzzle) -> "Seat":
        lamps, limit = None if self.alone else self.lamps, self.time_limit
        turn = Turn(turn_id, puzzle, learner=player.learner, lamps=lamps, time_limit=limit)
        return Seat(player, turn)


class Seat:
    """A player at a board."""

    def __init__(self, player: Player, turn: Turn) -> None:
        self.player, self.turn = player, turn
        self.spare: int | None = None  # in a fair match, once the player's history is known


class Match:
    def __init__(self, players: Sequence[Player], terms: Terms) -> None:
        self.players = numbered(players)
        self.terms = terms
        self.rounds: list[Round] = [{}]
        self.seats: list[Seat] = []  # the turns that are being played, or were the last ones played
        self.skipped: set[int] = set()  # the ids of those who sit this round out
        self.sides: dict[int, int] = {}  # by id, where each first sat side by side
        self.bidding: Bidding | None = None  # this round's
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
        if self.terms.way == Way.RELAY:  # where one seat is the whole team's
            return [] if self.seats or self.results else self.order[:1]
        done = {*self.results, *self.skipped, *(seat.player.id for seat in self.seats)}
        order = self.order
        if self.bidding:
            callers = [] if self.won else self.bidding.order
            order = [player for caller in callers for player in order if player.id == caller]
        return [player for player in order if player.id not in done]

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
    def missed(self) -> list[Player]:
        """Who is here, but was skipped in this round or came after it."""
        skipped = self.skipped if self.terms.way == Way.TURNS else ()
        return [player for player in self.present if player.id in skipped]

    @property
    def round_complete(self) -> bool:
        return not (self.calling or self.playing or self.waiting)

    @property
    def discs(self) -> int:
        """The size that most players have."""
        return Counter(player.discs for player in self.present).most_common(1)[0][0]

    @property
    def choice(self) -> Choice:
        """This round's, which in a mix is not the match's."""
        return self.dealt_to(self.players[0])[0]

    def dealt_to(self, player: Player) -> tuple[Choice, int]:
        discs = self.discs if self.terms.way == Way.RELAY else player.discs
        return self.terms.choice.in_round(len(self.rounds), discs)

    def in_their_places(self, pair: list[Player]) -> list[Player]:
        """Left, then right: as many as can be on the side where they first sat."""

        def moved(order: list[Player]) -> int:
            return sum(self.sides.get(player.id, side) != side for side, player in enumerate(order))

        pair = min(pair, pair[::-1], key=moved)
        self.sides = {player.id: side for side, player in enumerate(pair)} | self.sides
        return pair

    def finish(self) -> None:
        """A turn with moves ends as if its time were up."""
        self.finished = True
        for seat in self.under_way:
            seat.turn.stop()
