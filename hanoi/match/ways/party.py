"""Party: five short rounds at own size, no two alike in a row. Each is played in another way."""

from collections import Counter
from collections.abc import Callable

from hanoi.match.choice import Choice
from hanoi.match.deals import Dice, to_gather
from hanoi.match.match import Act, Match, Way
from hanoi.match.placing import winners
from hanoi.match.players import Age, Player
from hanoi.match.result import Mode
from hanoi.match.ways.bid import Bid
from hanoi.match.ways.relay import Relay
from hanoi.match.ways.side_by_side import SideBySide
from hanoi.match.ways.turns import Policy
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.variants import CIRCLE, CLASSIC, FOUR_PEGS, LINE

ROUNDS = 5
_TEAM_DISCS = 4


class _OneCall(Bid):
    first_moves = 7  # since there is no second round to grow in


class _Finale(Policy):
    """Each gathers their own tower."""

    way = Way.FINALE
    golden = True

    def waiting(self, match: Match) -> list[Player]:
        """The leader goes last."""
        won = Counter(who for done in match.rounds[:-1] for who in winners(done))
        return sorted(super().waiting(match), key=lambda player: won[player.id])

    def deal_at(self, match: Match, reach: int, dice: Dice) -> Puzzle:
        return to_gather(reach, dice)


_ACTS = {one.way: one for one in (Policy(), SideBySide(), _OneCall(), Relay(), _Finale())}


class Party(Policy):
    way = Way.PARTY
    own_puzzles = True

    def in_force(self, match: Match) -> Policy:
        return _ACTS[match.programme[len(match.rounds) - 1].way] if match.programme else self

    def fits(self, match: Match) -> bool:
        known = all(act.way in _ACTS for act in match.programme)
        return known and len(match.programme) >= len(match.rounds)

    def programme(self, match: Match) -> list[Act]:
        """Those to come suit whoever is playing now."""
        begun = len(match.rounds)
        numbers = range(begun, len(match.programme[: match.terms.rounds]))
        return match.programme[:begun] + [_suited(match, number) for number in numbers]

    def open_round(self, match: Match, new_id: Callable[[], str]) -> None:
        number, terms = len(match.rounds) - 1, match.terms
        if not match.programme:
            match.terms = terms = terms._replace(rounds=terms.rounds or ROUNDS)
        if number >= len(match.programme):
            match.programme += _drawn(Dice.from_text(new_id()))
        act = match.programme[number] = _suited(match, number)
        choice = Choice(rules=act.rules if act.way == Way.TURNS else CLASSIC)
        match.terms = terms._replace(choice=choice, discs=_TEAM_DISCS, fair=True)
        _ACTS[act.way].open_round(match, new_id)


def kind_of(act: Act) -> str:
    """What tells it from the other rounds: its way, or else its rules, or else its size."""
    if act.way != Way.TURNS:
        return act.way
    return Mode.OWN if act.rules == CLASSIC else act.rules.name


def _drawn(dice: Dice) -> list[Act]:
    """Each of the middle three has rules of its own, in case it must be played in turns."""
    ways, rules = [Way.SIDE_BY_SIDE, Way.BID, Way.RELAY], [FOUR_PEGS, CIRCLE, LINE]
    order = ways[::-1] if dice.below(2) else ways
    middle = (Act(way, rules.pop(dice.below(len(rules)))) for way in order)
    return [Act(Way.TURNS), *middle, Act(Way.FINALE)]


def _suited(match: Match, number: int) -> Act:
    act, ages = match.programme[number], [player.age for player in match.present]
    if act.way == Way.FINALE or number + 1 == match.terms.rounds:
        return Act(Way.TURNS if number + 2 == match.terms.rounds else Way.FINALE)
    unfit = len(ages) < 2 or (act.way == Way.BID and Age.LITTLE in ages)
    return act._replace(way=Way.TURNS) if unfit else act
