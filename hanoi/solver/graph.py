"""The graph of all positions, laid out as Sierpinski's triangle."""

from collections.abc import Iterator

from hanoi.rules.towers import Towers, peg_index, pegs_by_disc

MAX_GRAPH_DISCS = 7

# How far a position lies towards the corners A, B and C. The three add up to 2^n - 1.
Place = tuple[int, int, int]


def place_of(towers: Towers) -> Place:
    weights, corners = [0, 0, 0], [0, 1, 2]
    for disc, peg in pegs_by_disc(towers):
        index = peg_index(peg)
        weights[corners[index]] += 1 << (disc - 1)
        # A disc can go to one peg only when the smaller ones are on the other: so those two swap.
        corners[index - 1], corners[index - 2] = corners[index - 2], corners[index - 1]
    return weights[0], weights[1], weights[2]


def edges(discs: int, origin: Place = (0, 0, 0)) -> Iterator[tuple[Place, Place]]:
    """Every legal move, as the two places that it joins."""
    if discs == 0:
        return
    half = 1 << (discs - 1)
    for corner in range(3):
        other = (corner + 1) % 3
        third = _shifted(origin, corner, half)
        yield from edges(discs - 1, third)
        neighbour = _shifted(origin, other, half)
        yield _shifted(third, other, half - 1), _shifted(neighbour, corner, half - 1)


def _shifted(place: Place, corner: int, amount: int) -> Place:
    a, b, c = (weight + amount * (index == corner) for index, weight in enumerate(place))
    return a, b, c
