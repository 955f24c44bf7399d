"""The shortest way between any two positions on three pegs, whichever moves the rules allow.

The largest misplaced disc never comes back to a peg, so it goes straight to its own or by way of
the third. Each of its moves needs all the smaller discs on the one peg that it does not touch.
That leaves smaller puzzles that start or end in a whole tower, and there are few of those.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from hanoi.rules.towers import Move, spare_peg
from hanoi.rules.variants import Rules
from hanoi.solver.plan import Part, Transfer, length

# A count of moves, and the plan that makes them.
Way = tuple[int, tuple[Part, ...]]


@lru_cache(maxsize=2048)  # 64 discs ask for under 1,000 smaller puzzles
def shortest_way(rules: Rules, start: str, goal: str) -> Way:
    """`start` and `goal` have a peg letter for each disc, the largest first."""
    if start == goal:
        return 0, ()
    while start[0] == goal[0]:
        start, goal = start[1:], goal[1:]
    discs, source, target = len(start), start[0], goal[0]
    from_tower, to_tower = start.count(source) == discs, goal.count(target) == discs
    if from_tower and to_tower:
        whole = Transfer(rules, discs, source, target)
        return length(whole), (whole,)
    best = None
    for first, crossing, middle, last, least in _routes(rules, discs, source, target):
        if best and (from_tower or to_tower) and best[0] <= least:
            break
        gathering, before = shortest_way(rules, start[1:], first)
        spreading, after = shortest_way(rules, last, goal[1:])
        if not best or gathering + crossing + spreading < best[0]:
            best = gathering + crossing + spreading, before + middle + after
    assert best
    return best


class _Route(NamedTuple):
    first: str  # the smaller discs, before the disc's first move
    moves: int
    parts: tuple[Part, ...]
    last: str  # and after its last
    least: int  # for the whole puzzle, if that starts or ends in a whole tower


@cache
def _routes(rules: Rules, disc: int, source: str, target: str) -> list[_Route]:
    """The direct one is first, and wins a tie."""
    spare, smaller, routes = spare_peg(source, target), disc - 1, []
    if (source, target) in rules.pairs:
        routes.append(_Route(spare * smaller, 1, (Move(disc, source, target),), spare * smaller, 1))
    if {(source, spare), (spare, target)} <= rules.pairs:
        back = Transfer(rules, smaller, target, source)
        parts = Move(disc, source, spare), back, Move(disc, spare, target)
        moves = length(back) + 2
        least = moves + length(Transfer(rules, smaller, source, target))
        routes.append(_Route(target * smaller, moves, parts, source * smaller, least))
    return routes
