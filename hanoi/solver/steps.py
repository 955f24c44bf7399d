"""The recursion as a row of steps: each call begins, makes one move, and returns."""

from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from hanoi.rules.towers import minimum_moves
from hanoi.solver.recursion import Call, inner_calls

STEPS_PER_MOVE = 3


class StepKind(StrEnum):
    START = auto()
    CALL = auto()
    MOVE = auto()
    RETURN = auto()
    LINE = auto()  # of a pupil's program, which makes no move


class Frame:
    """A call that a pupil's program made, of any of its functions."""

    size = ""  # the value that counts the discs
    recurs = False  # its function calls itself
    has_pegs = False  # or else its `call` is for no discs, with the pegs of its caller
    called_at = 0  # the line
    result = ""
    begins, ends = 0, 1 << 62  # numbers of the run's events; it may never end

    def __init__(self, name: str, values: dict[str, str], head: int, call: Call) -> None:
        """The `values` go by their parameters, and the `head` is the line of its function."""
        self.name, self.values, self.head, self.call = name, values, head, call
        self.inner: list[Frame] = []

    def text(self, *, named: bool = False) -> str:
        values = (f"{name}={value}" if named else value for name, value in self.values.items())
        return f"{self.name}({', '.join(values)})"


class Step(NamedTuple):
    """What has just happened. After a return, `call` is no longer on the `stack`."""

    kind: StepKind
    call: Call
    stack: tuple[Call, ...]
    moves_done: int
    # Only a pupil's program has these. A frame that has just returned is still the last.
    frames: tuple[Frame, ...] = ()
    line: int = 0
    event: int = 0

    @property
    def outer(self) -> Call:
        return self.stack[0] if self.stack else self.call

    @property
    def running(self) -> Call:
        """The innermost call; before the first step and after the last, the outer one."""
        return self.stack[-1] if self.stack else self.call


def step_count(discs: int) -> int:
    return STEPS_PER_MOVE * minimum_moves(discs)


@lru_cache(maxsize=8)  # a frame asks for the same step several times
def step_at(outer: Call, number: int) -> Step:
    """Step `number`, counted from 1; 0 is the start."""
    if number == 0:
        return Step(StepKind.START, outer, (), 0)
    stack, moves_done = [outer], 0
    while True:
        call = stack[-1]
        inner_moves, own_move = _first_half(call.discs)
        if number == 1:
            return Step(StepKind.CALL, call, tuple(stack), moves_done)
        if number == own_move:
            return Step(StepKind.MOVE, call, tuple(stack), moves_done + inner_moves + 1)
        if number == 2 * own_move - 1:
            return Step(StepKind.RETURN, call, tuple(stack[:-1]), moves_done + 2 * inner_moves + 1)
        stack.append(inner_calls(call)[number > own_move])
        if number > own_move:
            number, moves_done = number - own_move, moves_done + inner_moves + 1
        else:
            number -= 1


def step_of_move(discs: int, k: int) -> int:
    """The number of the step that makes move k; 0 for no move."""
    before = 0
    while k:
        inner_moves, own_move = _first_half(discs)
        if k == inner_moves + 1:
            return before + own_move
        if k > inner_moves:
            before, k = before + own_move, k - inner_moves - 1
        else:
            before += 1
        discs -= 1
    return 0


def step_over(outer: Call, number: int) -> int:
    """Where the sub-tower that has just begun, or begins next, is complete. Else the next step."""
    last = step_count(outer.discs)
    for first in (number, number + 1):
        if first <= last and (step := step_at(outer, first)).kind == StepKind.CALL:
            return first + step_count(step.call.discs) - 1
    return min(number + 1, last)


def _first_half(discs: int) -> tuple[int, int]:
    """The moves of a call's first inner call, and which of its steps is its own move."""
    inner_moves = (1 << (discs - 1)) - 1
    return inner_moves, STEPS_PER_MOVE * inner_moves + 2
