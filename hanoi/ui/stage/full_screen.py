"""Borderless full screen, on the screen where the window is, and the way back to its place.

In pygame 2.6, `FULLSCREEN` takes the display for itself, which blocks Cmd-Tab, and adding `SCALED`
sends the whole picture for every change. So the open window itself is switched.
"""

import warnings

import pygame
from pygame._sdl2 import video


class FullScreen:
    """Must live as long as the window: Pygame's events point to the handle without owning it."""

    def __init__(self, display: int) -> None:
        with warnings.catch_warnings(action="ignore"):  # pygame-ce has deprecated it
            self._handle = video.Window.from_display_module()
        self._display = display
        self._by_hand = pygame.display.get_driver() == "x11" and not _has_window_manager()
        self._place = self._handle.size, self._handle.position

    def enter(self) -> None:
        if self._by_hand:
            self._place = self._handle.size, self._handle.position
            self._handle.size = pygame.display.get_desktop_sizes()[self._display]
            self._handle.position = (video.WINDOWPOS_CENTERED | self._display,) * 2
        else:
            self._handle.set_fullscreen(desktop=True)

    def leave(self) -> None:
        if self._by_hand:
            self._handle.size, self._handle.position = self._place
        else:
            self._handle.set_windowed()

    def show(self) -> None:
        self._handle.show()


def _has_window_manager() -> bool:
    """A kiosk or Xvfb has none, and then nobody answers SDL's request for the full screen."""
    import ctypes

    try:
        xlib = ctypes.CDLL("libX11.so.6")
    except OSError:
        return True
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    if not (server := ctypes.c_void_p(xlib.XOpenDisplay(None))):
        return True
    # A manager lists what it supports in a property of the root window.
    count = ctypes.c_int()
    xlib.XListProperties.restype = ctypes.POINTER(ctypes.c_ulong)
    names = xlib.XListProperties(
        server, ctypes.c_ulong(xlib.XDefaultRootWindow(server)), ctypes.byref(count)
    )
    found = xlib.XInternAtom(server, b"_NET_SUPPORTED", False) in names[: count.value]
    xlib.XFree(names)
    xlib.XCloseDisplay(server)
    return found
