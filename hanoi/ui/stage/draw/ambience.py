"""The quiet motions of each place, between the backdrop and the scene.

Places are in the backdrop's own units: x from its middle, and y up (negative) from its foot.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from math import cos, sin, tau
from typing import NamedTuple

from pygame import BLEND_RGBA_MULT, Surface

from hanoi.ui.stage.draw.backdrop import GROUND, Scenery
from hanoi.ui.stage.draw.canvas import LAYOUT_WIDTH, Canvas
from hanoi.ui.stage.draw.geometry import Box, Point, around

_TABLE = 121  # its height
_FULL = 6  # steps of fading
_FAR = 0.72  # the size and speed of what is in the upper half of its field
_GOLDEN = 0.618  # its multiples spread evenly, with no pattern to see
_SCATTER = 0.755  # as do these, out of step with those


class _Motion(NamedTuple):
    art: str
    size: Point
    many: int
    field: Box  # where they start
    life: float  # seconds; with 0 they stay for ever
    poses: tuple[float, ...] = (0,)
    beat: float = 0  # seconds to go through the poses; with 0, their life
    travel: Point = (0, 0)
    sway: Point = (0, 0)
    fades: Point = (0.15, 0.2)  # the parts of their life spent appearing and vanishing
    rest: float = 0  # seconds between lives
    start: float = 0.07  # how far on the first is at no time, which may be all that is seen
    wide: bool = True  # spread with the window, and not tied to something painted
    day: bool | None = None  # only by day, or only by night


def _swing(low: float, high: float, steps: int) -> tuple[float, ...]:
    """There and back, so that each picture serves twice."""
    there = [low + (high - low) * (1 - cos(tau * n / steps / 2)) / 2 for n in range(steps + 1)]
    return *there, *there[-2:0:-1]


def _ramp(low: float, high: float, steps: int) -> tuple[float, ...]:
    return tuple(low + (high - low) * n / (steps - 1) for n in range(steps))


# fmt: off
_FLOATS = _Motion("float", (38, 40), 4, Box(-290, -189, 570, 36), 0, _swing(-5, 5, 8), 4.5,
                  sway=(5, 1.2), wide=False)
_RIPPLES = _Motion("ripple", (72, 18), 3, Box(-270, -184, 520, 44), 3.6, _ramp(0.25, 1, 30),
                   fades=(0.08, 0.5), rest=0.9, wide=False)
_FIREFLIES = _Motion("firefly", (22, 22), 8, Box(-390, -250, 780, 100), 9, _swing(0.5, 1, 4), 2.6,
                     (10, -14), (16, 8), day=False)
_CRANE = _Motion("crane", (60, 44), 1, Box(440, -268, 0, 0), 44, _swing(-0.55, 1, 9), 1.8,
                 (-880, -16), (0, 4), (1e-6, 1e-6), 12, start=0.5)
_BIRDS = _Motion("bird", (20, 14), 3, Box(-400, -300, 420, 44), 34, _swing(-0.5, 1, 6), 1.1,
                 (380, -24), (0, 4), (0.05, 0.05), day=True)
_STARS = _Motion("star", (14, 14), 4, Box(-390, -440, 600, 80), 7, _swing(0.5, 1, 5), 2.3,
                 fades=(0.3, 0.3), wide=False, day=False)
_LANTERNS = _Motion("lantern", (34, 34), 6, Box(-390, -224, 760, 30), 30, _swing(-5, 5, 5), 5,
                    (26, -170), (5, 0), (0.06, 0.3))
_FISH = _Motion("fish", (62, 34), 1, Box(-160, -157, 480, 0), 1.1, _ramp(-105, 125, 22),
                fades=(1e-6, 1e-6), rest=6.9, wide=False)
# With the same time from one life to the next, the rings keep to where the fish leaps.
_SPLASH = _RIPPLES._replace(many=1, field=Box(-186, -140, 480, 0), rest=4.4)
_GLINTS = _Motion("glint", (36, 8), 4, Box(-200, -166, 560, 36), 5, travel=(-34, 0),
                  fades=(0.4, 0.4), wide=False)
_MOTIONS: dict[str, tuple[_Motion, ...]] = {
    "lake": (
        _RIPPLES, _RIPPLES._replace(field=Box(-380, -90, 760, 100), rest=1.7),
        _FLOATS, _FLOATS._replace(field=Box(-375, -84, 690, 70), size=(46, 48), beat=5.2),
        _FIREFLIES, _CRANE._replace(day=True),
    ),
    "forest": (
        _Motion("leaf", (18, 18), 9, Box(-420, -310, 800, 130), 12, _swing(-50, 40, 12), 4,
                (46, 170), (15, 3)),
        _FIREFLIES._replace(many=9), _FIREFLIES._replace(many=5, field=Box(-390, -90, 780, 150)),
        _Motion("butterfly", (19, 19), 4, Box(-400, -215, 740, 70), 14, _swing(0.3, 1, 3), 0.5,
                (70, -16), (18, 12), (0.05, 0.05), day=True),
    ),
    "river": (
        _Motion("streak", (12, 40), 8, Box(210, -318, 82, 16), 1.7, travel=(0, 82), wide=False),
        _GLINTS, _GLINTS._replace(field=Box(-340, -100, 700, 150), life=6),
        _SPLASH, _SPLASH._replace(field=Box(-134, -140, 480, 0), start=-0.02), _FISH, _CRANE,
    ),
    "snow": (
        _STARS,
        _Motion("smoke", (20, 20), 3, Box(84, -226, 0, 0), 6, _ramp(0.25, 1, 16),
                travel=(-12, -42), sway=(1.5, 0), fades=(0.1, 0.7), wide=False),
        _Motion("snow", (40, 40), 10, Box(-390, -420, 820, 180), 13, _ramp(0, 70, 24),
                travel=(-34, 230), sway=(7, 0)),
        _Motion("flake", (13, 13), 7, Box(-370, -410, 800, 190), 15, _ramp(0, 54, 10), 2,
                (-44, 300), (10, 0)),
    ),
    "temple": (
        _LANTERNS, _BIRDS, _STARS,
        _Motion("petal", (11, 11), 12, Box(-420, -280, 780, 110), 10, _swing(-70, 50, 10), 3.2,
                (80, 140), (11, 3)),
    ),
    "sky": (
        _STARS._replace(many=8, field=Box(-390, -450, 640, 170)), _BIRDS,
        _LANTERNS._replace(many=11, field=Box(-390, -170, 760, 150), life=40, travel=(26, -320)),
    ),
}
# fmt: on


def draw(canvas: Canvas, area: Box, scenery: Scenery, seconds: float) -> None:
    """The same `seconds` always gives the same picture."""
    day = canvas.theme.pale
    for art, box, pose, strength in _frame(area, scenery, day, seconds):
        canvas.art(art, box, day=day, pose=pose)
        if strength < _FULL:  # a faded copy costs far less than painting it again
            whole = canvas.patches.pop()[1]
            canvas.sprite(box, (art, day, pose, strength), partial(_faded, whole, strength))


def _faded(whole: object, strength: int, _w: int, _h: int) -> Surface:
    assert isinstance(whole, Surface)
    picture = whole.convert_alpha()
    picture.fill((255, 255, 255, 255 * strength // _FULL), special_flags=BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=1)
def _frame(
    area: Box, scenery: Scenery, day: bool, seconds: float
) -> list[tuple[str, Box, float, int]]:
    middle, foot = area.centre[0], area.bottom - GROUND * scenery.outdoors
    sprites = []
    for motion in _MOTIONS.get(scenery.place, ()):
        if motion.day in (None, day):
            spread = area.w / LAYOUT_WIDTH if motion.wide else 1
            for (x, y), scale, pose, strength in _moved(motion, seconds):
                w, h = motion.size
                box = around((middle + x * spread, foot + y), w * scale, h * scale)
                # Faint behind the text in the upper sky, and gone before the table's edge.
                strength *= min(1, max(0.5, ((foot + y - area.y) / area.h - 0.1) * 5))
                if not scenery.outdoors:
                    strength = min(strength, (foot - _TABLE - box.bottom) / (h * 0.1 + 4))
                if (step := round(strength * _FULL)) > 0:
                    sprites.append((f"ambience/{motion.art}", box, pose, step))
    return sprites


def _moved(motion: _Motion, seconds: float) -> Iterator[tuple[Point, float, float, float]]:
    """Where each one is, its scale, its pose and its strength. Each keeps to a lane of its own."""
    _, _, many, field, life, poses, beat, travel, sway, fades, rest, start, _, _ = motion
    for n in range(many):
        depth, lives, age, strength = (n * _GOLDEN + 0.7) % 1, 0.0, 0.0, 1.0
        if life:
            lead = n / many if many < 4 else n * _SCATTER
            lives, part = divmod(seconds / (life + rest) + start + lead, 1)
            if (age := part * (life + rest) / life) >= 1:
                continue
            strength = min(1, age / fades[0], (1 - age) / fades[1])
        scale = _FAR if depth < 0.5 and field.h else 1
        lane = (n + 0.15 + 0.7 * ((lives + n * n + life + rest) * _GOLDEN % 1)) / many
        swing = tau * (seconds / max(beat, 4) + depth)
        x = field.x + field.w * lane + scale * (travel[0] * age + sway[0] * sin(swing))
        y = field.y + field.h * depth + scale * (travel[1] * age + sway[1] * cos(0.7 * swing + n))
        phase = (seconds / beat + depth + 0.25) % 1 if beat else age
        yield (x, y), scale, poses[int(phase * len(poses))], strength
