"""A position of the puzzle, and the moves that it allows."""

from collections.abc import Iterable
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

PEGS = ("A", "B", "C")
MAX_DISCS = 64
ALL_PEGS = (*PEGS, "D")
_PEG_INDEX = {peg: index for index, peg in enumerate(ALL_PEGS)}


class Move(NamedTuple):
    """One disc going from one peg to another. Disc 1 is the smallest."""

    disc: int
    source: str
    target: str


class Refusal(StrEnum):
    EMPTY_PEG = auto()
    LARGER_ON_SMALLER = auto()
    SAME_PEG = auto()
    UNKNOWN_PEG = auto()
    NOTHING_TO_UNDO = auto()
    NOT_ALLOWED = auto()  # between those two pegs
    WRONG_DISC = auto()  # the move names a disc that is not on top

    def __repr__(self) -> str:
        """The public API promises plain strings."""
        return repr(self.value)


class IllegalMoveError(ValueError):
    """A move that the rules refuse. `reason` is a string, such as "larger_on_smaller"."""

    def __init__(self, reason: Refusal, message: str = "") -> None:
        super().__init__(message or reason)
        self.reason = reason


def minimum_moves(discs: int) -> int:
    """The fewest moves that carry a tower to another peg: 2^n - 1."""
    check_discs(discs)
    return (1 << discs) - 1


def check_discs(discs: int) -> None:
    if type(discs) is not int or not 1 <= discs <= MAX_DISCS:
        raise ValueError(f"discs must be a whole number from 1 to {MAX_DISCS}, not {discs!r}")


def peg_index(peg: str, count: int = len(PEGS)) -> int:
    index = _PEG_INDEX.get(peg, count)
    if index >= count:
        pegs = f"{', '.join(ALL_PEGS[: count - 1])} and {ALL_PEGS[count - 1]}"
        raise IllegalMoveError(Refusal.UNKNOWN_PEG, f"the pegs are {pegs}, not {peg!r}")
    return index


def spare_peg(source: str, target: str) -> str:
    """The peg that is neither of the two."""
    if source == target:
        raise IllegalMoveError(Refusal.SAME_PEG, f"the source and the target are both {source}")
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
        return cls(*tower_on(peg, discs)._stacks)

    @property
    def pegs(self) -> tuple[str, ...]:
        return ALL_PEGS[: len(self._stacks)]

    @property
    def discs(self) -> int:
        return sum(map(len, self._stacks))

    def __getitem__(self, peg: str) -> tuple[int, ...]:
        return self._stacks[peg_index(peg, len(self._stacks))]

    def legal_moves(self) -> list[Move]:
        return [
            Move(stack[-1], source, target)
            for source, stack in zip(ALL_PEGS, self._stacks, strict=False)
            for target, below in zip(ALL_PEGS, self._stacks, strict=False)
            if stack and (not below or stack[-1] < below[-1])
        ]

    def after(self, source: str, target: str) -> "Towers":
        """The position after the top disc of `source` goes to `target`."""
        count = len(self._stacks)
        start, end = peg_index(source, count), peg_index(target, count)
        lifted, below = self._stacks[start], self._stacks[end]
        if not lifted:
            raise IllegalMoveError(Refusal.EMPTY_PEG, f"peg {source} has no disc")
        if start == end:
            raise IllegalMoveError(Refusal.SAME_PEG, f"the disc is already on {source}")
        if below and below[-1] < lifted[-1]:
            message = f"disc {lifted[-1]} is larger than disc {below[-1]}"
            raise IllegalMoveError(Refusal.LARGER_ON_SMALLER, message)
        stacks = list(self._stacks)
        stacks[start], stacks[end] = lifted[:-1], below + lifted[-1:]
        return _known_valid(tuple(stacks))

    def is_solved(self, target: str = "C") -> bool:
        return len(self[target]) == self.discs

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Towers) and self._stacks == other._stacks

    def __hash__(self) -> int:
        return hash(self._stacks)

    def __repr__(self) -> str:
        return f"Towers{self._stacks}"


def towers_from(position: str, pegs: tuple[str, ...] = PEGS) -> Towers:
    """A position is one peg letter for each disc, the largest first."""
    check_discs(len(position))
    stacks: list[list[int]] = [[] for _ in pegs]
    for disc, peg in zip(range(len(position), 0, -1), position, strict=True):
        stacks[peg_index(peg, len(pegs))].append(disc)
    return _known_valid(tuple(map(tuple, stacks)))


def position_of(towers: Towers) -> str:
    letters = [""] * towers.discs
    for peg, stack in zip(ALL_PEGS, towers._stacks, strict=False):
        for disc in stack:
            letters[-disc] = peg
    return "".join(letters)


@lru_cache(maxsize=256, typed=True)
def tower_on(peg: str, discs: int, pegs: tuple[str, ...] = PEGS) -> Towers:
    check_discs(discs)
    return towers_from(pegs[peg_index(peg, len(pegs))] * discs, pegs)


def _known_valid(stacks: tuple[tuple[int, ...], ...]) -> Towers:
    """Skips the constructor's checks."""
    towers = object.__new__(Towers)
    towers._stacks = stacks
    return towers


def pegs_by_disc(towers: Towers) -> list[tuple[int, str]]:
    """Each disc with its peg, the largest first."""
    return sorted(((disc, peg) for peg in towers.pegs for disc in towers[peg]), reverse=True)
