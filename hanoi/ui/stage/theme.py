"""Colours and spacing. Every text colour has a contrast of 4.5:1 on what it is drawn on."""

from typing import NamedTuple

Colour = tuple[int, int, int]

# Every gap and padding on every screen is one of these.
HAIR, TIGHT, SMALL, SNUG, GAP, PAD, MARGIN, WIDE = 2, 4, 6, 8, 10, 12, 14, 16
RADIUS = 12
BUTTON_HEIGHT = 34
# 24 pixels at 1024x768: what the back row of a classroom can read.
PROJECTOR_TEXT = 19

# Neighbours differ in lightness as well as in hue, and every one carries dark numbers.
DISC_COLOURS: tuple[Colour, ...] = (
    (255, 221, 92),
    (244, 128, 96),
    (128, 222, 200),
    (104, 156, 245),
    (250, 190, 222),
    (96, 186, 110),
    (255, 196, 130),
    (176, 140, 240),
)
DISC_INK: Colour = (16, 20, 34)


class Theme(NamedTuple):
    background: Colour
    panel: Colour
    raised: Colour
    line: Colour
    text: Colour
    muted: Colour
    accent: Colour
    on_accent: Colour
    highlight: Colour
    good: Colour
    bad: Colour
    info: Colour
    wood: Colour
    rimmed: bool  # pale discs need an edge on a pale background


THEMES = {
    "dark": Theme(
        background=(17, 23, 42),
        panel=(28, 37, 63),
        raised=(44, 56, 90),
        line=(84, 100, 144),
        text=(242, 244, 250),
        muted=(178, 189, 216),
        accent=(255, 200, 87),
        on_accent=(30, 24, 8),
        highlight=(68, 60, 48),
        good=(120, 224, 168),
        bad=(255, 152, 142),
        info=(140, 196, 255),
        wood=(176, 128, 88),
        rimmed=False,
    ),
    "light": Theme(
        background=(246, 242, 233),
        panel=(255, 255, 255),
        raised=(228, 222, 208),
        line=(150, 144, 130),
        text=(20, 24, 38),
        muted=(72, 78, 98),
        accent=(150, 62, 0),
        on_accent=(255, 255, 255),
        highlight=(255, 231, 172),
        good=(8, 102, 60),
        bad=(176, 24, 32),
        info=(16, 76, 168),
        wood=(140, 96, 60),
        rimmed=True,
    ),
}


def mix(one: Colour, other: Colour, share: float) -> Colour:
    (r, g, b), (r2, g2, b2) = one, other
    return round(r + (r2 - r) * share), round(g + (g2 - g) * share), round(b + (b2 - b) * share)


def disc_colour(disc: int) -> Colour:
    return DISC_COLOURS[(disc - 1) % len(DISC_COLOURS)]
