"""Call it: all study one scramble, and whoever calls the fewest moves must then do it in those."""

from collections.abc import Callable

from hanoi.match.bidding import Bidding
from hanoi.match.choice import Choice
from hanoi.match.deals import Dice, of_length
from hanoi.match.match import Match, Seat, Way
from hanoi.match.players import Player
from hanoi.match.ranking import Ranking
from hanoi.match.result import Mode
from hanoi.match.ways.turns import Policy
from hanoi.rules.puzzle import Puzzle
from hanoi.solver.guide import minimum_of

_LONGEST, _STEP = 12, 2


class Bid(Policy):
    way, mode = Way.BID, Mode.BID
    sells_hints = own_turns = False
    own_puzzles = True
    wording = "_alone"
    first_moves = 4

    def open_round(self, match: Match, new_id: Callable[[], str]) -> None:
        """A puzzle that was chosen is called once, and the rest are dealt under its rules."""
        choice, moves, dice = match.terms.choice, self.first_moves, Dice.from_text(new_id())
        if match.bidding:
            won = any(result.finished for result in match.rounds[-2].values())
            moves = max(moves, min(minimum_of(match.bidding.puzzle) + _STEP * won, _LONGEST))
        match.bidding = Bidding(choice.puzzle or of_length(choice.rules, moves, dice))
        match.terms = match.terms._replace(choice=Choice(rules=match.bidding.puzzle.rules))

    def waiting(self, match: Match) -> list[Player]:
        """The callers, until one of them does it."""
        left = {player.id: player for player in super().waiting(match)}
        callers = match.bidding.order if match.bidding and not match.won else []
        return [left[caller] for caller in callers if caller in left]

    def deal(self, match: Match, dice: Dice, used: list[Puzzle]) -> Puzzle:
        assert match.bidding
        return match.bidding.puzzle

    def move_limit(self, match: Match, seat: Seat) -> int:
        assert match.bidding
        return match.bidding.calls[seat.player.id]

    def rival(self, match: Match, ranking: Ranking | None) -> None:
        """The call is what there is to beat."""
