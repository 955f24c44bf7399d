"""Whether own size evens a match up: three unequal players, through the real referee."""

import random
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from benchmarks.measure import Figure
from hanoi.match.match import Match, Terms, Way
from hanoi.match.players import Age, Player, Who
from hanoi.match.podium import champions, final_ranks
from hanoi.match.referee import Phase, Referee
from hanoi.match.result import Result
from hanoi.match.turn import Hint
from hanoi.match.ways import new_match
from hanoi.solver.guide import guide_for

# How often each picks at random a legal move that gets no nearer.
SLIPS = {Age.ADULT: 0.02, Age.CHILD: 0.10, Age.LITTLE: 0.25}
_FAMILIES, _ROUNDS, _PARTIES = 1000, 3, 100
_SHARES = {1: (0.10, 1.0), 5: (0.20, 0.45)}  # of each player, by the number of the match
_SECONDS_A_MOVE, _SECONDS_A_SCREEN = 3, 8  # guesses, for the length of a party


class Family:
    """A keeper that holds their results in memory, and plays for them."""

    storing: Collection[str] = ()

    def __init__(self, seed: int, ages: Sequence[Age] = tuple(SLIPS)) -> None:
        self._chance, self._turns = random.Random(seed), defaultdict[Who, list[Result]](list)
        self._players = [Player(number, str(number), age=age) for number, age in enumerate(ages)]
        self.seconds = 0.0

    def store(self, result: Result) -> Result:
        self._turns[result.who].append(result)
        return result

    def turns_of(self, who: Who) -> Sequence[Result]:
        return self._turns[who]

    def age_of(self, who: Who) -> None:
        return

    def crown(self, match: Match) -> None:
        return

    def save(self, match: Match) -> None:
        return

    def discard(self) -> None:
        return

    def new_id(self) -> str:
        return self._chance.randbytes(8).hex()

    def now(self) -> float:
        return 0

    def play(self, terms: Terms) -> list[Player]:
        """Returns the winners."""
        referee = Referee(new_match(self._players, terms), self)
        while not referee.over:
            if referee.phase == Phase.PLAYING:
                self.seconds += _SECONDS_A_MOVE
                self._move(referee)
                continue
            self.seconds += _SECONDS_A_SCREEN
            for seat in referee.unready:
                referee.ready(seat)
            referee.tick(3)
            referee.next_round() if referee.phase == Phase.STANDINGS else referee.go_on()
        return champions(final_ranks(referee.match))

    def _move(self, referee: Referee) -> None:
        """At each board. Whoever is shown the right move makes it."""
        for seat in referee.match.playing:
            towers, distance = seat.turn.towers, guide_for(seat.turn.puzzle).distance
            legal = seat.turn.puzzle.legal_moves(towers)
            nearer = [one for one in legal if distance(towers.after(*one[1:])) < distance(towers)]
            slips = self._chance.random() < SLIPS[referee.policy.mover(referee.match, seat).age]
            others = [one for one in legal if slips and one not in nearer]
            move = self._chance.choice(
                nearer if seat.turn.hint_stage == Hint.MOVE else others or nearer
            )
            referee.touch(seat, move.source)
            referee.touch(seat, move.target)


def figures(folder: str) -> Iterator[Figure]:
    own = wins(_FAMILIES, max(_SHARES), fair=True)
    for number, (least, most) in _SHARES.items():
        for age in SLIPS:
            what = f"Own size, match {number}: wins of the {age}"
            yield Figure(what, own[number - 1][age], _FAMILIES, "matches", most, least)
    for age, won in wins(_FAMILIES, 1, fair=False)[0].items():
        yield Figure(f"The same 4 discs: wins of the {age}", won, _FAMILIES, "matches")
    families = [Family(seed, (Age.ADULT, *SLIPS)) for seed in range(_PARTIES)]
    for family in families:
        family.play(Terms(way=Way.PARTY))
    minutes = sum(family.seconds for family in families) / _PARTIES / 60
    yield Figure(f"A first party of four, at {_SECONDS_A_MOVE} s a move", minutes, 15, "min")


def wins(families: int, matches: int, *, fair: bool) -> list[dict[Age, float]]:
    """In each family's first match, its second, and so on. Level winners share the win."""
    won = [dict.fromkeys(SLIPS, 0.0) for _ in range(matches)]
    for family in map(Family, range(families)):
        for shares in won:
            for player in (first := family.play(Terms(rounds=_ROUNDS, fair=fair))):
                shares[player.age] += 1 / len(first)
    return won
