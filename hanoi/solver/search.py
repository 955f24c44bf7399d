"""The distance of every position from one goal, by breadth-first search on whole sets at once.

A set of positions is one big integer, a bit a position. Moving one disc between two pegs is then
a mask and a shift for the whole set.
"""

from collections.abc import Iterator
from functools import lru_cache

from hanoi.rules.towers import Towers, position_of
from hanoi.rules.variants import Rules

_DIGITS = str.maketrans("ABCD", "0123")


class Distances:
    """Keeps one set for each binary digit of the distance, not one for each distance."""

    def __init__(self, rules: Rules, goal: Towers) -> None:
        digits: list[int] = []
        for distance, layer in enumerate(layers(rules, goal)):
            digits += [0] * (distance.bit_length() - len(digits))
            for digit in range(distance.bit_length()):
                if distance >> digit & 1:
                    digits[digit] |= layer
        size = len(rules.pegs) ** goal.discs // 8 + 1
        self._digits = [members.to_bytes(size, "little") for members in digits]

    def __getitem__(self, towers: Towers) -> int:
        byte, bit = divmod(number_of(towers), 8)
        return sum((members[byte] >> bit & 1) << n for n, members in enumerate(self._digits))


def number_of(towers: Towers) -> int:
    return int(position_of(towers).translate(_DIGITS), len(towers.pegs))


def layers(rules: Rules, goal: Towers) -> Iterator[int]:
    """The sets of positions that are 0, 1, 2… moves from the goal."""
    steps = _steps(rules, goal.discs)
    layer = seen = 1 << number_of(goal)
    while layer:
        yield layer
        reached = 0
        for mask, shift, up, down in steps:
            if down:
                reached |= (layer & mask) << shift
            if up:
                reached |= (layer >> shift) & mask
        layer = (reached | seen) ^ seen
        seen |= layer


@lru_cache(maxsize=2)
def _steps(rules: Rules, discs: int) -> list[tuple[int, int, bool, bool]]:
    """For each disc and two pegs: where it is free on the lower peg, the shift to the higher,
    and whether it may move up and down between them."""
    pegs, base = rules.pegs, len(rules.pegs)
    masks: dict[tuple[int, bool, bool], int] = {}  # moves with the same shift share one
    for low in range(base):
        for high in range(low + 1, base):
            ways = (pegs[low], pegs[high]) in rules.pairs, (pegs[high], pegs[low]) in rules.pairs
            clear = 1  # the smaller discs are all on other pegs
            for weight in (base**disc for disc in range(discs if any(ways) else 0)):
                mask = _repeated(clear << (low * weight), base * weight, base, base**discs)
                step = (high - low) * weight, *ways
                masks[step] = masks.get(step, 0) | mask
                clear = sum(clear << (n * weight) for n in range(base) if n not in (low, high))
    return [(mask, *step) for step, mask in masks.items()]


def _repeated(pattern: int, width: int, base: int, total: int) -> int:
    while width < total:
        pattern = sum(pattern << (n * width) for n in range(base))
        width *= base
    return pattern
