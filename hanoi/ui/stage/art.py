"""Draws the SVG templates in assets/art at the screen's own resolution."""

import io
from functools import cache

import pygame
from pygame import Surface

from hanoi.resources import asset_path
from hanoi.ui.stage.theme import INK, WHITE, Colour, mix


def render(name: str, w: int, h: int, /, **fields: object) -> Surface:
    """The template's other fields are numbers, text or colours."""
    values = {key: _as_text(value) for key, value in fields.items()}
    text = _template(name).format(w=w, h=h, **values)
    picture = pygame.image.load(io.BytesIO(text.encode()), "art.svg")
    if picture.get_size() != (w, h):  # the loader may round a side up
        picture = pygame.transform.smoothscale(picture, (w, h))
    return picture


def tints(colour: Colour) -> dict[str, Colour]:
    return {"main": colour, "dark": mix(colour, INK, 0.38), "light": mix(colour, WHITE, 0.62)}


@cache
def _template(name: str) -> str:
    with open(asset_path("art", f"{name}.svg"), encoding="utf-8") as file:
        return file.read()


def _as_text(value: object) -> str:
    if isinstance(value, tuple):
        return "#{:02x}{:02x}{:02x}".format(*value)
    return f"{value:.2f}" if isinstance(value, float) else str(value)
