"""Alone: a level, the daily puzzle, or a tower from a person's page."""

from hanoi.match.match import Seat, Terms, Way
from hanoi.match.players import Player
from hanoi.match.ways.turns import Policy
from hanoi.rules.puzzle import Puzzle


class Alone(Policy):
    way = Way.ALONE
    solo = True
    wording = "_alone"

    def seat(self, terms: Terms, player: Player, turn_id: str, puzzle: Puzzle) -> Seat:
        """With nobody to be fair to, a learner's lamps never run out."""
        return super().seat(terms._replace(lamps=None), player, turn_id, puzzle)
