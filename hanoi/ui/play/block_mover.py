"""In classic practice: a whole smaller tower is picked up as one, and its moves are played out."""

from collections.abc import Iterator
from itertools import islice

from hanoi.rules.towers import Move, minimum_moves
from hanoi.solver.recursion import solve
from hanoi.solver.tracks import block_on
from hanoi.text.message import Message, message
from hanoi.ui.play.play_area import PlayArea

_SLOWEST = 3.0  # moves a second
_LONGEST = 5.0  # seconds


class BlockMover:
    def __init__(self, play: PlayArea) -> None:
        self._play = play
        self.on = False
        self._lifted: tuple[str, int] | None = None  # from which peg, and how many discs
        self._coming: Iterator[Move] | None = None
        self._size, self._due = 0, 0.0

    @property
    def words(self) -> Message | None:
        if self._lifted:
            return message("block.lifted", n=self._lifted[1])
        if self._size:
            return message("block.moved", n=self._size, moves=minimum_moves(self._size))
        return message("block.choose") if self.on else None

    def toggle(self) -> None:
        self.settle()
        self.on = not self.on

    def touch(self, peg: str) -> bool:
        """Returns whether the touch was about a block."""
        turn, lifted = self._play.turn, self._lifted
        self.settle()
        if lifted:
            if peg != lifted[0]:
                self._size, self._due = lifted[1], 0.0
                self._coming = solve(self._size, lifted[0], peg)
            return True
        if not self.on or turn.held or turn.over or (size := block_on(turn.towers, peg)) < 2:
            return False
        self._lifted, self._play.refusal = (peg, size), None
        self._play.board.show(turn.towers, peg, block=size)
        return True

    def settle(self) -> None:
        """Before anything else changes the board: puts a block back, or finishes its moves."""
        if self._lifted or self._coming:
            for move in self._coming or ():
                self._play.turn.play(move.source, move.target)
            self._play.changed()
        self._lifted, self._coming, self._size = None, None, 0

    def update(self, seconds: float) -> bool:
        if self._coming is None:
            return False
        self._due += seconds * max(_SLOWEST, minimum_moves(self._size) / _LONGEST)
        wanted, self._due = int(self._due), self._due % 1
        moves = list(islice(self._coming, wanted))
        for move in moves:
            self._play.turn.play(move.source, move.target)
        if len(moves) < wanted:
            self._coming = None
        if moves:
            self._play.changed()
        return bool(moves)
