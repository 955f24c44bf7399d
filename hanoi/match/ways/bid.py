"""Call it: all study one scramble, and whoever calls the fewest moves must then do it in those."""

from collections.abc import Callable
from itertools import count

from hanoi.match.bidding import Bidding
from hanoi.match.choice import Choice
from hanoi.match.deals import Dice, scramble
from hanoi.match.match import Match, Seat, Way
from hanoi.match.players import Player
from hanoi.match.ranking import Ranking
from hanoi.match.result import Mode
from hanoi.match.ways.turns import Policy
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.variants import Rules
from hanoi.solver.guide import minimum_of, new_guide

SHORTEST, _LONGEST, _STEP = 4, 12, 2
_FEWEST_DISCS, _TRIES_A_SIZE = 3, 12


class Bid(Policy):
    way, mode = Way.BID, Mode.BID
    sells_hints = own_turns = False
    own_puzzles = True
    wording = "_alone"

    def open_round(self, match: Match, new_id: Callable[[], str]) -> None:
        """A puzzle that was chosen is called once, and the rest are dealt under its rules."""
        choice, moves, dice = match.terms.choice, SHORTEST, Dice.from_text(new_id())
        if match.bidding:
            won = any(result.finished for result in match.rounds[-2].values())
            moves = max(SHORTEST, min(minimum_of(match.bidding.puzzle) + _STEP * won, _LONGEST))
        match.bidding = Bidding(choice.puzzle or puzzle_to_call(choice.rules, moves, dice))
        match.terms = match.terms._replace(choice=Choice(rules=match.bidding.puzzle.rules))

    def waiting(self, match: Match) -> list[Player]:
        """The callers, until one of them does it."""
        left = {player.id: player for player in super().waiting(match)}
        callers = match.bidding.order if match.bidding and not match.won else []
        return [left[caller] for caller in callers if caller in left]

    def first_minimum(self, choice: Choice, discs: int) -> int:
        return SHORTEST

    def deal(self, match: Match, player: Player, dice: Dice, used: list[Puzzle]) -> Puzzle:
        assert match.bidding
        return match.bidding.puzzle

    def move_limit(self, match: Match, seat: Seat) -> int:
        assert match.bidding
        return match.bidding.calls[seat.player.id] + (seat.spare or 0)

    def rival(self, match: Match, ranking: Ranking | None) -> None:
        """The call is what there is to beat."""


def puzzle_to_call(rules: Rules, moves: int, dice: Dice) -> Puzzle:
    """The first part of a longer scramble's shortest way, on the fewest discs that give one."""
    sizes = (_FEWEST_DISCS + tries // _TRIES_A_SIZE for tries in count())
    guides = (new_guide(scramble(rules, discs, dice)) for discs in sizes)
    guide = next(guide for guide in guides if guide.minimum >= moves)
    return guide.puzzle._replace(goal=guide.track().towers_at(moves))
