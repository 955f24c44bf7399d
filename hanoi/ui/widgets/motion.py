"""How a disc travels. A place is (peg number, height in discs), whatever the board's size."""

import math
from typing import NamedTuple

from hanoi.ui.stage.draw.geometry import Point

_ARC = 0.3


class Flight(NamedTuple):
    start: Point
    end: Point
    clearance: float  # the height at which a disc is clear of the pegs
    begins: float
    seconds: float

    @property
    def ends(self) -> float:
        return self.begins + self.seconds

    def lean(self, now: float) -> int:
        """In degrees: into the swing, and back as it slows. Few values, so few pictures."""
        way = self.end[0] - self.start[0]
        share = (self.place(now)[0] - self.start[0]) / way if way else 0
        return 5 * round(math.copysign(1, way) * math.sin(math.tau * share))

    def place(self, now: float) -> Point:
        progress = min(1.0, (now - self.begins) / self.seconds)
        (x0, y0), (x1, y1) = self.start, self.end
        if x0 == x1:
            return x1, _rise(y0, y1, progress) if y1 > y0 else _fall(y0, y1, progress)
        risen = 0.28 if y0 < self.clearance else 0.0
        crossed = 0.6 if y1 < self.clearance else 1.0
        if progress < risen:
            return x0, _rise(y0, self.clearance, progress / risen)
        if progress <= crossed:
            share = (progress - risen) / (crossed - risen)
            eased = share * share * (3 - 2 * share) if risen else 1 - (1 - share) ** 2
            return x0 + (x1 - x0) * eased, self.clearance + _ARC * math.sin(math.pi * share)
        return x1, _fall(self.clearance, y1, (progress - crossed) / (1 - crossed))


def _rise(low: float, high: float, share: float) -> float:
    return low + (high - low) * (1 - (1 - share) ** 2)


def _fall(high: float, low: float, share: float) -> float:
    return high + (low - high) * share * (0.3 + 0.7 * share)


class Jolt(NamedTuple):
    """What shakes a tower: a refusal, or a disc that lands on it."""

    begins: float
    sway: float
    disc: int = 0  # which rebounds
    weight: float = 0  # of that disc, up to 1

    @property
    def ends(self) -> float:
        return self.begins + (0.12 + 0.3 * self.weight if self.disc else 0.45)

    def offset(self, now: float, disc: int, level: float) -> Point:
        """The tower bends, so its top sways furthest."""
        share = min(1.0, (now - self.begins) / (self.ends - self.begins))
        rebound = abs(math.sin(2 * math.pi * share)) * (1 - share) ** 2 * (disc == self.disc)
        bend = min(1.0, 0.5 + 0.15 * level) * (disc != self.disc)
        return self.sway * bend * shake(share), (0.08 + 0.42 * self.weight) * rebound


def shake(share: float) -> float:
    """A sideways offset, in pegs, that dies away."""
    return 0.05 * (1 - share) * math.sin(7 * math.pi * share)


def ease_out(share: float) -> float:
    return 1 - (1 - max(0.0, min(share, 1.0))) ** 3


def pop(share: float) -> float:
    """A size that grows past 1 and settles there."""
    return ease_out(share) + 0.35 * math.sin(math.pi * max(0.0, min(share, 1.0)))
