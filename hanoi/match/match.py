"""Rounds of turns between the same players."""

from collections import Counter
from collections.abc import Sequence

from hanoi.match import placing
from hanoi.match.choice import DAILY, JOURNEY, SHUFFLE, Choice
from hanoi.match.dice import Dice
from hanoi.match.placing import Outcome
from hanoi.match.players import Player, numbered
from hanoi.match.result import Result, Table, table_of
from hanoi.match.tally import Rank, final_ranks
from hanoi.match.turn import Turn

_CLASSIC = Choice()


class Match:
    """`turn` is being played, or was the last one played; it is `closed` once it has an outcome."""

    def __init__(
        self,
        players: Sequence[Player],
        round_limit: int | None,
        turn_id: str,
        choice: Choice = _CLASSIC,
    ) -> None:
        self.players = numbered(players)
        self.round_limit = round_limit
        self.rounds: list[list[Outcome]] = [[]]
        self.choice = choice
        self.next_turn(turn_id)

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
        return all(player.discs < self.choice.sizes[-1] for player in self.players)

    @property
    def discs(self) -> int:
        """The size that most players have."""
        return Counter(player.discs for player in self.players).most_common(1)[0][0]

    @property
    def time_counts(self) -> bool:
        """Whether everyone's puzzle in this round has the same minimum."""
        return len({self.choice.in_round(len(self.rounds), p.discs)[1] for p in self.players}) == 1

    @property
    def kind(self) -> str:
        """Of this round's puzzle."""
        return self.choice.in_round(len(self.rounds), self.player.discs)[0].kind

    @property
    def mode(self) -> str | None:
        """What a result must add to its puzzle to say how it was played."""
        return self.kind if self.kind in (SHUFFLE, DAILY, JOURNEY) else None

    @property
    def table(self) -> Table:
        return table_of(self.turn.puzzle, self.mode)

    def close_turn(self) -> None:
        turn = self.turn
        self.outcomes.append(
            Outcome(self.player, turn.puzzle, turn.ending, turn.moves, turn.seconds)
        )
        self.closed = True

    def result(self, now: float) -> Result:
        """Of the turn that has just ended."""
        turn, name = self.turn, self.player.name
        played = turn.moves, turn.seconds, now, turn.replay, turn.ending
        return Result(
            turn.id, name, turn.puzzle, *played, self.mode, len(self.rounds), turn.move_seconds
        )

    def next_turn(self, turn_id: str) -> None:
        """The id, which is random, also decides a deal."""
        self.closed = False
        choice, discs = self.choice.in_round(len(self.rounds), self.player.discs)
        used = [outcome.puzzle for outcomes in self.rounds for outcome in outcomes]
        self.turn: Turn = Turn(turn_id, choice.deal(discs, Dice.from_text(turn_id), used))

    def next_round(self, turn_id: str, extra_discs: int = 0, choice: Choice | None = None) -> None:
        self.choice = choice or self.choice
        sized = (Choice().fitted(player.discs + extra_discs) for player in self.players)
        self.players = [p._replace(discs=n) for p, n in zip(self.players, sized, strict=True)]
        self.rounds.append([])
        self.next_turn(turn_id)

    def rounds_won(self) -> Counter[int]:
        """By player id."""
        complete = (outcomes for outcomes in self.rounds if len(outcomes) == len(self.players))
        return Counter(player.id for outcomes in complete for player in placing.winners(outcomes))

    def final_ranks(self) -> list[Rank]:
        return final_ranks(self.players, self.rounds, self.rounds_won())
