"""Rounds of turns between players who may come and go."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.match import placing
from hanoi.match.choice import DAILY, JOURNEY, SHUFFLE, Choice
from hanoi.match.deals import Dice
from hanoi.match.placing import Outcome
from hanoi.match.players import Player, numbered
from hanoi.match.podium import Rank, final_ranks
from hanoi.match.result import Result, Table, table_of
from hanoi.match.turn import Turn
from hanoi.rules.puzzle import Puzzle


class Terms(NamedTuple):
    """How a match is played."""

    choice: Choice = Choice()
    rounds: int | None = None
    time_limit: int | None = None  # seconds for a turn
    side_by_side: bool = False


class Seat:
    """A player at a board. It is `closed` once its turn has an outcome."""

    def __init__(self, player: Player, turn: Turn, *, closed: bool = False) -> None:
        self.player, self.turn, self.closed = player, turn, closed


class Match:
    """`seats` holds the one or two turns that are being played, or were the last ones played."""

    def __init__(self, players: Sequence[Player], terms: Terms, turn_id: str) -> None:
        self.players = numbered(players)
        self.terms = terms
        self.rounds: list[list[Outcome]] = [[]]
        self.skipped: set[int] = set()  # the ids of those who sit this round out
        self.finished = False  # early, at the players' wish
        self.seats: list[Seat] = []
        self.next_turn(turn_id)

    @property
    def turn(self) -> Turn:
        return self.seats[0].turn

    @property
    def player(self) -> Player:
        return self.seats[0].player

    @property
    def outcomes(self) -> list[Outcome]:
        return self.rounds[-1]

    @property
    def present(self) -> list[Player]:
        return [player for player in self.players if not player.absent]

    @property
    def waiting(self) -> list[Player]:
        """Who has yet to sit down in this round. Each round starts one player further on."""
        done = (
            {o.player.id for o in self.outcomes} | {s.player.id for s in self.seats} | self.skipped
        )
        present = self.present
        first = (len(self.rounds) - 1) % max(len(present), 1)
        return [player for player in present[first:] + present[:first] if player.id not in done]

    @property
    def next_players(self) -> list[Player]:
        return self.waiting[: 1 + self.terms.side_by_side]

    @property
    def missed(self) -> list[Player]:
        """Who is here, but was skipped in this round or came after it."""
        return [player for player in self.present if player.id in self.skipped]

    @property
    def unplayed(self) -> list[Player]:
        """Who is here, but has neither an outcome nor a move in this round."""
        played = {outcome.player.id for outcome in self.outcomes}
        played |= {seat.player.id for seat in self.under_way}
        return [player for player in self.present if player.id not in played]

    @property
    def under_way(self) -> list[Seat]:
        """The turns that have moves, and have not ended."""
        return [seat for seat in self.seats if seat.turn.moves and not seat.turn.over]

    @property
    def turn_number(self) -> tuple[int, int]:
        """Of the last player to sit down in this round, and of all who take part in it."""
        so_far = len(self.outcomes) + len(self.missed) + sum(not s.closed for s in self.seats)
        return so_far, so_far + len(self.waiting)

    @property
    def closed(self) -> bool:
        return all(seat.closed for seat in self.seats)

    @property
    def between_turns(self) -> bool:
        # Side by side the countdown starts the clocks; alone, only the player does.
        lifted = len(self.seats) == 1 and self.turn.seconds > 0
        return self.closed or not (lifted or any(s.closed or s.turn.touched for s in self.seats))

    @property
    def round_complete(self) -> bool:
        return self.closed and not self.waiting

    @property
    def begun(self) -> bool:
        return any(self.rounds) or not self.between_turns

    @property
    def over(self) -> bool:
        return self.finished or (self.round_complete and len(self.rounds) == self.terms.rounds)

    @property
    def can_add_disc(self) -> bool:
        return all(player.discs < self.terms.choice.sizes[-1] for player in self.players)

    @property
    def discs(self) -> int:
        """The size that most players have."""
        return Counter(player.discs for player in self.players).most_common(1)[0][0]

    @property
    def time_counts(self) -> bool:
        """Whether everyone's puzzle in this round has the same minimum."""
        return len({self._dealt(player)[1] for player in self.present}) == 1

    @property
    def kind(self) -> str:
        """Of this round's puzzle."""
        return self._dealt(self.players[0])[0].kind

    @property
    def mode(self) -> str | None:
        """What a result must add to its puzzle to say how it was played."""
        return self.kind if self.kind in (SHUFFLE, DAILY, JOURNEY) else None

    def table(self, seat: Seat) -> Table:
        return table_of(seat.turn.puzzle, self.mode)

    def outcome(self, seat: Seat) -> Outcome:
        turn = seat.turn
        played = turn.ending, turn.moves, turn.seconds
        return Outcome(seat.player, turn.puzzle, *played, turn.id, turn.replay, turn.move_seconds)

    def result(self, seat: Seat, now: float) -> Result:
        turn, player = seat.turn, seat.player
        played = turn.moves, turn.seconds, now, turn.replay, turn.ending
        about = self.mode, len(self.rounds), turn.move_seconds, player.twin, player.pupil_id
        return Result(turn.id, player.name, turn.puzzle, *played, *about)

    def close_turn(self, seat: Seat | None = None) -> None:
        seat = seat or self.seats[0]
        self.outcomes.append(self.outcome(seat))
        seat.closed = True

    def next_turn(self, turn_id: str) -> None:
        """Seats whoever comes next, if anyone. The id, which is random, also decides a deal."""
        self.seats = [seat for seat in self.seats if seat.closed]
        if not (players := self.next_players):
            return
        self.seats = []
        used = [outcome.puzzle for outcomes in self.rounds for outcome in outcomes]
        for index, player in enumerate(players):
            own_id, (choice, discs) = turn_id + "b" * index, self._dealt(player)
            used.append(choice.deal(discs, Dice.from_text(own_id), used))
            self.seats.append(Seat(player, self.new_turn(own_id, player, used[-1])))

    def new_turn(self, turn_id: str, player: Player, puzzle: Puzzle) -> Turn:
        return Turn(turn_id, puzzle, learner=player.learner, time_limit=self.terms.time_limit)

    def next_round(self, turn_id: str, extra_discs: int = 0, choice: Choice | None = None) -> None:
        self.terms = self.terms._replace(choice=choice or self.terms.choice)
        self.players = [
            p._replace(discs=Choice().fitted(p.discs + extra_discs)) for p in self.players
        ]
        # Only the round being played needs the moves, for the rival on the track.
        self.rounds[-1] = [o._replace(replay=None, move_seconds=None) for o in self.outcomes]
        if self.outcomes:  # a round that everyone sat out is simply played again
            self.rounds.append([])
        self.skipped, self.seats = set(), []
        self.next_turn(turn_id)

    def finish(self) -> None:
        """Early. A turn with moves is then over, and waits to be recorded like any other."""
        self.finished = True
        for seat in self.under_way:
            seat.turn.stop()

    def skip(self, player: Player, turn_id: str) -> None:
        """For this round. It is no turn, so nothing is stored."""
        self.skipped.add(player.id)
        if not self.closed:
            self.next_turn(turn_id)

    def play_missed(self, turn_id: str) -> None:
        self.skipped = set()
        self.next_turn(turn_id)

    def set_players(self, players: Sequence[Player], turn_id: str) -> None:
        """Scores stay. Whoever comes once the round is complete starts in the next."""
        complete, before = self.round_complete, {player.id for player in self.present}
        self.players = numbered(players)
        arrived = {player.id for player in self.present} - before
        arrived -= {outcome.player.id for outcome in self.outcomes}
        self.skipped = self.skipped | arrived if complete else self.skipped - arrived
        by_id = {player.id: player for player in self.players}

        def renamed(old: Player) -> Player:
            new = by_id.get(old.id, old)
            return old._replace(name=new.name, twin=new.twin)

        self.rounds = [[o._replace(player=renamed(o.player)) for o in done] for done in self.rounds]
        for seat in self.seats:
            seat.player = renamed(seat.player)
        if not self.seats or (self.between_turns and not self.closed):
            self.next_turn(turn_id)

    def unused_id(self) -> int:
        """Not even of someone who has left, whose scores would pass to the newcomer."""
        played = (outcome.player for outcomes in self.rounds for outcome in outcomes)
        return 1 + max([*self.skipped, *(player.id for player in (*self.players, *played))])

    def counted_rounds(self) -> list[list[Outcome]]:
        """Half a round would favour those who played first, so it counts only if it is all."""
        cut_short = any(seat.turn.stopped for seat in self.seats)
        whole = self.rounds if self.round_complete and not cut_short else self.rounds[:-1]
        return [done for done in (whole or (self.rounds if self.finished else [])) if done]

    def rounds_won(self) -> Counter[int]:
        """By player id."""
        return Counter(p.id for done in self.counted_rounds() for p in placing.winners(done))

    def final_ranks(self) -> list[Rank]:
        """Without those who were absent throughout."""
        played = {outcome.player.id for outcomes in self.rounds for outcome in outcomes}
        players = [player for player in self.players if not player.absent or player.id in played]
        return final_ranks(players, self.counted_rounds(), self.rounds_won())

    def _dealt(self, player: Player) -> tuple[Choice, int]:
        return self.terms.choice.in_round(len(self.rounds), player.discs)
