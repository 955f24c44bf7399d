"""Whether spare moves even a match up: three unequal players, through the real referee."""

import random
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache

from benchmarks.measure import Figure
from hanoi.match.match import Match, Terms
from hanoi.match.players import Player, Who
from hanoi.match.podium import final_ranks
from hanoi.match.referee import Phase, Referee
from hanoi.match.result import Result
from hanoi.match.ways import new_match
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import Move, Towers
from hanoi.solver.guide import guide_for

# How often each picks at random a legal move that gets no nearer.
_SLIPS = (0.02, 0.10, 0.25)
_MATCHES, _ROUNDS = 600, 3
_WARM_UP = 7  # matches, which give everyone the 20 finishes that count
_SHARES = {3: (0.15, 0.55), 4: (0.25, 0.42), 5: (0.15, 0.55)}  # by discs


class _Notebook:
    """A keeper that holds the results in memory."""

    storing: Collection[str] = ()

    def __init__(self) -> None:
        self._turns: defaultdict[Who, list[Result]] = defaultdict(list)

    def store(self, result: Result) -> Result:
        self._turns[result.who].append(result)
        return result

    def turns_of(self, who: Who) -> Sequence[Result]:
        return self._turns[who]

    def save(self, match: Match) -> None:
        return

    def discard(self) -> None:
        return

    def new_id(self) -> str:
        return "turn"

    def now(self) -> float:
        return 0


def figures(folder: str) -> Iterator[Figure]:
    for discs, (least, most) in _SHARES.items():
        for slips, won in zip(_SLIPS, wins(discs, _MATCHES, fair=True), strict=True):
            what = f"{discs} discs, evened up: wins of who slips on {slips:.0%}"
            yield Figure(what, won, _MATCHES, "matches", most, least)
    for slips, won in zip(_SLIPS, wins(4, _MATCHES, fair=False), strict=True):
        yield Figure(f"4 discs, no spare moves: who slips on {slips:.0%}", won, _MATCHES, "matches")


def wins(discs: int, matches: int, *, fair: bool) -> list[float]:
    """Those who share first place share the win."""
    chance, notebook, won = random.Random(discs), _Notebook(), [0.0] * len(_SLIPS)
    players = [Player(number, str(slips), discs) for number, slips in enumerate(_SLIPS)]
    for number in range(-_WARM_UP, matches):
        referee = Referee(new_match(players, Terms(rounds=_ROUNDS, fair=fair)), notebook)
        while not referee.over:
            _step(referee, chance)
        first = [rank.tally.player.id for rank in final_ranks(referee.match) if rank.place == 1]
        for player in first * (number >= 0):
            won[player] += 1 / len(first)
    return won


def _step(referee: Referee, chance: random.Random) -> None:
    if referee.phase == Phase.TURN_OVER:
        referee.go_on()
    elif referee.phase == Phase.STANDINGS:
        referee.next_round()
    else:
        (seat,) = referee.match.seats
        nearer, others = _moves(seat.turn.puzzle, seat.turn.towers)
        move = chance.choice(others if chance.random() < _SLIPS[seat.player.id] else nearer)
        referee.touch(seat, move.source)
        referee.touch(seat, move.target)


@cache
def _moves(puzzle: Puzzle, towers: Towers) -> tuple[list[Move], list[Move]]:
    distance, legal = guide_for(puzzle).distance, puzzle.legal_moves(towers)
    nearer = [move for move in legal if distance(towers.after(*move[1:])) < distance(towers)]
    return nearer, [move for move in legal if move not in nearer]
