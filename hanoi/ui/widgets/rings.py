"""The sets of rings, each with its look and its sound: the plain one, and one for each place."""

import math
from typing import NamedTuple

from hanoi.match.journey import Place
from hanoi.match.players import Who
from hanoi.ui.stage.draw.theme import GOLD, PALETTE, WHITE, Colour
from hanoi.ui.stage.scene import Context

_THINNEST_PATTERNED = 9  # pixels


class Rings(NamedTuple):
    colours: tuple[Colour, ...]
    motif: str = ""  # a path from -5 to 5 across and 0 to 10 down, repeated round the side
    ink: Colour = WHITE  # of the motif
    lid: Colour | None = None  # the top face, unless it is a tint of the side
    voice: str = "plain"  # of its notes

    def colour(self, disc: int) -> Colour:
        return self.colours[(disc - 1) % len(self.colours)]

    def pattern(self, rx: float, ry: float, thick: float) -> str:
        """The motif, foreshortened round the ring's side and clear of its number. In pixels."""
        if not self.motif or thick < _THINNEST_PATTERNED:
            return ""
        count = round(math.pi * rx / thick / 0.8) | 1
        step, shapes = math.pi / count / 10, []
        for turn in (math.pi * ((n + 0.5) / count - 0.5) for n in range(count)):
            x, y = rx * math.sin(turn), ry * math.cos(turn)
            across, down = rx * math.cos(turn) * step, -ry * math.sin(turn) * step
            if abs(x) > 0.55 * thick:
                matrix = f"{across:.3f} {down:.3f} 0 {thick / 10:.3f} {x:.1f} {y:.1f}"
                shapes.append(f'<path d="{self.motif}" transform="matrix({matrix})"/>')
        return "".join(shapes)


def _colours(text: str) -> tuple[Colour, ...]:
    return tuple((red, green, blue) for red, green, blue in map(bytes.fromhex, text.split()))


PLAIN = Rings(PALETTE)
GOLDEN = Rings(_colours("ffd054 e8a838"), voice="temple")
RINGS: dict[Place | None, Rings] = {
    None: PLAIN,
    Place.LAKE: Rings(
        _colours("ffe08c ff8cb8 70d8b0 b498ff ffac78 78c0f8 e0e0f4"),
        "M0 9Q-2.6 5 0 1.6Q2.6 5 0 9ZM-.6 9Q-4.6 8 -4.4 4Q-1.6 5.4 -.6 9Z"
        "M.6 9Q4.6 8 4.4 4Q1.6 5.4 .6 9Z",
        voice="lake",
    ),
    Place.FOREST: Rings(
        _colours("f0e0b8 f09c3c 9cc858 e88068 68c0a4 d8a0c8 c8a070"),
        "M-3 8.6Q-4.4 2.6 3 1.8Q4.4 8 -2 7.8L1 4.2L-2.4 7.2Z",
        ink=(56, 96, 48),
        lid=(240, 208, 156),
        voice="forest",
    ),
    Place.RIVER: Rings(
        _colours("f4e4a8 48d0d8 ff9c84 78a0ff 98e098 c8a8f8 c8d4dc"),
        "M-5 3.4Q-2.5 1 0 3.4T5 3.4V4.4Q2.5 6.8 0 4.4T-5 4.4Z"
        "M-5 6.4Q-2.5 4 0 6.4T5 6.4V7.4Q2.5 9.8 0 7.4T-5 7.4Z",
        voice="river",
    ),
    Place.SNOW: Rings(
        _colours("f890a8 70c8f8 f8d070 a898f8 68d8c0 f8a878 b0bcd8"),
        "M-5 -1H5V1.6L3.6 2L2.6 5L1.6 2.2L0 2L-1.6 7.6L-3 2.2L-5 1.6Z",
        lid=(244, 248, 255),
        voice="snow",
    ),
    Place.TEMPLE: Rings(
        _colours("f8f0dc f87868 50c898 7ca4f8 f8a040 d090e8 58c8d8"),
        "M0 2.4L2.6 5.2L0 8L-2.6 5.2ZM-5 8.8H5V10H-5ZM-5 0H5V1.4H-5Z",
        ink=(255, 226, 120),
        lid=GOLD,
        voice="temple",
    ),
}


def rings_for(ctx: Context, player: Who | None = None) -> Rings:
    """Those that the player has picked: by default the chosen player."""
    return RINGS[ctx.people.rings_of(player or ctx.people.chosen)]
