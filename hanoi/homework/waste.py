"""Finds where a list of legal moves leaves every shortest solution."""

from collections.abc import Iterator
from itertools import islice

from hanoi.rules.towers import Towers
from hanoi.solver.guide import Guide

# A distance costs far more than a move, so it is measured only this often.
_STRIDE = 512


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
