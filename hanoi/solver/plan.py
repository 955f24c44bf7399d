"""A shortest way as a short list of parts: single moves, and whole towers that move as one.

A part knows its length without being played, so any move of a 64-disc solution is found at once.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from hanoi.rules.towers import Move
from hanoi.rules.variants import Rules


class Transfer(NamedTuple):
    """Discs `smallest` to `largest` go from one peg to another. Smaller ones may block a peg.

    Only for rules that have a tower formula.
    """

    rules: Rules
    largest: int
    source: str
    target: str
    smallest: int = 1
    blocked: str | None = None


Part = Move | Transfer


def length(part: Part) -> int:
    return 1 if isinstance(part, Move) else _transfer_length(part)


@cache
def parts(transfer: Transfer) -> tuple[Part, ...]:
    """One level of the recursion."""
    rules, largest, source, target, smallest, blocked = transfer
    if largest < smallest or source == target:
        return ()
    spares = [peg for peg in rules.pegs if peg not in (source, target, blocked)]
    if len(spares) > 1:
        return _with_two_spares(transfer, spares[0])
    (spare,) = spares

    def rest(start: str, end: str) -> Transfer:
        return Transfer(rules, largest - 1, start, end, smallest, blocked)

    if (source, target) in rules.pairs:
        return rest(source, spare), Move(largest, source, target), rest(spare, target)
    return (
        rest(source, target),
        Move(largest, source, spare),
        rest(target, source),
        Move(largest, spare, target),
        rest(source, target),
    )


def moves(plan: Sequence[Part]) -> Iterator[Move]:
    for part in plan:
        if isinstance(part, Move):
            yield part
        else:
            yield from moves(parts(part))


def split_at(plan: Sequence[Part], k: int) -> tuple[list[Part], Move | None]:
    """The parts that make up the first k moves, and the move after them."""
    done: list[Part] = []
    while True:
        for part in plan:
            if length(part) > k:
                break
            k -= length(part)
            done.append(part)
        else:
            return done, None
        if isinstance(part, Move):
            return done, part
        plan = parts(part)


@cache
def _transfer_length(transfer: Transfer) -> int:
    return sum(map(length, parts(transfer)))


def _with_two_spares(transfer: Transfer, parking: str) -> tuple[Part, ...]:
    """Frame and Stewart's way, which Bousch proved shortest: park the small discs on one peg."""
    rules, largest, source, target, _, _ = transfer
    parked = _four_peg_split(largest)[1]
    return (
        Transfer(rules, parked, source, parking),
        Transfer(rules, largest, source, target, parked + 1, parking),
        Transfer(rules, parked, parking, target),
    )


@cache
def _four_peg_split(discs: int) -> tuple[int, int]:
    """The fewest moves, and how many discs to park."""
    costs = ((2 * _four_peg_split(k)[0] + (1 << (discs - k)) - 1, k) for k in range(discs))
    return min(costs, default=(0, 0))
