"""Gives key presses names that do not depend on Caps Lock or the keyboard layout."""

from contextlib import suppress
from itertools import chain

import pygame
from pygame.event import Event

# Keys that are known by where they are: whatever is printed on them.
LEFT_HAND = ("left 1", "left 2", "left 3", "left 4")
RIGHT_HAND = ("right 1", "right 2", "right 3", "right 4")
ABOVE_LEFT = ("above left 1", "above left 2", "above left 3")
ABOVE_RIGHT = ("above right 1", "above right 2", "above right 3")
PLACE_KEYS = (*LEFT_HAND, *RIGHT_HAND, *ABOVE_LEFT, *ABOVE_RIGHT)

_ON_US_KEYBOARD = dict(zip(PLACE_KEYS, "asdfjkl;qweuio", strict=True))
_PLACE_AT = {
    pygame.KSCAN_SEMICOLON if sign == ";" else pygame.KSCAN_A + ord(sign) - ord("a"): place
    for place, sign in _ON_US_KEYBOARD.items()
}
_PLACE_OF_KEY = {ord(sign): place for place, sign in _ON_US_KEYBOARD.items()}
# The top row, then the keypad.
_DIGIT_AT = {first + n: d for first in (pygame.KSCAN_1, 89) for n, d in enumerate("1234567890")}
_DIGIT_OF_KEY = {ord(digit): digit for digit in "1234567890"}
_DIGIT_OF_KEY |= {pygame.K_KP1 + n: digit for n, digit in enumerate("1234567890")}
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
    if mod & pygame.KMOD_GUI and key in (pygame.K_a, pygame.K_v):
        return [f"ctrl+{chr(key)}"]
    if getattr(event, "unicode", "") == "?":
        return ["?"]
    if mod & (pygame.KMOD_LALT | pygame.KMOD_GUI):
        return []  # meant for the desktop, as Alt-Tab is
    if mod & (pygame.KMOD_RALT | pygame.KMOD_MODE):
        mod &= ~pygame.KMOD_LCTRL  # Windows reports AltGr as left Ctrl with right Alt
    name = _NAMED.get(key)
    if pygame.K_a <= key <= pygame.K_z:
        name = chr(key)
    elif 0x370 <= key < 0x10000:
        name = _BY_POSITION.get(position)
    if mod & pygame.KMOD_CTRL:
        return [f"ctrl+{name}"]
    names = [f"shift+{name}"] if mod & pygame.KMOD_SHIFT else []
    place = _PLACE_AT.get(position) if position else _PLACE_OF_KEY.get(key)
    if digit := _DIGIT_AT.get(position) if position else _DIGIT_OF_KEY.get(key):
        names += *LEFT_HAND[int(digit) - 1 : int(digit)], digit
    elif place:
        names.append(place)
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
    labels = {place: sign.upper() for place, sign in _ON_US_KEYBOARD.items()}
    # Pygame has no call for this, but its wrapper of pressed keys turns a key into a position.
    with suppress(TypeError, IndexError, pygame.error):
        position_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
        for code in chain(*_LETTER_CODES):
            if place := _PLACE_AT.get(int(position_of[code])):
                labels[place] = chr(code).upper()
    return labels
