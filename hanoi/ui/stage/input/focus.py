"""Moves the keyboard's focus between the things on a screen, so that the arrows reach them all."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hanoi.ui.stage.draw.geometry import Box

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_TABS = {"tab": 1, "shift+tab": -1}
MOVING_KEYS = (*_DIRECTIONS, *_TABS)


class Target(NamedTuple):
    """Enter runs it. With `adjust`, Left and Right change it by -1 and 1 instead of leaving."""

    name: str
    box: Box
    run: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None


def next_target(targets: Sequence[Target], current: Target, key: str) -> Target:
    if key in _TABS:
        return targets[(targets.index(current) + _TABS[key]) % len(targets)]
    dx, dy = _DIRECTIONS[key]
    here = current.box

    def ahead(box: Box) -> float:
        """The gap between the two boxes, in the direction of the key."""
        if dx:
            return box.x - here.right if dx > 0 else here.x - box.right
        return box.y - here.bottom if dy > 0 else here.y - box.bottom

    def detour(target: Target) -> float:
        box = target.box
        beside = max(0, box.y - here.bottom, here.y - box.bottom)
        drift = abs(box.centre[1] - here.centre[1])
        if dy:
            beside, drift = max(0, box.x - here.right, here.x - box.right), abs(box.x - here.x)
        return ahead(box) + 4 * beside + 0.05 * drift

    onward = [target for target in targets if target is not current and ahead(target.box) > -4]
    return min(onward, key=detour, default=current)
