"""Plays packed moves on plain lists, which is many times quicker than on `Towers`."""

from collections.abc import Iterable, Sequence

from hanoi.rules.towers import MAX_DISCS, Towers, towers_from
from hanoi.rules.variants import Rules

# A move's disc if it names one, and its pegs; "" is a name that is no peg.
Play = tuple[int | None, str, str]
_FLOOR = MAX_DISCS + 1  # under every stack, so that an empty one needs no test of its own


def replay(
    rules: Rules, start: Towers, table: Sequence[Play], codes: Iterable[int]
) -> tuple[Towers, int]:
    """The towers after the moves before the first illegal one, and their count."""
    stacks = {peg: [_FLOOR, *start[peg]] for peg in rules.pegs}
    refused = (None, [_FLOOR], [_FLOOR])
    steps = [
        (disc, stacks[source], stacks[target]) if (source, target) in rules.pairs else refused
        for disc, source, target in table
    ]
    count = 0
    for code in codes:
        disc, lifted, below = steps[code]
        top = lifted[-1]
        if top >= below[-1] or (disc != top and disc is not None):
            break
        below.append(lifted.pop())
        count += 1
    places = sorted((disc, peg) for peg, stack in stacks.items() for disc in stack[1:])
    return towers_from("".join(peg for _, peg in reversed(places)), rules.pegs), count
