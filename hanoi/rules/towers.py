"""A position of the puzzle, and the moves that it allows."""

from collections.abc import Iterable
from typing import NamedTuple

PEGS = ("A", "B", "C")
MAX_DISCS = 64
_PEG_INDEX = {"A": 0, "B": 1, "C": 2}


class Move(NamedTuple):
    """One disc going from one peg to another. Disc 1 is the smallest."""

    disc: int
    source: str
    target: str


class IllegalMoveError(ValueError):
    """A move that the rules refuse.

    `reason` is "empty_peg", "larger_on_smaller", "same_peg", "unknown_peg" or "nothing_to_undo".
    """

    def __init__(self, reason: str, message: str = "") -> None:
        super().__init__(message or reason)
        self.reason = reason


def minimum_moves(discs: int) -> int:
    """The fewest moves that carry a tower to another peg: 2^n - 1."""
    check_discs(discs)
    return (1 << discs) - 1


def check_discs(discs: int) -> None:
    if type(discs) is not int or not 1 <= discs <= MAX_DISCS:
        raise ValueError(f"discs must be a whole number from 1 to {MAX_DISCS}, not {discs!r}")


def peg_index(peg: str) -> int:
    try:
        return _PEG_INDEX[peg]
    except KeyError:
        raise IllegalMoveError("unknown_peg", f"the pegs are A, B and C, not {peg!r}") from None


def spare_peg(source: str, target: str) -> str:
    """The peg that is neither of the two."""
    if source == target:
        raise IllegalMoveError("same_peg", f"the source and the target are both {source}")
    return PEGS[3 - peg_index(source) - peg_index(target)]


class Towers:
    """Which discs lie on each peg, from the bottom up. Immutable and hashable."""

    __slots__ = ("_stacks",)
    _stacks: tuple[tuple[int, ...], ...]

    def __init__(self, a: Iterable[int] = (), b: Iterable[int] = (), c: Iterable[int] = ()) -> None:
        self._stacks = (tuple(a), tuple(b), tuple(c))
        discs = sorted(disc for stack in self._stacks for disc in stack)
        check_discs(len(discs))
        if discs != list(range(1, len(discs) + 1)):
            raise ValueError(f"the discs must be 1 to {len(discs)}, once each")
        if any(list(stack) != sorted(stack, reverse=True) for stack in self._stacks):
            raise ValueError("a larger disc lies on a smaller one")

    @classmethod
    def start(cls, discs: int, peg: str = "A") -> "Towers":
        """The whole tower on one peg."""
        check_discs(discs)
        home = peg_index(peg)
        return cls(*(range(discs, 0, -1) if index == home else () for index in range(3)))

    @property
    def discs(self) -> int:
        return sum(map(len, self._stacks))

    def __getitem__(self, peg: str) -> tuple[int, ...]:
        return self._stacks[peg_index(peg)]

    def legal_moves(self) -> list[Move]:
        return [
            Move(stack[-1], source, target)
            for source, stack in zip(PEGS, self._stacks, strict=True)
            for target, below in zip(PEGS, self._stacks, strict=True)
            if stack and (not below or stack[-1] < below[-1])
        ]

    def after(self, source: str, target: str) -> "Towers":
        """The position after the top disc of `source` goes to `target`."""
        start, end = peg_index(source), peg_index(target)
        lifted, below = self._stacks[start], self._stacks[end]
        if not lifted:
            raise IllegalMoveError("empty_peg", f"peg {source} has no disc")
        if start == end:
            raise IllegalMoveError("same_peg", f"the disc is already on {source}")
        if below and below[-1] < lifted[-1]:
            message = f"disc {lifted[-1]} is larger than disc {below[-1]}"
            raise IllegalMoveError("larger_on_smaller", message)
        stacks = list(self._stacks)
        stacks[start], stacks[end] = lifted[:-1], below + lifted[-1:]
        # A legal move keeps the position valid, so the constructor's checks are skipped.
        towers = object.__new__(Towers)
        towers._stacks = tuple(stacks)
        return towers

    def is_solved(self, target: str = "C") -> bool:
        return len(self[target]) == self.discs

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Towers) and self._stacks == other._stacks

    def __hash__(self) -> int:
        return hash(self._stacks)

    def __repr__(self) -> str:
        return f"Towers{self._stacks}"


def pegs_by_disc(towers: Towers) -> list[tuple[int, str]]:
    """Each disc with its peg, the largest first."""
    return sorted(((disc, peg) for peg in PEGS for disc in towers[peg]), reverse=True)
