"""The sets of rules, as data: the pegs, and the pairs that a disc may move between."""

from itertools import permutations
from typing import NamedTuple

from hanoi.rules.towers import ALL_PEGS, PEGS, IllegalMoveError, Move, Towers


class Rules(NamedTuple):
    name: str
    pegs: tuple[str, ...]
    pairs: frozenset[tuple[str, str]]
    game_discs: int  # the most with which a turn still ends in an evening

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
                raise IllegalMoveError("not_allowed", f"no disc may go from {source} to {target}")
        return towers.after(source, target)

    def legal_moves(self, towers: Towers) -> list[Move]:
        return [move for move in towers.legal_moves() if move[1:] in self.pairs]

    def landings(self, towers: Towers, source: str | None) -> tuple[str, ...]:
        """Where the top disc of `source` may go."""
        return tuple(move.target for move in self.legal_moves(towers) if move.source == source)


def _only(*pairs: str) -> frozenset[tuple[str, str]]:
    return frozenset((pair[0], pair[1]) for pair in pairs)


CLASSIC = Rules("classic", PEGS, frozenset(permutations(PEGS, 2)), 12)
FOUR_PEGS = Rules("four-pegs", ALL_PEGS, frozenset(permutations(ALL_PEGS, 2)), 10)
LINE = Rules("line", PEGS, _only("AB", "BA", "BC", "CB"), 7)
CIRCLE = Rules("circle", PEGS, _only("AB", "BC", "CA"), 8)
RULES = {rules.name: rules for rules in (CLASSIC, FOUR_PEGS, LINE, CIRCLE)}
