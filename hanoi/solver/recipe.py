"""The recursion as data: recipes right and wrong, one with blanks, and how one fares on a board."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from hanoi.rules.towers import IllegalMoveError, Move, Towers
from hanoi.solver.recursion import Call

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


NO_BASE_CASE = -1
# The base case, the three pegs of the first call, the move's two, and the second call's three.
CHOICES = ((1, 2, 0, NO_BASE_CASE), *[ROLES] * 8)
_PARTS: tuple[Part, ...] = (
    "base",
    "first",
    "first",
    "first",
    "move",
    "move",
    "second",
    "second",
    "second",
)


class Draft(NamedTuple):
    blanks: tuple[int | None, ...] = (None,) * len(CHOICES)

    @classmethod
    def of(cls, recipe: Recipe = RIGHT) -> "Draft":
        base = NO_BASE_CASE if recipe.base is None else recipe.base
        return cls((base, *recipe.first, *recipe.move, *recipe.second))

    @property
    def recipe(self) -> Recipe | None:
        """None while a blank is empty."""
        filled = [value for value in self.blanks if value is not None]
        if len(filled) < len(self.blanks):
            return None
        base, *pegs = filled
        first, move, second = tuple(pegs[:3]), tuple(pegs[3:5]), tuple(pegs[5:])
        return Recipe(None if base == NO_BASE_CASE else base, first=first, move=move, second=second)

    @property
    def first_wrong_part(self) -> Part | None:
        """Empty blanks are not wrong."""
        pairs = zip(_PARTS, self.blanks, Draft.of().blanks, strict=True)
        return next((part for part, value, right in pairs if value not in (None, right)), None)

    def trusted(self) -> "Draft":
        """With the base case, and whatever is still empty, as in the right recipe."""
        pairs = zip(self.emptied(0).blanks, Draft.of().blanks, strict=True)
        return Draft(tuple(right if value is None else value for value, right in pairs))

    def with_blank(self, index: int, value: int | None) -> "Draft":
        return Draft((*self.blanks[:index], value, *self.blanks[index + 1 :]))

    def emptied(self, *indexes: int) -> "Draft":
        return Draft(tuple(None if n in indexes else value for n, value in enumerate(self.blanks)))


_DEEPEST = 30  # more frames than any screen holds


class Trial(NamedTuple):
    """Each event, with the towers after it. A refused move is the last event."""

    moments: list[tuple[Event, Towers]]
    ending: Literal["solved", "refused", "unfinished", "overflow"]
    reason: str = ""  # of a refusal: that of IllegalMoveError, or "wrong_disc"


def try_recipe(recipe: Recipe, outer: Call) -> Trial:
    towers = Towers.start(outer.discs, outer.source)
    moments: list[tuple[Event, Towers]] = []
    for event in events(recipe, outer, _DEEPEST):
        if move := event.move:
            try:
                after = towers.after(move.source, move.target)
                if after[move.target][-1] != move.disc:
                    raise IllegalMoveError("wrong_disc")
            except IllegalMoveError as error:
                return Trial([*moments, (event, towers)], "refused", error.reason)
            towers = after
        moments.append((event, towers))
    if moments[-1][0].kind == "overflow":
        return Trial(moments, "overflow")
    return Trial(moments, "solved" if towers.is_solved(outer.target) else "unfinished")
