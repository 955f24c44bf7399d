"""Each player's face and colour, remembered by name."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from hanoi.match.deals import Dice
from hanoi.match.players import name_key

FACES = (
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
)
COLOURS = ("orange", "green", "blue", "yellow", "pink", "violet", "teal", "red", "lime", "brown")
INITIALS = "initials"  # in place of a face, until a pupil chooses one
_MOST_REMEMBERED = 500
_MOST_TOLD_APART = 100  # fewer than there are looks


class Look(NamedTuple):
    face: str
    colour: str


Looks = Mapping[str, Look]  # by name_key, the most recent last


def to_look(stored: object) -> Look | None:
    """From a list of a face and a colour."""
    match stored:
        case [face, colour] if face in (*FACES, INITIALS) and colour in COLOURS:
            return Look(face, colour)
    return None


def look_of(name: str, looks: Looks) -> Look:
    key, natural = _natural(name)
    return looks.get(key, natural)


def initials_look(name: str) -> Look:
    return _natural(name)[1]._replace(face=INITIALS)


def with_look(name: str, look: Look, looks: Looks) -> Looks:
    others = [item for item in looks.items() if item[0] != name_key(name)]
    return dict([*others[1 - _MOST_REMEMBERED :], (name_key(name), look)])


def told_apart(names: Sequence[str], looks: Looks) -> Looks:
    """Newcomers get the least used face and colour. So does a player who looks like another."""
    names = names[:_MOST_TOLD_APART]
    known = {name_key(name): looks[name_key(name)] for name in names if name_key(name) in looks}
    owners = {look: key for key, look in reversed(known.items())}
    for name in names:
        has_initials = known.get(name_key(name), _natural(name)[1]).face == INITIALS
        if not has_initials and name_key(name) not in owners.values():
            look = _least_used(_natural(name)[1], list(owners))
            owners[look], looks = name_key(name), with_look(name, look, looks)
    return looks


@lru_cache(maxsize=256)
def _natural(name: str) -> tuple[str, Look]:
    """The look of a name that has none yet: the same on every machine."""
    dice = Dice.from_text(key := name_key(name))
    return key, Look(FACES[dice.below(len(FACES))], COLOURS[dice.below(len(COLOURS))])


def _least_used(natural: Look, taken: list[Look]) -> Look:
    faces, colours = Counter(look.face for look in taken), Counter(look.colour for look in taken)

    def likeness(look: Look) -> tuple[int, bool, bool]:
        uses = faces[look.face] + colours[look.colour]
        return uses, look.face != natural.face, look.colour != natural.colour

    every = (Look(face, colour) for face in FACES for colour in COLOURS)
    return min((look for look in every if look not in taken), key=likeness)
