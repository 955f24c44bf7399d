"""The classic puzzle: the textbook recursion, any moment of it, and the way home from anywhere.

A call for n discs makes 2^(n-1) - 1 moves, then its own, then as many again. So a move's number
says which half of each call it lies in, and nothing needs replaying.
"""

from collections.abc import Iterator
from typing import NamedTuple

from hanoi.rules.towers import (
    PEGS,
    Move,
    Towers,
    check_discs,
    minimum_moves,
    peg_index,
    pegs_by_disc,
    spare_peg,
)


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


class Call(NamedTuple):
    """The arguments of one call of the recursion."""

    discs: int
    source: str
    target: str
    spare: str


def outer_call(discs: int, source: str, target: str) -> Call:
    return Call(discs, source, target, spare_peg(source, target))


def inner_calls(call: Call) -> tuple[Call, Call]:
    """The call that clears the way, and the call that puts the smaller discs back on top."""
    discs, source, target, spare = call
    return Call(discs - 1, source, spare, target), Call(discs - 1, spare, target, source)


def calls_at(discs: int, k: int, source: str = "A", target: str = "C") -> tuple[Call, ...]:
    """The call stack while move k (from 1) is made, the outermost call first."""
    _check_move_number(discs, k, lowest=1)
    stack = [outer_call(discs, source, target)]
    while k != (middle := 1 << (stack[-1].discs - 1)):
        stack.append(inner_calls(stack[-1])[k > middle])
        k %= middle
    return tuple(stack)


def move_at(discs: int, k: int, source: str = "A", target: str = "C") -> Move:
    """Move k of the solution, counted from 1."""
    call = calls_at(discs, k, source, target)[-1]
    return Move(call.discs, call.source, call.target)


def towers_at(discs: int, k: int, source: str = "A", target: str = "C") -> Towers:
    """The towers after k moves of the solution; 0 gives the start."""
    _check_move_number(discs, k, lowest=0)
    spare = spare_peg(source, target)
    stacks: dict[str, list[int]] = {peg: [] for peg in PEGS}
    for disc in range(discs, 0, -1):
        if k >> (disc - 1) & 1:
            stacks[target].append(disc)
            source, spare = spare, source
        else:
            stacks[source].append(disc)
            target, spare = spare, target
    return Towers(*stacks.values())


def _check_move_number(discs: int, k: int, lowest: int) -> None:
    last = minimum_moves(discs)
    if type(k) is not int or not lowest <= k <= last:
        raise ValueError(f"k must be a whole number from {lowest} to {last}, not {k!r}")


def _goals(towers: Towers, target: str) -> list[Move]:
    """The moves that wait on each other, the largest disc first. The last can be made now.

    A disc that is off its target must move once, so all smaller ones must first gather on the
    spare peg: that becomes their target.
    """
    peg_index(target)  # refuses an unknown peg
    waiting = []
    for disc, peg in pegs_by_disc(towers):
        if peg != target:
            waiting.append(Move(disc, peg, target))
            target = spare_peg(peg, target)
    return waiting


def distance(towers: Towers, *, target: str = "C") -> int:
    """The fewest moves that bring every disc to `target`."""
    # Each goal costs its own move and the 2^(disc-1) - 1 that put the smaller discs back on it.
    return sum(1 << (goal.disc - 1) for goal in _goals(towers, target))


def best_move(towers: Towers, *, target: str = "C") -> Move | None:
    """The first move of the shortest way home, or None when the puzzle is solved."""
    waiting = _goals(towers, target)
    return waiting[-1] if waiting else None
