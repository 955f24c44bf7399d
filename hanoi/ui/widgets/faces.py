"""A player is a colour and a face, everywhere that their name is."""

from hanoi.match.looks import Look
from hanoi.ui.stage.draw.theme import SNUG, Colour
from hanoi.ui.stage.scene import Box, Canvas, Context

COLOURS: dict[str, Colour] = {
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


def colour_of(ctx: Context, name: str) -> Colour:
    return COLOURS[ctx.people.look_of(name).colour]


def draw_look(canvas: Canvas, box: Box, look: Look) -> None:
    side = min(box.w, box.h)
    canvas.tinted(f"faces/{look.face}", box.centred(side, side), COLOURS[look.colour])


def draw_face(ctx: Context, canvas: Canvas, box: Box, name: str) -> None:
    draw_look(canvas, box, ctx.people.look_of(name))


def draw_name(
    ctx: Context, canvas: Canvas, box: Box, name: str, size: float, words: str = ""
) -> None:
    """The face, then the name or `words` about its owner, in the middle of the box."""
    words = words or name
    width = min(box.w, box.h + SNUG + canvas.width_of(words, size, bold=True))
    face, rest = box.centred(width, box.h).cut_left(box.h, SNUG)
    draw_face(ctx, canvas, face, name)
    ink = canvas.theme.readable(colour_of(ctx, name))
    canvas.text(words, rest, size, ink, bold=True, elide=True)
