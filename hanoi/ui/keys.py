"""Gives key presses names that do not depend on Caps Lock or the keyboard layout."""

from contextlib import suppress
from itertools import chain

import pygame
from pygame.event import Event

from hanoi.rules.towers import PEGS

PEG_KEYS = {peg: f"peg {peg}" for peg in PEGS}

_HOME_ROW = (pygame.KSCAN_A, pygame.KSCAN_S, pygame.KSCAN_D)
_DIGITS = ((pygame.KSCAN_1, pygame.KSCAN_2, pygame.KSCAN_3), (89, 90, 91))  # top row, keypad
_KEY_CODES = (
    (pygame.K_a, pygame.K_s, pygame.K_d),
    (pygame.K_1, pygame.K_2, pygame.K_3),
    (pygame.K_KP1, pygame.K_KP2, pygame.K_KP3),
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
            names.append(PEG_KEYS[PEGS[row.index(code)]])
            if row is not rows[0]:
                names.append(str(row.index(code) + 1))
    return [*names, name] if name else names


def peg_key_labels() -> dict[str, str]:
    """What is printed on the three peg keys of this keyboard."""
    labels = dict(zip(PEGS, "ASD", strict=True))
    # Pygame has no call for this, but its wrapper of pressed keys turns a key into a position.
    with suppress(TypeError, IndexError, pygame.error):
        position_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
        for code in chain(*_LETTER_CODES):
            if (position := int(position_of[code])) in _HOME_ROW:
                labels[PEGS[_HOME_ROW.index(position)]] = chr(code).upper()
    return labels
