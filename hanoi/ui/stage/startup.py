"""Imports Pygame without the slow extras that it would otherwise bring along."""

import os
import sys

from hanoi.text.message import Problem

# Pygame loads these whenever it finds them, which takes longer than all the rest of the start.
# The speaker imports the mixer itself, after the first frame.
_NOT_NEEDED_YET = ("numpy", "pkg_resources", "pygame.mixer", "pygame.mixer_music", "pygame.scrap")


def import_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "hanoi"  # Pygame would use the name of the script
    hidden = [name for name in _NOT_NEEDED_YET if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]  # None fails an import
    try:
        import pygame  # noqa: F401
    except ImportError as error:
        raise Problem("window.no_pygame", cause=error) from None
    finally:
        for name in hidden:
            del sys.modules[name]
