"""Puts a frame on the screen by repainting only where it differs from the one before."""

from pygame import SRCALPHA, Rect, Surface

from hanoi.ui.stage.draw.theme import Colour

# A pixel rectangle (x, y, w, h), and the picture or flat colour that goes there.
Patch = tuple[tuple[int, int, int, int], Surface | Colour]

_MOST_CHANGES = 400


class Compositor:
    def __init__(self) -> None:
        self._shown: set[Patch] = set()

    def forget(self) -> None:
        """The window's contents were lost."""
        self._shown = set()

    def paint(self, screen: Surface, patches: list[Patch]) -> list[Rect]:
        """Returns the areas that changed."""
        wanted = set(patches)
        changed = wanted ^ self._shown
        self._shown = wanted
        whole = screen.get_rect()
        if len(changed) > _MOST_CHANGES:
            areas = [whole]
        else:
            areas = [area for area in map(whole.clip, _merged(changed)) if area.w and area.h]
        places = [Rect(place) for place, _ in patches]
        for area in areas:
            screen.set_clip(area)
            for index in _visible(area, places, patches):
                paint = patches[index][1]
                if isinstance(paint, tuple):
                    screen.fill(paint, area.clip(places[index]))
                else:
                    screen.blit(paint, places[index])
        screen.set_clip(None)
        return areas


def _visible(area: Rect, places: list[Rect], patches: list[Patch]) -> list[int]:
    """The patches that touch the area, from the last opaque one that covers all of it."""
    touching = area.collidelistall(places)
    for count in range(len(touching) - 1, 0, -1):
        index = touching[count]
        if places[index].contains(area) and _is_opaque(patches[index][1]):
            return touching[count:]
    return touching


def _is_opaque(paint: Surface | Colour) -> bool:
    return isinstance(paint, tuple) or not paint.get_flags() & SRCALPHA


def _merged(patches: set[Patch]) -> list[Rect]:
    areas: list[Rect] = []
    for place in {place for place, _ in patches}:
        area = Rect(place)
        while (touching := area.collidelist(areas)) >= 0:
            area.union_ip(areas.pop(touching))
        areas.append(area)
    return areas
