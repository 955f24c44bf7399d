"""A whole tower as one small picture, for shelves, lists and tabs."""

from functools import lru_cache

from hanoi.ui.stage.draw.sprites import as_text
from hanoi.ui.stage.draw.theme import INK, WHITE, Colour, mix, palette
from hanoi.ui.stage.scene import Box, Canvas

_WOOD = (222, 168, 108)
_FLOOR, _TALLEST, _THICKEST = 93, 76, 19  # in the picture's 100 units
_NARROWEST, _WIDEST, _STEP = 36, 96, 15


def draw_small_tower(canvas: Canvas, box: Box, discs: int, *, shade: Colour | None = None) -> None:
    """It stands on the foot of the box, in the discs' colours or all in one `shade`."""
    side = min(box.w, box.h)
    place = box.cut_bottom(side)[0].centred(side, side)
    tip = _FLOOR - discs * _thickness(discs) - 14
    canvas.art("toy/small-tower", place, rings=_rings(discs, shade), tip=tip, peg=shade or _WOOD)


def _thickness(discs: int) -> float:
    return min(_THICKEST, _TALLEST / discs)


@lru_cache(maxsize=64)
def _rings(discs: int, shade: Colour | None) -> str:
    thick, step = _thickness(discs), min(_STEP, (_WIDEST - _NARROWEST) / max(1, discs - 1))
    shapes = []
    for disc in range(discs, 0, -1):
        rx, top = (_NARROWEST + step * (disc - 1)) / 2, _FLOOR - thick * (discs - disc + 1)
        colour, ry = shade or palette(disc), rx * 0.14
        foot, lid = mix(colour, INK, 0.3), mix(colour, WHITE, 0.1 if shade else 0.4)
        ellipse = f'<ellipse cx="50" rx="{rx:.1f}" ry="{ry:.1f}" cy="{{:.1f}}" fill="{{}}"/>'
        shapes += [
            ellipse.format(top + thick, as_text(foot)),
            ellipse.format(top + thick * 0.84, as_text(colour)),
            f'<rect x="{50 - rx:.1f}" y="{top:.1f}" width="{2 * rx:.1f}" height="{thick * 0.9:.1f}"'
            f' fill="{as_text(colour)}"/>',
            ellipse.format(top, as_text(lid)),
        ]
    return "".join(shapes)
