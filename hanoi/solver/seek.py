"""Any moment of the solution, in time proportional to the number of discs.

A call for n discs makes 2^(n-1) - 1 moves, then its own, then as many again. So a move's number
says which half of each call it lies in, and nothing needs replaying.
"""

from typing import NamedTuple

from hanoi.rules.towers import PEGS, Move, Towers, minimum_moves, spare_peg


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
