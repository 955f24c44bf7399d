"""A player's face and colour."""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache
from typing import Final, Literal, NamedTuple, get_args

from hanoi.match.deals import Dice
from hanoi.match.players import name_key

Animal = Literal[
    "cat",
    "frog",
    "bear",
    "rabbit",
    "fox",
    "owl",
    "panda",
    "pig",
    "dog",
    "mouse",
    "monkey",
    "penguin",
    "lion",
    "turtle",
]
Hue = Literal["orange", "green", "blue", "yellow", "pink", "violet", "teal", "red", "lime", "brown"]
FACES: tuple[Animal, ...] = get_args(Animal)
COLOURS: tuple[Hue, ...] = get_args(Hue)
_AKIN: dict[Hue, Hue] = {"lime": "green", "teal": "green", "red": "orange", "brown": "orange"}
INITIALS: Final = "initials"  # in place of a face, until a pupil chooses one


class Look(NamedTuple):
    face: Animal | Literal["initials"]
    colour: Hue


@lru_cache(maxsize=256)
def natural_look(name: str, *, initials: bool = False) -> Look:
    """For someone who has none yet: the same on every machine."""
    dice = Dice.from_text(name_key(name))
    face, colour = FACES[dice.below(len(FACES))], COLOURS[dice.below(len(COLOURS))]
    return Look(INITIALS if initials else face, colour)


def look_unlike(taken: Collection[Look], name: str = "") -> Look:
    """The least used face, if possible the name's own, in the colour most unlike the others."""
    faces, colours = Counter(look.face for look in taken), Counter(look.colour for look in taken)
    kinds = Counter(_AKIN.get(look.colour, look.colour) for look in taken)
    natural = natural_look(name)

    def likeness(look: Look) -> tuple[bool, int, int, bool]:
        uses = faces[look.face] + colours[look.colour]
        kin = kinds[_AKIN.get(look.colour, look.colour)]
        return look in taken, uses, kin, look.face != natural.face

    return min((Look(face, colour) for face in FACES for colour in COLOURS), key=likeness)
