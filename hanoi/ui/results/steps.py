"""The first three, on towers of rings, or a team round its one tower."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.match.players import Who
from hanoi.match.result import Result
from hanoi.ui.stage.draw.geometry import around
from hanoi.ui.stage.draw.theme import GAP, Size
from hanoi.ui.stage.life import Mood
from hanoi.ui.stage.scene import Box, Canvas, Context
from hanoi.ui.widgets import toy
from hanoi.ui.widgets.board_shape import BoardShape
from hanoi.ui.widgets.cards import draw_card, draw_medal, draw_stars
from hanoi.ui.widgets.faces import draw_face, draw_player
from hanoi.ui.widgets.motion import ease_out
from hanoi.ui.widgets.small_tower import draw_small_tower

COLUMNS = (1, 0, 2)  # of the first, the second and the third
RINGS = {1: 6, 2: 4, 3: 2}  # by place
BUILD_SECONDS = 1.4
_MOST_BUILDERS = 14
_HEADROOM = 140  # for an animal and its crown


class Step(NamedTuple):
    place: int
    who: Who
    crowned: bool


def draw_steps(ctx: Context, canvas: Canvas, box: Box, steps: Sequence[Step], age: float) -> None:
    """The rings drop in one by one, and only then do the players land on top."""
    shape = BoardShape(box, RINGS[1], len(COLUMNS))
    thick = min(27, (shape.floor - box.y - _HEADROOM) / RINGS[1])
    toy.draw_base(canvas, shape)
    for step, column in zip(steps, COLUMNS, strict=False):
        rings, x = RINGS[step.place], shape.peg_x(column)
        for level in range(rings + 1):
            due = 0.16 * level if level < rings else BUILD_SECONDS - 0.3
            landed = ease_out((age - due) / 0.3)
            y = shape.floor - thick * level - 70 * (1 - landed)
            if landed and level < rings:
                width = shape.column * (0.94 - 0.05 * level)
                ring = Box(x - width / 2, y - thick, width, thick)
                toy.draw_ring(canvas, shape, ring, rings - level, toy.Lie.FREE, numbered=False)
            elif landed:
                mood: Mood = "happy" if step.crowned else "awake"
                head = draw_player(ctx, canvas, Box(x - 34, y - 100, 68, 104), step.who, mood)
                if steps[0].crowned:  # or else nobody has won anything
                    draw_medal(canvas, around((x, shape.floor - 14), 50, 50), step.place)
                if step.crowned:
                    canvas.art("crown", around((x, head.y - 12), 44, 44))


def draw_built(
    ctx: Context,
    canvas: Canvas,
    box: Box,
    team: Sequence[Result],
    stars: int,
    words: str,
    age: float,
) -> None:
    """A team's one result, under its tower with all of its builders round it."""
    card, box = box.cut_bottom(56, GAP)
    draw_card(canvas, card := card.centred(min(card.w, 460), card.h))
    earned, line = card.inset(GAP).cut_left(120, GAP)
    draw_stars(canvas, earned, stars)
    canvas.text(words, line, Size.LEAD, bold=True, align="centre")
    side = min(box.w, box.h)
    (x, y), team = box.cut_bottom(side)[0].centre, team[:_MOST_BUILDERS]
    draw_small_tower(
        canvas, around((x, y + side * 0.2), side * 0.56, side * 0.56), team[0].puzzle.discs
    )
    size = side * min(0.24, 1.2 / len(team))
    for index, result in enumerate(team):
        if age > BUILD_SECONDS * index / (2 * len(team)):
            turn = math.pi * (1.1 - 1.2 * (index + 0.5) / len(team))
            centre = x + side * 0.39 * math.cos(turn), y + side * (0.12 - 0.45 * math.sin(turn))
            draw_face(ctx, canvas, around(centre, size, size), result.who)
