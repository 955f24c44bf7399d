"""The textbook recursion."""

from collections.abc import Iterator

from hanoi.rules.towers import Move, check_discs, spare_peg


def hanoi(n: int, source: str, target: str, spare: str) -> Iterator[Move]:
    if n == 1:
        yield Move(1, source, target)
        return
    yield from hanoi(n - 1, source, spare, target)
    yield Move(n, source, target)
    yield from hanoi(n - 1, spare, target, source)


def solve(discs: int, source: str = "A", target: str = "C") -> Iterator[Move]:
    """The moves of the shortest solution, one at a time."""
    check_discs(discs)
    return hanoi(discs, source, target, spare_peg(source, target))
