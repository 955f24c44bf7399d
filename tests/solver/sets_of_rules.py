"""Sets of rules beyond those that are shipped."""

from contextlib import suppress
from itertools import combinations, permutations

import pytest

from hanoi.rules.towers import ALL_PEGS, PEGS
from hanoi.rules.variants import Rules, only


def workable(pegs):
    pairs = list(map("".join, permutations(pegs, 2)))
    for count in range(len(pairs) + 1):
        for chosen in combinations(pairs, count):
            with suppress(ValueError):
                yield Rules("+".join(chosen).lower(), pegs, only(*chosen), 5)


THREE_PEGS = list(workable(PEGS))
RESTRICTED_FOUR = [
    Rules("star", ALL_PEGS, only("AB", "BA", "BC", "CB", "BD", "DB"), 5),
    Rules("long-line", ALL_PEGS, only("AB", "BA", "BC", "CB", "CD", "DC"), 5),
    Rules("square", ALL_PEGS, only("AB", "BC", "CD", "DA"), 5),
    Rules("kite", ALL_PEGS, only("AB", "BC", "CA", "CD", "DC"), 5),
]


def each(*sets):
    return pytest.mark.parametrize("rules", sets, ids=lambda rules: rules.name)
