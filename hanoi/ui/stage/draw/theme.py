"""Colours and sizes. Every text colour has a contrast of 4.5:1 on what it is drawn on."""

from enum import IntEnum
from typing import NamedTuple

Colour = tuple[int, int, int]


class Size(IntEnum):
    """Of text. Only lettering that is part of a picture takes its size from that instead."""

    NOTE = 13
    BODY = 15
    LEAD = 17
    BIG = 19
    HEAD = 22
    TITLE = 27
    HUGE = 34
    GIANT = 64


# Every gap and padding on every screen is one of these.
HAIR, TIGHT, SMALL, SNUG, GAP, PAD, MARGIN, WIDE = 2, 4, 6, 8, 10, 12, 14, 16
RADIUS = 14
BUTTON_HEIGHT = 34
MAIN_BUTTON_HEIGHT = 44
# 24 pixels at 1024x768: what the back row of a classroom can read.
PROJECTOR_TEXT = Size.BIG

WHITE: Colour = (255, 255, 255)
INK: Colour = (30, 20, 52)
CREAM: Colour = (255, 243, 224)
GOLD: Colour = (255, 208, 84)
# Neighbours differ in lightness as well as in hue, and every one carries dark numbers.
PALETTE: tuple[Colour, ...] = (
    (255, 212, 84),
    (255, 126, 96),
    (84, 218, 178),
    (100, 160, 255),
    (198, 146, 255),
    (140, 204, 72),
    (255, 150, 200),
    (72, 200, 232),
    (255, 164, 56),
    (226, 226, 240),
    (146, 156, 178),
    (196, 168, 116),
)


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
    pale: bool

    def readable(self, colour: Colour) -> Colour:
        """A bright colour, made fit for text."""
        return mix(colour, INK, 0.66) if self.pale else mix(colour, WHITE, 0.22)


THEMES = {
    "dark": Theme(
        background=(20, 17, 52),
        panel=(30, 24, 74),
        raised=(58, 48, 116),
        line=(112, 98, 174),
        text=CREAM,
        muted=(205, 196, 236),
        accent=GOLD,
        on_accent=INK,
        highlight=(72, 54, 92),
        good=(128, 230, 176),
        bad=(255, 164, 152),
        info=(150, 200, 255),
        pale=False,
    ),
    "light": Theme(
        background=(246, 242, 233),
        panel=(255, 252, 246),
        raised=(234, 224, 208),
        line=(160, 146, 132),
        text=INK,
        muted=(64, 58, 92),
        accent=(128, 46, 0),
        on_accent=WHITE,
        highlight=(255, 232, 176),
        good=(4, 86, 50),
        bad=(160, 18, 28),
        info=(16, 70, 158),
        pale=True,
    ),
}


def mix(one: Colour, other: Colour, share: float) -> Colour:
    (r, g, b), (r2, g2, b2) = one, other
    return round(r + (r2 - r) * share), round(g + (g2 - g) * share), round(b + (b2 - b) * share)


def palette(number: int) -> Colour:
    """From 1, and round again after the last."""
    return PALETTE[(number - 1) % len(PALETTE)]
