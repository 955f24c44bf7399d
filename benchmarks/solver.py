"""The search for the distance of every position with four pegs."""

import sys
from collections import deque
from collections.abc import Iterator
from itertools import permutations

from benchmarks.measure import MEMORY_LIMIT, Figure, in_turns, milliseconds, peak_megabytes
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import towers_from
from hanoi.rules.variants import FOUR_PEGS
from hanoi.solver import search

_TEN_DISCS = """
from hanoi.rules.puzzle import parse_code
from hanoi.solver.guide import guide_for
guide_for(parse_code("four-pegs:AAAAAAAAAA-DDDDDDDDDD")).prepare()
"""


def figures(folder: str) -> Iterator[Figure]:
    goal = Puzzle.tower(9, FOUR_PEGS).goal
    answers: list[dict[int, int]] = []

    def ours() -> float:
        search._steps.cache_clear()  # the masks are part of the work
        return milliseconds(lambda: search.Distances(FOUR_PEGS, goal))

    def theirs() -> float:
        answers.clear()  # freeing the last answer is not
        return milliseconds(lambda: answers.append(_plain_search(9, search.number_of(goal))))

    fast, slow = in_turns(5, ours, theirs)
    _require_agreement(search.Distances(FOUR_PEGS, goal), answers[0], goal.discs)
    yield Figure("Four pegs, 9 discs: all distances, against a queue", fast, slow, "ms", 1 / 20)
    peak = peak_megabytes([sys.executable, "-c", _TEN_DISCS])
    yield Figure("Memory of four pegs, 10 discs, against the limit", peak, MEMORY_LIMIT, "MB", 1)


def _plain_search(discs: int, goal: int) -> dict[int, int]:
    """Breadth-first, with a dictionary and a queue. A position is two bits a disc."""
    distances, queue = {goal: 0}, deque([goal])
    pairs, shifts = list(permutations(range(4), 2)), range(2 * discs - 2, -1, -2)
    while queue:
        position = queue.popleft()
        tops, further = [2 * discs] * 4, distances[position] + 1
        for shift in shifts:
            tops[position >> shift & 3] = shift
        for source, target in pairs:
            if tops[source] < tops[target]:
                reached = position + ((target - source) << tops[source])
                if reached not in distances:
                    distances[reached] = further
                    queue.append(reached)
    return distances


def _require_agreement(ours: search.Distances, plain: dict[int, int], discs: int) -> None:
    for number in range(0, 4**discs, 61):
        position = "".join("ABCD"[number >> 2 * disc & 3] for disc in reversed(range(discs)))
        if ours[towers_from(position, FOUR_PEGS.pegs)] != plain[number]:
            raise RuntimeError(f"the two searches disagree about {position}")
