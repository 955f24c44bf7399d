"""Rounds of turns between the same players."""

from collections import Counter
from collections.abc import Sequence

from hanoi.match import placing
from hanoi.match.endings import UNAIDED
from hanoi.match.placing import Outcome
from hanoi.match.players import MAX_GAME_DISCS, Player
from hanoi.match.ranking import Result
from hanoi.match.turn import Turn
from hanoi.rules.puzzle import Puzzle
from hanoi.solver.guide import minimum_of


class Match:
    """`turn` is being played, or was the last one played; it is `closed` once it has an outcome."""

    def __init__(self, players: Sequence[Player], round_limit: int | None, turn_id: str) -> None:
        self.players = list(players)
        self.round_limit = round_limit
        self.rounds: list[list[Outcome]] = [[]]
        self.turn = Turn(turn_id, Puzzle.tower(self.players[0].discs))
        self.closed = False

    @property
    def outcomes(self) -> list[Outcome]:
        return self.rounds[-1]

    @property
    def order(self) -> list[Player]:
        """Each round starts one player further on."""
        first = (len(self.rounds) - 1) % len(self.players)
        return self.players[first:] + self.players[:first]

    @property
    def player(self) -> Player:
        return self.order[len(self.outcomes) - self.closed]

    @property
    def next_player(self) -> Player | None:
        waiting = self.order[len(self.outcomes) - self.closed + 1 :]
        return waiting[0] if waiting else None

    @property
    def begun(self) -> bool:
        return self.turn.started or bool(self.rounds[0])

    @property
    def over(self) -> bool:
        return self.closed and self.next_player is None and len(self.rounds) == self.round_limit

    @property
    def can_add_disc(self) -> bool:
        return all(player.discs < MAX_GAME_DISCS for player in self.players)

    def close_turn(self) -> None:
        turn = self.turn
        self.outcomes.append(
            Outcome(self.player, turn.puzzle, turn.ending, turn.moves, turn.seconds)
        )
        self.closed = True

    def result(self, now: float) -> Result:
        """Of the turn that has just ended."""
        turn, name = self.turn, self.player.name
        return Result(turn.id, name, turn.puzzle, turn.moves, turn.seconds, now, turn.replay)

    def next_turn(self, turn_id: str) -> None:
        self.closed = False
        self.turn = Turn(turn_id, Puzzle.tower(self.player.discs))

    def next_round(self, turn_id: str, extra_discs: int = 0) -> None:
        self.players = [p._replace(discs=p.discs + extra_discs) for p in self.players]
        self.rounds.append([])
        self.next_turn(turn_id)

    def moves_to_beat(self) -> int | None:
        """The round's best unaided finish, scaled to the current player's tower."""
        own = minimum_of(self.turn.puzzle)
        finishes = (o for o in self.outcomes if o.ending == UNAIDED)
        return min((o.moves * own // minimum_of(o.puzzle) for o in finishes), default=None)

    def rounds_won(self) -> Counter[int]:
        """By player id."""
        complete = (outcomes for outcomes in self.rounds if len(outcomes) == len(self.players))
        return Counter(player.id for outcomes in complete for player in placing.winners(outcomes))

    def final_order(self) -> list[Player]:
        won = self.rounds_won()
        return sorted(
            self.players, key=lambda p: (-won[p.id], placing.overall_merit(p, self.rounds))
        )
