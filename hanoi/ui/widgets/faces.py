"""A player is a colour and a face, everywhere that their name is."""

from functools import lru_cache
from typing import Literal

from hanoi.match.looks import INITIALS, Hue, Look
from hanoi.match.players import Who
from hanoi.ui.stage.draw.theme import INK, SNUG, Colour, mix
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

Mood = Literal["awake", "asleep", "happy"]
_EYES: dict[Mood, dict[str, object]] = {
    "awake": {"open": "inline", "shut": "none", "lid": 0},
    "asleep": {"open": "none", "shut": "inline", "lid": 7},
    "happy": {"open": "none", "shut": "inline", "lid": -9},
}
_DUSK = (70, 58, 124)
DOLL_HEIGHT = 1.36  # in heads


def colour_of(ctx: Context, who: Who) -> Colour:
    return COLOURS[ctx.people.look_of(who).colour]


def draw_look(canvas: Canvas, box: Box, look: Look, name: str = "", mood: Mood = "awake") -> None:
    side, colour = min(box.w, box.h), _fur(look, mood)
    if look.face == INITIALS:
        canvas.badge(_initials(name), box.centred(side * 0.9, side * 0.9), colour, INK)
    else:
        canvas.tinted(f"faces/{look.face}", box.centred(side, side), colour, **_EYES[mood])


def draw_doll(canvas: Canvas, box: Box, look: Look, name: str = "", mood: Mood = "awake") -> Box:
    """The whole animal, standing on the foot of the box. Returns its head."""
    side, x = min(box.w, box.h / DOLL_HEIGHT), box.centre[0]
    body = Box(x - 0.6 * side, box.bottom - 0.64 * side, 1.2 * side, 0.7 * side)
    elbow, hand = (38, "50 -53") if mood == "happy" else (30, "31 -21")
    canvas.tinted("body", body, _fur(look, mood), elbow=elbow, hand=hand)
    head = Box(x - side / 2, box.bottom - DOLL_HEIGHT * side, side, side)
    draw_look(canvas, head, look, name, mood)
    return head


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
