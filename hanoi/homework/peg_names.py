"""What programs call the three pegs, and which of A, B and C each name stands for."""

from collections.abc import Sequence

from hanoi.rules.towers import PEGS

# Each family lists the words for the first, the middle and the last peg.
ROLES = (
    "source src origin start initial begin beg origen inicio inicial fuente salida",
    "aux auxiliary auxillary auxilary spare helper help temp tmp temporary via buffer intermediate"
    " inter middle mid auxiliar apoyo ayuda temporal intermedia intermedio medio",
    "destination dest dst target goal end final finish destino meta fin objetivo llegada",
)
PLACES = (
    "left first one izquierda izquierdo izq primera primero uno",
    "middle mid center centre second two centro central medio segunda segundo dos",
    "right third last three derecha derecho der tercera tercero tres",
)
_SHORT = ("abc", "123", "012", "xyz", "lmr", "lcr", "sad", "shd", "std", "sat", "oad", "icd", "iaf")
_FAMILIES = [
    [words.split() for words in family] for family in (*_SHORT, ROLES, PLACES, ("i", "ii", "iii"))
]


def arrange(names: Sequence[str]) -> tuple[tuple[str, ...], bool]:
    """Up to three names as pegs A, B and C, and whether their order is known or only guessed."""
    for family in _FAMILIES:
        slots = [[name for name in names if name in words] for words in family]
        if sum(map(len, slots)) == len(names) and all(len(slot) < 2 for slot in slots):
            return tuple(
                (slot or words)[0] for slot, words in zip(slots, family, strict=True)
            ), True
    # Names that differ only in their last character, as "p, q, r", have an order of their own.
    if len({name[:-1] for name in names}) == 1 and len(names) == len(PEGS):
        return tuple(sorted(names)), True
    return (*names, "?", "?")[: len(PEGS)], False


def display(name: str) -> str:
    return name.upper() if len(name) == 1 else name
