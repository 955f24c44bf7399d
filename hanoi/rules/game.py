"""A puzzle being played, and its replay: each move as two peg letters, as in "ABACBC"."""

from collections.abc import Iterable, Iterator

from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import IllegalMoveError, Move, Refusal, Towers, spare_peg

_PEG_NUMBERS = bytes.maketrans(b"ABCD", b"\0\1\2\3")


class Attempt:
    """Of any puzzle. `len(history)` counts the moves."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._towers = puzzle.start
        self._history: list[Move] = []

    @property
    def towers(self) -> Towers:
        return self._towers

    @property
    def history(self) -> tuple[Move, ...]:
        return tuple(self._history)

    @property
    def solved(self) -> bool:
        return self._towers == self._puzzle.goal

    def move(self, source: str, target: str) -> Move:
        """Move the top disc of `source`, or raise IllegalMoveError and change nothing."""
        self._towers = self._puzzle.after(self._towers, source, target)
        move = Move(self._towers[target][-1], source, target)
        self._history.append(move)
        return move

    def undo(self) -> Move:
        """Strike the last move from the history and return it."""
        if not self._history:
            raise IllegalMoveError(Refusal.NOTHING_TO_UNDO, "no move has been made")
        move = self._history.pop()
        self._towers = self._towers.after(move.target, move.source)
        return move


class Game(Attempt):
    """The classic puzzle: the tower starts on `source` and must reach `target`."""

    def __init__(self, discs: int, *, source: str = "A", target: str = "C") -> None:
        spare_peg(source, target)  # refuses equal or unknown pegs
        super().__init__(Puzzle.tower(discs, source=source, target=target))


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
