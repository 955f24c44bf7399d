"""Things that can be played back, and the smaller towers that move in them as one block."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence

from hanoi.rules.towers import ALL_PEGS, PEGS, Move, Towers, minimum_moves, position_of, towers_from
from hanoi.solver import plan, recursion, steps
from hanoi.solver.steps import StepKind

_CHECKPOINT_EVERY = 128
_FEWEST_PACED = 3  # a trace with fewer moves takes as long to play as this many
_PAIRS = [(source, target) for source in ALL_PEGS for target in ALL_PEGS]


class Track(ABC):
    """Positions 0 to `length`. Unless a subclass says otherwise, each position is one move."""

    length: int  # not len(): that overflows at 64 discs
    positions_per_move = 1

    @abstractmethod
    def towers_at(self, k: int) -> Towers:
        """The towers after k moves."""

    @abstractmethod
    def move_at(self, k: int) -> Move:
        """Move k, counted from 1."""

    def moves_done(self, position: int) -> int:
        return position

    def position_of(self, k: int) -> int:
        return k


class Planned(Track):
    """A shortest solution of any puzzle."""

    def __init__(self, start: Towers, parts: Sequence[plan.Part]) -> None:
        self._start, self._parts = start, parts
        self.length = sum(map(plan.length, parts))

    def towers_at(self, k: int) -> Towers:
        pegs = list(position_of(self._start))[::-1]
        for part in plan.split_at(self._parts, k)[0]:
            if isinstance(part, Move):
                pegs[part.disc - 1] = part.target
            else:
                count = part.largest - part.smallest + 1
                pegs[part.smallest - 1 : part.largest] = part.target * count
        return towers_from("".join(reversed(pegs)), self._start.pegs)

    def move_at(self, k: int) -> Move:
        move = plan.split_at(self._parts, k - 1)[1]
        if move is None:
            raise ValueError(f"the solution has {self.length} moves, not {k}")
        return move


class Stepped(Track):
    """What a function does, with the call stack at each position."""

    outer: recursion.Call
    labels: Mapping[str, str] = {peg: peg for peg in PEGS}  # its names for them

    @abstractmethod
    def step_at(self, position: int) -> steps.Step: ...

    @abstractmethod
    def past_sub_tower(self, position: int) -> int:
        """The position at which the next whole sub-tower has been moved."""


class Solution(Stepped):
    """The classic recursion, a move at a time."""

    def __init__(self, outer: recursion.Call) -> None:
        self.outer = outer
        self.length = self.positions_per_move * minimum_moves(outer.discs)

    def towers_at(self, k: int) -> Towers:
        return recursion.towers_at(self.outer.discs, k, self.outer.source, self.outer.target)

    def move_at(self, k: int) -> Move:
        return recursion.move_at(self.outer.discs, k, self.outer.source, self.outer.target)

    def step_at(self, position: int) -> steps.Step:
        return steps.step_at(self.outer, self._step_number(position))

    def past_sub_tower(self, position: int) -> int:
        outer, number = self.outer, self._step_number(position)
        # Returns are invisible here, so look past them for the next call or move.
        while position < self.length and steps.step_at(outer, number + 1).kind == StepKind.RETURN:
            number += 1
        return steps.step_at(outer, steps.step_over(outer, number)).moves_done

    def _step_number(self, position: int) -> int:
        return steps.step_of_move(self.outer.discs, position)


class SteppedSolution(Solution):
    """The classic recursion, a call, move or return at a time."""

    positions_per_move = steps.STEPS_PER_MOVE

    def moves_done(self, position: int) -> int:
        return self.step_at(position).moves_done

    def position_of(self, k: int) -> int:
        return steps.step_of_move(self.outer.discs, k)

    def past_sub_tower(self, position: int) -> int:
        return steps.step_over(self.outer, position)

    def _step_number(self, position: int) -> int:
        return position


class Recording(Track):
    """Legal moves that someone made, kept as a byte each with a position now and then."""

    def __init__(self, start: Towers, pairs: Iterable[tuple[str, str]]) -> None:
        self._moves = bytearray()
        self._checkpoints = [start]
        towers = start
        for source, target in pairs:
            towers = towers.after(source, target)
            self._moves.append(_PAIRS.index((source, target)))
            if len(self._moves) % _CHECKPOINT_EVERY == 0:
                self._checkpoints.append(towers)
        self.length = len(self._moves)

    def pair_at(self, k: int) -> tuple[str, str]:
        return _PAIRS[self._moves[k - 1]]

    def towers_at(self, k: int) -> Towers:
        checkpoint, rest = divmod(k, _CHECKPOINT_EVERY)
        towers = self._checkpoints[checkpoint]
        for number in range(k - rest + 1, k + 1):
            towers = towers.after(*self.pair_at(number))
        return towers

    def move_at(self, k: int) -> Move:
        source, target = self.pair_at(k)
        return Move(self.towers_at(k)[target][-1], source, target)


class Trace(Stepped):
    """The steps that a pupil's program was seen to take. The first is the start."""

    def __init__(
        self, taken: Sequence[steps.Step], moves: Recording, labels: Mapping[str, str]
    ) -> None:
        self.steps, self._moves, self.labels = taken, moves, labels
        self.outer, self.length = taken[0].call, len(taken) - 1
        self.positions_per_move = max(1, self.length // max(_FEWEST_PACED, moves.length))

    def moves_only(self) -> "Trace":
        first, *others = self.steps
        moves = [step for step in others[:-1] if step.kind == StepKind.MOVE]
        return Trace([first, *moves, *others[-1:]], self._moves, self.labels)

    def towers_at(self, k: int) -> Towers:
        return self._moves.towers_at(k)

    def move_at(self, k: int) -> Move:
        return self._moves.move_at(k)

    def step_at(self, position: int) -> steps.Step:
        return self.steps[position]

    def moves_done(self, position: int) -> int:
        return self.steps[position].moves_done

    def position_of(self, k: int) -> int:
        return bisect_left(self.steps, k, key=lambda step: step.moves_done)

    def past_sub_tower(self, position: int) -> int:
        for step in self.steps[position : position + 2]:
            if step.kind == StepKind.CALL:
                return bisect_left(self.steps, step.frames[-1].ends, key=lambda step: step.event)
        return position + 1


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
