"""A puzzle being played: a position and the moves that led to it."""

from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import IllegalMoveError, Move, Towers, spare_peg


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
            raise IllegalMoveError("nothing_to_undo", "no move has been made")
        move = self._history.pop()
        self._towers = self._towers.after(move.target, move.source)
        return move


class Game(Attempt):
    """The classic puzzle: the tower starts on `source` and must reach `target`."""

    def __init__(self, discs: int, *, source: str = "A", target: str = "C") -> None:
        spare_peg(source, target)  # refuses equal or unknown pegs
        super().__init__(Puzzle.tower(discs, source=source, target=target))
