"""Gives key presses names that do not depend on Caps Lock or the keyboard layout."""

from contextlib import suppress
from itertools import chain

import pygame
from pygame.event import Event

# Keys that are known by where they are: whatever is printed on them.
LEFT_HAND = ("left 1", "left 2", "left 3", "left 4")
PLACE_KEYS = LEFT_HAND

_HOME_ROW = (pygame.KSCAN_A, pygame.KSCAN_S, pygame.KSCAN_D, pygame.KSCAN_F)
_DIGITS = (range(pygame.KSCAN_1, pygame.KSCAN_5), range(89, 93))  # top row, keypad
_KEY_CODES = (
    (pygame.K_a, pygame.K_s, pygame.K_d, pygame.K_f),
    range(pygame.K_1, pygame.K_5),
    range(pygame.K_KP1, pygame.K_KP5),
)
_BY_POSITION = {pygame.KSCAN_A + n: chr(ord("a") + n) for n in range(26)} | {55: "."}
_NAMED = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "escape",
    pygame.K_SPACE: "space",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_INSERT: "insert",
    pygame.K_PERIOD: ".",
    pygame.K_PLUS: "+",
    pygame.K_EQUALS: "+",
    pygame.K_KP_PLUS: "+",
    pygame.K_MINUS: "-",
    pygame.K_KP_MINUS: "-",
} | {pygame.K_F1 + n: f"f{n + 1}" for n in range(12)}
# Latin, then Greek to Arabic, then Thai.
_LETTER_CODES = (range(0x21, 0x180), range(0x370, 0x6FF), range(0xE00, 0xE7F))


def names_of(event: Event) -> list[str]:
    """Every name that a key press answers to, the most specific first."""
    key, position, mod = event.key, getattr(event, "scancode", 0), getattr(event, "mod", 0)
    if mod & pygame.KMOD_GUI and key == pygame.K_v:
        return ["ctrl+v"]
    if getattr(event, "unicode", "") == "?":
        return ["?"]
    if mod & (pygame.KMOD_LALT | pygame.KMOD_GUI):
        return []  # meant for the desktop, as Alt-Tab is
    name = _NAMED.get(key)
    if pygame.K_a <= key <= pygame.K_z:
        name = chr(key)
    elif 0x370 <= key < 0x10000:
        name = _BY_POSITION.get(position)
    if mod & pygame.KMOD_CTRL:
        return [f"ctrl+{name}"]
    names = [f"shift+{name}"] if mod & pygame.KMOD_SHIFT else []
    code, rows = (position, (_HOME_ROW, *_DIGITS)) if position else (key, _KEY_CODES)
    for row in rows:
        if code in row:
            names.append(PLACE_KEYS[row.index(code)])
            if row is not rows[0]:
                names.append(str(row.index(code) + 1))
    return [*names, name] if name else names


class Keyboard:
    """What is printed on the place keys of this keyboard."""

    def __init__(self) -> None:
        self._labels: dict[str, str] = {}

    @property
    def labels(self) -> dict[str, str]:
        self._labels = self._labels or _place_labels()
        return self._labels

    def layout_changed(self) -> None:
        self._labels = {}


def _place_labels() -> dict[str, str]:
    labels = dict(zip(PLACE_KEYS, "ASDF", strict=True))
    # Pygame has no call for this, but its wrapper of pressed keys turns a key into a position.
    with suppress(TypeError, IndexError, pygame.error):
        position_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
        for code in chain(*_LETTER_CODES):
            if (position := int(position_of[code])) in _HOME_ROW:
                labels[PLACE_KEYS[_HOME_ROW.index(position)]] = chr(code).upper()
    return labels
