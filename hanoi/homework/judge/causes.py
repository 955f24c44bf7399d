"""Names a program's bug, by finding the wrong recipe that prints what the program printed."""

from collections.abc import Iterator, Sequence
from itertools import islice, permutations
from typing import NamedTuple

from hanoi.homework.verdict import Cause
from hanoi.rules.towers import spare_peg
from hanoi.solver.recipe import RIGHT, ROLES, Event, Part, Recipe, events
from hanoi.solver.recursion import Call

# The disc as printed, if it was, and the two pegs.
Printed = tuple[int | None, str, str]
# Recipes that agree for this long differ only in a disc above the tenth.
MOST_MOVES = 1024


class Diagnosis(NamedTuple):
    cause: Cause
    part: Part | None  # the line of the function that is at fault


def find_cause(
    moves: Sequence[Printed], discs: int, source: str, target: str, *, complete: bool
) -> Diagnosis | None:
    """None unless exactly one cause fits. With `complete` false, more moves may have followed."""
    if any(disc is not None and disc < 0 for disc, _, _ in moves):
        return Diagnosis(Cause.NO_BASE_CASE, Part.BASE)
    spare = spare_peg(source, target)

    def fits(recipe: Recipe, outer: Call) -> bool:
        made = (event for event in events(recipe, outer, discs + 2) if event.move)
        wanted = list(islice(made, len(moves) + 1 if complete else len(moves)))
        return len(wanted) == len(moves) and all(map(_same, moves, wanted))

    asked = Call(discs, source, target, spare)
    if not moves or fits(RIGHT, asked):
        return None
    fitting = {diagnosis for diagnosis, recipe in _wrong_recipes() if fits(recipe, asked)}
    if fits(RIGHT, Call(discs, source, spare, target)):
        fitting.add(Diagnosis(Cause.WRONG_TARGET, Part.HEAD))
    return fitting.pop() if len(fitting) == 1 else None


def _wrong_recipes() -> Iterator[tuple[Diagnosis, Recipe]]:
    for pegs in permutations(ROLES):
        if pegs != RIGHT.first:
            yield Diagnosis(Cause.FIRST_CALL, Part.FIRST), Recipe(first=pegs)
        if pegs != RIGHT.second:
            yield Diagnosis(Cause.SECOND_CALL, Part.SECOND), Recipe(second=pegs)
    first, move, second = RIGHT.order
    yield Diagnosis(Cause.MOVE_FIRST, Part.MOVE), Recipe(order=(move, first, second))
    yield Diagnosis(Cause.MOVE_LAST, Part.MOVE), Recipe(order=(first, second, move))
    yield Diagnosis(Cause.MISSING_CALL, Part.FIRST), Recipe(order=(move, second))
    yield Diagnosis(Cause.MISSING_CALL, Part.SECOND), Recipe(order=(first, move))
    yield Diagnosis(Cause.BASE_CASE_EARLY, Part.BASE), Recipe(base_moves=False)
    yield Diagnosis(Cause.BASE_CASE_LATE, Part.BASE), Recipe(base=0)


def _same(printed: Printed, event: Event) -> bool:
    disc, *pegs = printed
    assert event.move
    # Many base cases print "disc 1" as a fixed text, whatever n is.
    numbers = (None, event.move.disc, 1 if event.part == Part.BASE else None)
    return disc in numbers and tuple(pegs) == event.move[1:]
