"""The classic puzzle's shortest way home from any position, as the public API offers it."""

from hanoi.rules.towers import Move, Towers, peg_index, pegs_by_disc, spare_peg


def _goals(towers: Towers, target: str = "C") -> list[Move]:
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
