"""A replay: each move written as two peg letters, as in "ABACBC"."""

from collections.abc import Iterable, Iterator

from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import Move, Towers

_PEG_NUMBERS = bytes.maketrans(b"ABCD", b"\0\1\2\3")


def to_replay(moves: Iterable[Move]) -> str:
    return "".join(move.source + move.target for move in moves)


def peg_pairs(replay: str) -> Iterator[tuple[str, str]]:
    return zip(replay[::2], replay[1::2], strict=True)


def replay_solves(puzzle: Puzzle, replay: str) -> bool:
    return _played(puzzle, replay) == _as_bits(puzzle.goal)


def replay_is_legal(puzzle: Puzzle, replay: str) -> bool:
    return _played(puzzle, replay) is not None


def _played(puzzle: Puzzle, replay: str) -> list[int] | None:
    """A ranking holds millions of moves, so here a peg is a set of bits and not a `Towers`."""
    letters, rules = replay.encode("ascii", "replace"), puzzle.rules
    if len(letters) % 2 or letters.translate(None, "".join(rules.pegs).encode()):
        return None
    if not rules.unrestricted and not rules.pairs.issuperset(peg_pairs(replay)):
        return None
    pegs = _as_bits(puzzle.start)
    numbers = iter(letters.translate(_PEG_NUMBERS))
    for source, target in zip(numbers, numbers, strict=True):
        stack = pegs[source]
        top = stack & -stack
        if not top or pegs[target] & (2 * top - 1):
            return None
        pegs[source] = stack ^ top
        pegs[target] |= top
    return pegs


def _as_bits(towers: Towers) -> list[int]:
    return [sum(1 << (disc - 1) for disc in towers[peg]) for peg in towers.pegs]
