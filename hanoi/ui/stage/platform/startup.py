"""Starts Pygame without its slow extras, and without the noise that system libraries print."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from hanoi.text.message import Problem

# Pygame loads these whenever it finds them, which takes longer than all the rest of the start.
# The speaker imports the mixer itself, after the first frame.
# Fonts are imported on their own, without the search for system fonts, which needs `subprocess`.
_NOT_NEEDED_YET = (
    "numpy",
    "pkg_resources",
    "pygame.mixer",
    "pygame.mixer_music",
    "pygame.scrap",
    "pygame.font",
)
_STDERR = 2


def import_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "hanoi"  # Pygame would use the name of the script
    try:
        with _hidden(_NOT_NEEDED_YET):
            import pygame
        import pygame.font  # noqa: F401
    except ImportError as error:
        raise Problem("window.no_pygame", cause=error) from None


def import_msgspec() -> None:
    """It too loads what it finds: an extra that only Pythons older than ours need."""
    with _hidden(["typing_extensions"]):
        import msgspec  # noqa: F401


@contextmanager
def _hidden(modules: Iterable[str]) -> Iterator[None]:
    hidden = [name for name in modules if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]  # None fails an import
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]


@contextmanager
def quiet_libraries() -> Iterator[None]:
    with open(os.devnull, "wb") as nowhere:
        original = os.dup(_STDERR)
        os.dup2(nowhere.fileno(), _STDERR)
        try:
            yield
        finally:
            os.dup2(original, _STDERR)
            os.close(original)
