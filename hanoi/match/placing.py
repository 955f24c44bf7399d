"""How finished turns compare in a round, and players in a match."""

from collections.abc import Sequence
from typing import NamedTuple

from hanoi.match.endings import ENDINGS, GAVE_UP
from hanoi.match.players import Player
from hanoi.rules.puzzle import Puzzle
from hanoi.solver.guide import minimum_of


class Outcome(NamedTuple):
    player: Player
    puzzle: Puzzle
    ending: str
    moves: int
    seconds: float

    @property
    def share(self) -> float:
        """Moves as a share of the minimum, which compares across disc counts."""
        return self.moves / minimum_of(self.puzzle)

    @property
    def merit(self) -> tuple[int, float, float]:
        """Lower is better. Giving up early earns nothing, so those turns are level."""
        if self.ending == GAVE_UP:
            return ENDINGS.index(GAVE_UP), 0.0, 0.0
        pace = self.seconds / minimum_of(self.puzzle)
        return ENDINGS.index(self.ending), self.share, pace


def minimums_differ(outcomes: Sequence[Outcome]) -> bool:
    return len({minimum_of(outcome.puzzle) for outcome in outcomes}) > 1


def placed(outcomes: Sequence[Outcome]) -> list[tuple[int, Outcome]]:
    """A round from first to last. Level turns share a place."""
    ordered = sorted(outcomes, key=lambda outcome: outcome.merit)
    merits = [outcome.merit for outcome in ordered]
    return [(merits.index(outcome.merit) + 1, outcome) for outcome in ordered]


def winners(outcomes: Sequence[Outcome]) -> list[Player]:
    return [o.player for place, o in placed(outcomes) if place == 1 and o.ending != GAVE_UP]


def overall_merit(player: Player, rounds: Sequence[Sequence[Outcome]]) -> tuple[float, ...]:
    """Breaks a tie in rounds won: the merits of all the player's turns, added up."""
    merits = [o.merit for outcomes in rounds for o in outcomes if o.player.id == player.id]
    return tuple(float(sum(column)) for column in zip(*merits, strict=True))
