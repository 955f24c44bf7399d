"""Runs a recipe on the board, as far as the rules let it go."""

from typing import Literal, NamedTuple

from hanoi.rules.towers import IllegalMoveError, Towers
from hanoi.solver.recipe import Event, Recipe, events
from hanoi.solver.seek import Call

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
