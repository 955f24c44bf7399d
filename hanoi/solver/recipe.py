"""The recursion as data. The right recipe is one value among the wrong ones."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from hanoi.rules.towers import Move
from hanoi.solver.seek import Call

# A peg of the running call, by its role.
SOURCE, TARGET, SPARE = ROLES = (0, 1, 2)
# Which part of the function is running: its head, its base case, or one of its three steps.
Part = Literal["head", "base", "first", "move", "second"]


class Recipe(NamedTuple):
    base: int | None = 1  # the n at which it stops, if it ever does
    base_moves: bool = True  # whether it moves disc n there
    order: tuple[Part, ...] = ("first", "move", "second")
    first: tuple[int, ...] = (SOURCE, SPARE, TARGET)
    move: tuple[int, ...] = (SOURCE, TARGET)
    second: tuple[int, ...] = (SPARE, TARGET, SOURCE)


class Event(NamedTuple):
    """`part` is where the top of the `stack` stands. After a return, that is in the caller."""

    kind: Literal["call", "move", "return", "overflow"]
    stack: tuple[Call, ...]
    part: Part | None
    move: Move | None = None


RIGHT = Recipe()


def events(recipe: Recipe, outer: Call, deepest: int) -> Iterator[Event]:
    """Ends in an overflow if the stack grows past `deepest`."""

    def run(stack: tuple[Call, ...], called_from: Part | None) -> Iterator[Event]:
        discs, pegs = stack[-1].discs, stack[-1][1:]
        yield Event("overflow" if len(stack) > deepest else "call", stack, "head")
        if discs == recipe.base:
            if recipe.base_moves:
                yield Event("move", stack, "base", Move(discs, *pegs[:2]))
        else:
            for part in recipe.order:
                chosen = [pegs[role] for role in getattr(recipe, part)]
                if part == "move":
                    yield Event("move", stack, part, Move(discs, *chosen))
                else:
                    yield from run((*stack, Call(discs - 1, *chosen)), part)
        yield Event("return", stack[:-1], called_from)

    for event in run((outer,), None):
        yield event
        if event.kind == "overflow":
            return
