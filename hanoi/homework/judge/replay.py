"""Plays a run of moves, to find the first that is illegal and the first that is wasted."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from hanoi.rules.towers import MAX_DISCS, Towers, towers_from
from hanoi.rules.variants import Rules
from hanoi.solver.guide import Guide

# A move's disc if it names one, and its pegs; "" is a name that is no peg.
Play = tuple[int | None, str, str]
_FLOOR = MAX_DISCS + 1  # under every stack, so that an empty one needs no test of its own
_STRIDE = 512  # a distance costs far more than a move, so it is measured only this often


def replay(
    rules: Rules, start: Towers, table: Sequence[Play], codes: Iterable[int]
) -> tuple[Towers, int]:
    """The towers after the moves before the first illegal one, and their count."""
    # Plain lists are many times quicker than `Towers`.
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


def first_waste(guide: Guide, pairs: Iterator[tuple[str, str]]) -> tuple[int, Towers]:
    """The number of the first move that does not lower the distance, and the towers before it.

    No move gains more than one, so a stretch that gains its whole length wastes nothing.
    """
    stretch, done, minimum = [guide.puzzle.start], 0, guide.minimum
    while True:
        for pair in islice(pairs, _STRIDE):
            stretch.append(stretch[-1].after(*pair))
        if len(stretch) <= _STRIDE or guide.distance(stretch[-1]) != minimum - done - _STRIDE:
            break
        stretch, done = stretch[-1:], done + _STRIDE
    k = next(k for k, towers in enumerate(stretch) if guide.distance(towers) != minimum - done - k)
    return done + k, stretch[k - 1]
