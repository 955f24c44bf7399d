"""A player is a colour and a face, everywhere that their name is."""

from functools import cache, lru_cache
from math import hypot
from typing import NamedTuple

from hanoi.match.looks import INITIALS, Hue, Look
from hanoi.match.players import Who
from hanoi.ui.stage.draw.geometry import Point
from hanoi.ui.stage.draw.theme import INK, SNUG, Colour, mix
from hanoi.ui.stage.life import Mood
from hanoi.ui.stage.scene import Box, Canvas, Context

COLOURS: dict[Hue, Colour] = {
    "orange": (255, 138, 92),
    "green": (90, 214, 145),
    "blue": (122, 170, 255),
    "yellow": (255, 208, 84),
    "pink": (247, 140, 198),
    "violet": (182, 148, 255),
    "teal": (79, 214, 214),
    "red": (255, 110, 118),
    "lime": (181, 217, 76),
    "brown": (217, 168, 119),
}


class _Pose(NamedTuple):
    lid: str  # the path of the left eye, when it is shut
    mouth: tuple[str, ...]
    arms: str
    wag: int = 0  # degrees
    tilt: int = 0
    droop: float = 0  # in heads


_POSES: dict[Mood, _Pose] = {
    "awake": _Pose("", ("smile", "lips"), "resting"),
    "asleep": _Pose("M-6 0q6 7 12 0", ("smile", "lips"), "resting", -6, 8, 0.06),
    "happy": _Pose("M-6 2q6-10 12 0", ("grin", "lips"), "raised", -3, 0, -0.01),
    "wincing": _Pose("M-4.5-4.5L4.5 0L-4.5 4.5", ("oops",), "clasped", 8, -5, 0.05),
}
_TAILS = {
    "bushy": ("fox", "dog"),
    "long": ("cat", "mouse", "monkey", "lion"),
    "stub": ("bear", "rabbit", "panda", "pig"),
}
_COOL: tuple[Hue, ...] = ("green", "blue", "teal", "lime")
_TEAL, _CORAL = (64, 204, 190), (255, 112, 104)
_DUSK = (70, 58, 124)
_MARGIN = 1.2  # a face's picture has room for its ears to tilt into
DOLL_HEIGHT = 1.6  # in heads


def colour_of(ctx: Context, who: Who) -> Colour:
    return COLOURS[ctx.people.look_of(who).colour]


def draw_look(
    canvas: Canvas,
    box: Box,
    look: Look,
    name: str = "",
    mood: Mood = "awake",
    *,
    gaze: Point = (0, 0),
) -> None:
    """`gaze` runs from -1 to 1, rightwards and downwards."""
    side, colour = min(box.w, box.h), _fur(look, mood)
    if look.face == INITIALS:
        canvas.badge(_initials(name), box.centred(side * 0.9, side * 0.9), colour, INK)
    else:
        place = box.centred(side * _MARGIN, side * _MARGIN)
        canvas.tinted(f"faces/{look.face}", place, colour, **_features(mood, *_stepped(gaze)))


def draw_doll(
    canvas: Canvas,
    box: Box,
    look: Look,
    name: str = "",
    mood: Mood = "awake",
    *,
    gaze: Point = (0, 0),
) -> Box:
    """The whole animal, sitting on the foot of the box. Returns its head."""
    side, x = min(box.w, box.h / DOLL_HEIGHT), box.centre[0]
    body = Box(x - 0.66 * side, box.bottom - 0.92 * side, 1.32 * side, side)
    canvas.tinted("body", body, _fur(look, mood), **_limbs(look, mood))
    head = Box(x - side / 2, box.bottom - DOLL_HEIGHT * side, side, side)
    droop = _POSES[mood].droop + 0.04 * (look.face == INITIALS)
    draw_look(canvas, head._replace(y=head.y + droop * side), look, name, mood, gaze=gaze)
    return head


def _stepped(gaze: Point) -> Point:
    """Five steps across and three down, since each is a picture to paint and to keep."""
    x, y = (max(-1, min(part, 1)) for part in gaze)
    return round(2 * x) / 2, round(y)


@cache
def _features(mood: Mood, x: float, y: float) -> dict[str, object]:
    pose, reach = _POSES[mood], 2.1 / max(1, hypot(x, y))
    return {
        **_layers(("open", "shut"), "shut" if pose.lid else "open"),
        **_layers(("smile", "lips", "grin", "oops"), *pose.mouth),
        "lid": pose.lid or "M0 0",
        "pupils": f"{reach * x:.2f} {reach * y:.2f}",
        "turn": f"{2.4 * x:.2f} {1.6 * y:.2f}",
        "tilt": pose.tilt + round(4 * x),
    }


@cache
def _limbs(look: Look, mood: Mood) -> dict[str, object]:
    scarf = mix(_CORAL if look.colour in _COOL else _TEAL, _DUSK, 0.42 * (mood == "asleep"))
    return {
        **_layers(tuple(_TAILS), *(tail for tail in _TAILS if look.face in _TAILS[tail])),
        **_layers(("resting", "raised", "clasped"), _POSES[mood].arms),
        "wag": _POSES[mood].wag,
        "scarf": scarf,
        "hem": mix(scarf, INK, 0.42),
    }


def _layers(names: tuple[str, ...], *shown: str) -> dict[str, str]:
    return {name: "inline" if name in shown else "none" for name in names}


def _fur(look: Look, mood: Mood) -> Colour:
    return mix(COLOURS[look.colour], _DUSK, 0.42 * (mood == "asleep"))


@lru_cache(maxsize=256)
def _initials(name: str) -> str:
    """Of the first two words that count: María de la O is MO."""
    firsts = [word[0] for word in name.split() if word[0].isalpha()]
    return "".join(([letter for letter in firsts if not letter.islower()] or firsts)[:2]).upper()


def draw_face(ctx: Context, canvas: Canvas, box: Box, who: Who) -> None:
    draw_look(canvas, box, ctx.people.look_of(who), ctx.name(who))


def draw_player(ctx: Context, canvas: Canvas, box: Box, who: Who, mood: Mood = "awake") -> Box:
    return draw_doll(canvas, box, ctx.people.look_of(who), ctx.name(who), mood)


def draw_name(
    ctx: Context, canvas: Canvas, box: Box, who: Who, size: float, words: str = ""
) -> None:
    """The face, then the name or `words` about its owner, in the middle of the box."""
    words = words or ctx.name(who)
    width = min(box.w, box.h + SNUG + canvas.width_of(words, size, bold=True))
    face, rest = box.centred(width, box.h).cut_left(box.h, SNUG)
    draw_face(ctx, canvas, face, who)
    ink = canvas.theme.readable(colour_of(ctx, who))
    canvas.text(words, rest, size, ink, bold=True, elide=True)
