"""A replay: each move written as two peg letters, as in "ABACBC"."""

from collections.abc import Iterable, Iterator

from hanoi.rules.towers import Move

_PEG_NUMBERS = bytes.maketrans(b"ABC", b"\0\1\2")


def to_replay(moves: Iterable[Move]) -> str:
    return "".join(move.source + move.target for move in moves)


def peg_pairs(replay: str) -> Iterator[tuple[str, str]]:
    return zip(replay[::2], replay[1::2], strict=True)


def replay_solves(discs: int, replay: str) -> bool:
    """Whether every move is legal and the tower goes from A to C.

    A ranking holds millions of moves, so here a peg is a set of bits and not a `Towers`.
    """
    letters = replay.encode("ascii", "replace")
    if len(letters) % 2 or letters.translate(None, b"ABC"):
        return False
    tower = (1 << discs) - 1
    pegs = [tower, 0, 0]
    numbers = iter(letters.translate(_PEG_NUMBERS))
    for source, target in zip(numbers, numbers, strict=True):
        stack = pegs[source]
        top = stack & -stack
        if not top or pegs[target] & (2 * top - 1):
            return False
        pegs[source] = stack ^ top
        pegs[target] |= top
    return pegs[2] == tower
