"""The record of a match: all that is saved of it. Only its referee changes it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.match.choice import Choice
from hanoi.match.players import Player, numbered
from hanoi.match.result import Result
from hanoi.match.turn import Turn
from hanoi.rules.puzzle import Puzzle

# By player id, in the order in which the turns ended.
Round = dict[int, Result]


class Terms(NamedTuple):
    """How a match is played."""

    choice: Choice = Choice()
    rounds: int | None = None
    time_limit: int | None = None  # seconds for a turn
    side_by_side: bool = False
    alone: bool = False  # a level, the daily puzzle, or a tower from a person's page
    late: bool = False  # a daily puzzle that was begun after its day

    def seat(self, player: Player, turn_id: str, puzzle: Puzzle) -> "Seat":
        return Seat(
            player, Turn(turn_id, puzzle, learner=player.learner, time_limit=self.time_limit)
        )


class Seat:
    """A player at a board."""

    def __init__(self, player: Player, turn: Turn) -> None:
        self.player, self.turn = player, turn


class Match:
    def __init__(self, players: Sequence[Player], terms: Terms) -> None:
        self.players = numbered(players)
        self.terms = terms
        self.rounds: list[Round] = [{}]
        self.seats: list[Seat] = []  # the turns that are being played, or were the last ones played
        self.skipped: set[int] = set()  # the ids of those who sit this round out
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
        """Who has yet to sit down in this round. Each round starts one player further on."""
        done = {*self.results, *self.skipped, *(seat.player.id for seat in self.seats)}
        present = self.present
        first = (len(self.rounds) - 1) % max(len(present), 1)
        return [player for player in present[first:] + present[:first] if player.id not in done]

    @property
    def missed(self) -> list[Player]:
        """Who is here, but was skipped in this round or came after it."""
        return [player for player in self.present if player.id in self.skipped]

    @property
    def round_complete(self) -> bool:
        return not (self.playing or self.waiting)

    @property
    def discs(self) -> int:
        """The size that most players have."""
        return Counter(player.discs for player in self.players).most_common(1)[0][0]

    @property
    def choice(self) -> Choice:
        """This round's, which in a mix is not the match's."""
        return self.dealt_to(self.players[0])[0]

    def dealt_to(self, player: Player) -> tuple[Choice, int]:
        return self.terms.choice.in_round(len(self.rounds), player.discs)

    def finish(self) -> None:
        """A turn with moves ends as if its time were up."""
        self.finished = True
        for seat in self.under_way:
            seat.turn.stop()
