"""The sets of rules, as data: the pegs, and the pairs that a disc may move between."""

from itertools import permutations
from typing import NamedTuple

from hanoi.rules.towers import ALL_PEGS, MAX_DISCS, PEGS, IllegalMoveError, Move, Refusal, Towers


class _Fields(NamedTuple):
    name: str
    pegs: tuple[str, ...]
    pairs: frozenset[tuple[str, str]]
    game_discs: int  # the most with which a turn still ends in an evening


class Rules(_Fields):
    """Raises ValueError unless every puzzle under them can be solved."""

    __slots__ = ()

    def __init__(self, *_: object, **__: object) -> None:
        every_pair = set(permutations(self.pegs, 2))
        if self.pegs not in (PEGS, ALL_PEGS) or not self.pairs <= every_pair:
            raise ValueError(f"{self.name}: the pegs are A to C or A to D, and a pair joins two")
        # If one disc can go anywhere, so can any number: the smaller ones wait on a third peg.
        ways = set(self.pairs)
        for via in self.pegs:
            ways |= {(a, b) for a, b in every_pair if {(a, via), (via, b)} <= ways}
        if missing := every_pair - ways:
            raise ValueError(f"{self.name}: no disc can get from {' to '.join(min(missing))}")
        if not 1 <= self.game_discs <= self.measured_discs:
            raise ValueError(f"{self.name}: a game has 1 to {self.measured_discs} discs")

    @property
    def measured_discs(self) -> int:
        """The most for which every position's distance is known. Four pegs take a search, and
        restricted ones a far deeper one."""
        return MAX_DISCS if self.pegs == PEGS else 10 if self.unrestricted else 8

    @property
    def has_tower_formula(self) -> bool:
        """Whether a whole tower's shortest way is known without a search."""
        return self.pegs == PEGS or self.unrestricted

    @property
    def unrestricted(self) -> bool:
        return len(self.pairs) == len(self.pegs) * (len(self.pegs) - 1)

    @property
    def reversible(self) -> bool:
        return all((target, source) in self.pairs for source, target in self.pairs)

    def after(self, towers: Towers, source: str, target: str) -> Towers:
        if (source, target) not in self.pairs and source != target:
            moving, _ = towers[source], towers[target]  # each refuses an unknown peg
            if moving:
                message = f"no disc may go from {source} to {target}"
                raise IllegalMoveError(Refusal.NOT_ALLOWED, message)
        return towers.after(source, target)

    def legal_moves(self, towers: Towers) -> list[Move]:
        return [move for move in towers.legal_moves() if move[1:] in self.pairs]

    def landings(self, towers: Towers, source: str | None) -> tuple[str, ...]:
        """Where the top disc of `source` may go."""
        return tuple(move.target for move in self.legal_moves(towers) if move.source == source)


def only(*pairs: str) -> frozenset[tuple[str, str]]:
    """The pair "AB" lets a disc go from A to B, but not back."""
    return frozenset((pair[0], pair[1]) for pair in pairs)


CLASSIC = Rules("classic", PEGS, frozenset(permutations(PEGS, 2)), 12)
FOUR_PEGS = Rules("four-pegs", ALL_PEGS, frozenset(permutations(ALL_PEGS, 2)), 10)
LINE = Rules("line", PEGS, only("AB", "BA", "BC", "CB"), 7)
CIRCLE = Rules("circle", PEGS, only("AB", "BC", "CA"), 8)
# A new set is one more value here, and its texts.
RULES = {rules.name: rules for rules in (CLASSIC, FOUR_PEGS, LINE, CIRCLE)}
