"""The shortest way between any two positions on three pegs, whichever moves the rules allow.

Only the largest misplaced disc has a choice: straight to its peg, or by way of the third. Each
of its moves needs all the smaller discs on the one peg that it does not touch.
"""

from functools import cache
from itertools import pairwise

from hanoi.rules.towers import Move, spare_peg
from hanoi.rules.variants import Rules
from hanoi.solver.plan import Part, Transfer, length


def shortest_plan(rules: Rules, start: str, goal: str) -> list[Part]:
    """`start` and `goal` have a peg letter for each disc, the largest first."""
    while start and start[0] == goal[0]:
        start, goal = start[1:], goal[1:]
    if not start:
        return []
    routes = _routes(rules, start[0], goal[0])
    if goal == goal[0] * len(goal):
        routes = routes[:1]  # towards a whole tower, going round never pays
    plans = []
    for route in routes:
        first, crossing, last = _crossing(rules, len(start), route)
        plans.append(
            [*_gather(rules, start[1:], first), *crossing, *_spread(rules, last, goal[1:])]
        )
    return min(plans, key=lambda plan: sum(map(length, plan))) if plans[1:] else plans[0]


@cache
def _routes(rules: Rules, source: str, target: str) -> tuple[str, ...]:
    """The direct one first."""
    both = source + target, source + spare_peg(source, target) + target
    return tuple(route for route in both if rules.pairs.issuperset(pairwise(route)))


@cache
def _crossing(rules: Rules, disc: int, route: str) -> tuple[str, tuple[Part, ...], str]:
    """Where the smaller discs must be at first, the disc's way, and where they are at last."""
    first, last = spare_peg(*route[:2]), spare_peg(*route[-2:])
    way: tuple[Part, ...] = (Move(disc, route[0], route[1]),)
    if len(route) > 2:
        way += Transfer(rules, disc - 1, first, last), Move(disc, route[1], route[2])
    return first, way, last


def _gather(rules: Rules, position: str, peg: str) -> list[Part]:
    backwards: list[Part] = []
    for disc, on in zip(range(len(position), 0, -1), position, strict=True):
        if on != peg:
            first, way, last = _crossing(rules, disc, _routes(rules, on, peg)[0])
            backwards += Transfer(rules, disc - 1, last, peg), *reversed(way)
            peg = first
    return backwards[::-1]


def _spread(rules: Rules, peg: str, position: str) -> list[Part]:
    if position and position == position[0] * len(position):
        return [Transfer(rules, len(position), peg, position[0])]
    plan: list[Part] = []
    for disc, wanted in zip(range(len(position), 0, -1), position, strict=True):
        if wanted != peg:
            first, way, last = _crossing(rules, disc, _routes(rules, peg, wanted)[0])
            plan += Transfer(rules, disc - 1, peg, first), *way
            peg = last
    return plan
