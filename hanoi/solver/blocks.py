"""Whole smaller towers, which can be thought of as one block."""

from hanoi.rules.towers import Towers


def block_on(towers: Towers, peg: str) -> int:
    """The size of the whole tower on top of a peg. It is never all the discs."""
    in_place = (disc == n for n, disc in enumerate(reversed(towers[peg]), 1))
    size = next((n for n, fits in enumerate(in_place) if not fits), len(towers[peg]))
    return min(size, towers.discs - 1)


def moved_block(before: Towers, after: Towers) -> int:
    """The size of the whole tower that went to another peg while all else stayed; else 0."""
    for source in before.pegs:
        if (size := len(before[source]) - len(after[source])) > 0:
            block = tuple(range(size, 0, -1))
            stayed = all(
                after[peg] in (before[peg], before[peg] + block)
                for peg in before.pegs
                if peg != source
            )
            return size if stayed and before[source] == after[source] + block else 0
    return 0
