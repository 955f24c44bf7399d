"""Reads text from the system's clipboard."""

from importlib import import_module

import pygame


def clipboard_text() -> str:
    """Empty when it holds no text, or there is no clipboard."""
    try:
        # The start-up hides this module, which leaves a stand-in at `pygame.scrap`.
        scrap = import_module("pygame.scrap")
        if hasattr(scrap, "get_text"):  # pygame-ce
            return str(scrap.get_text())
        scrap.init()
        data: bytes = scrap.get("text/plain;charset=utf-8") or b""
    except (ImportError, UnicodeError, pygame.error):
        return ""
    # On Windows, pygame answers in UTF-16 with a closing NUL, whatever was asked for.
    return data.decode("utf-16-le" if b"\0" in data else "utf-8", "ignore").partition("\0")[0]
