"""Boxes in layout units. Whatever its pixels, a screen is at least 800 by 500 units."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.x + self.w and self.y <= point[1] < self.y + self.h

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def centred(self, w: float, h: float) -> "Box":
        return self.inset((self.w - w) / 2, (self.h - h) / 2)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Like the other cuts: the piece, then the rest."""
        x, y, w, height = self
        return Box(x, y, w, h), Box(x, y + h + gap, w, height - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, piece = self.cut_top(self.h - h - gap, gap)
        return piece, rest

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, width, h = self
        return Box(x, y, w, h), Box(x + w + gap, y, width - w - gap, h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, piece = self.cut_left(self.w - w - gap, gap)
        return piece, rest

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / count
        return [Box(self.x + n * (w + gap), self.y, w, self.h) for n in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        h = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + n * (h + gap), self.w, h) for n in range(count)]


def around(centre: Point, w: float, h: float) -> Box:
    return Box(centre[0] - w / 2, centre[1] - h / 2, w, h)


def clamp(value: int, lowest: int, highest: int) -> int:
    return max(lowest, min(value, highest))
