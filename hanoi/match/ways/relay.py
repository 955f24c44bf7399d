"""Together: one tower, built in goes of three moves."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from hanoi.match.choice import Choice
from hanoi.match.deals import Dice
from hanoi.match.match import Match, Round, Seat, Way
from hanoi.match.players import Player, Who
from hanoi.match.ranking import Ranking
from hanoi.match.result import Mode, Result
from hanoi.match.rival import Rival
from hanoi.match.ways.turns import Policy
from hanoi.rules.puzzle import Puzzle
from hanoi.solver.guide import minimum_of

_Builder = TypeVar("_Builder")
GO = 3  # with one move each, one of two players would never have a choice


class Relay(Policy):
    way, mode = Way.RELAY, Mode.RELAY
    own_turns = False
    team = True
    wording = "_team"

    def waiting(self, match: Match) -> list[Player]:
        return [] if match.seats or match.results else match.order[:1]

    def deal(self, match: Match, dice: Dice, used: list[Puzzle]) -> Puzzle:
        """Long enough for the last builder to move: with more discs, or else a classic tower."""
        terms, before_last = match.terms, GO * (len(match.present) - 1)
        sizes = (
            (choice, discs)
            for choice, least in ((terms.choice, terms.choice.fitted(terms.discs)), (Choice(), 1))
            for discs in range(least, choice.sizes.stop)
        )
        choice, discs = next(size for size in sizes if size[0].minimum(size[1]) > before_last)
        match.terms = terms._replace(choice=choice, discs=discs)  # from which it may grow
        return choice.deal(discs, dice, used)

    def mover(self, match: Match, seat: Seat) -> Player:
        return builder(match.order, seat.turn.moves)

    def rival(self, match: Match, ranking: Ranking | None) -> Rival | None:
        team = {player.who for player in match.present}
        best = best_of(team, match.seats[0].turn.puzzle, ranking.turns if ranking else ())
        return Rival(best, holds_record=True) if best else None

    def results(self, match: Match, seat: Seat, now: float) -> Round:
        """The tower is in each builder's history."""
        result, team = super().results(match, seat, now)[seat.player.id], seat.turn.id
        return {
            p.id: result._replace(id=f"{team}-{p.id}", who=p.who, team=team)
            for p in (seat.player, *match.order)
        }


def builder(team: Sequence[_Builder], moves: int) -> _Builder:
    """Who makes the next move, after that many."""
    return team[moves // GO % len(team)]


def best_of(team: set[Who], puzzle: Puzzle, turns: Iterable[Result]) -> Result | None:
    """The fewest moves in which just these builders have finished a puzzle like this one."""
    builds: dict[str, list[Result]] = {}
    for turn in turns:
        if turn.team and turn.clean and _kind(turn.puzzle) == _kind(puzzle):
            builds.setdefault(turn.team, []).append(turn)
    own = (build[0] for build in builds.values() if {turn.who for turn in build} == team)
    return min(own, key=lambda turn: turn.moves, default=None)


def _kind(puzzle: Puzzle) -> tuple[object, ...]:
    return puzzle.rules, puzzle.discs, minimum_of(puzzle)
