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


def look_unlike(taken: Collection[Look], name: str) -> Look:
    """The least used face and colour, and of those the nearest to the name's natural look."""
    faces, colours = Counter(look.face for look in taken), Counter(look.colour for look in taken)
    natural = natural_look(name)

    def likeness(look: Look) -> tuple[bool, int, bool, bool]:
        uses = faces[look.face] + colours[look.colour]
        return look in taken, uses, look.face != natural.face, look.colour != natural.colour

    return min((Look(face, colour) for face in FACES for colour in COLOURS), key=likeness)
