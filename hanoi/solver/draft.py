"""A recipe with blanks, as a class or a pupil fills them in."""

from typing import NamedTuple

from hanoi.solver.recipe import RIGHT, ROLES, Part, Recipe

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
