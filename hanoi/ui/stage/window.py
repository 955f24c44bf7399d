"""The real window: opening it, switching to full screen, and showing frames."""

import os
import sys
from contextlib import suppress

import pygame

from hanoi.text.message import Problem
from hanoi.ui.stage import art
from hanoi.ui.stage.compositor import Compositor, Patch
from hanoi.ui.stage.full_screen import FullScreen
from hanoi.ui.stage.quiet import quiet_libraries

_DEFAULT_SIZE = (1024, 768)
_INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")


class Window:
    def __init__(self, size: tuple[int, int] | None, display: int, *, fullscreen: bool) -> None:
        self.fullscreen = fullscreen
        self._size, self._display = size, display
        self._title, self._typing, self._opened = "", False, False
        self._switch: FullScreen | None = None
        self._compositor = Compositor()
        _prepare_system()
        self._start_display()
        pygame.font.init()

    @property
    def surface(self) -> pygame.Surface:
        """Made on first use, so that the window opens with its title."""
        surface = pygame.display.get_surface()
        return surface if self._opened and surface is not None else self._open()

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen
        if self._opened:
            self._apply_fullscreen()
            self.repaint_next()

    def set_title(self, title: str) -> None:
        self._title = title
        pygame.display.set_caption(title)

    def set_typing(self, typing: bool) -> None:
        """Text input is off during play, or holding a key could open an accent menu."""
        if typing != self._typing:
            self._typing = typing
            self._apply_typing()

    def keep_awake(self, awake: bool) -> None:
        """Left to itself, SDL never lets the screen or the computer sleep."""
        pygame.display.set_allow_screensaver(not awake)

    def repaint_next(self) -> None:
        self._compositor.forget()

    def show(self, patches: list[Patch]) -> None:
        if areas := self._compositor.paint(self.surface, patches):
            pygame.display.update(areas)

    def close(self) -> None:
        pygame.display.quit()

    def _start_display(self) -> None:
        try:
            with quiet_libraries():
                pygame.display.init()
        except pygame.error:
            raise Problem("window.no_display") from None
        driver = pygame.display.get_driver()
        if driver in _INVISIBLE_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", ""):
            raise Problem("window.no_display")
        count = pygame.display.get_num_displays()
        if self._display >= count:
            raise Problem("window.no_such_display", number=self._display, last=count - 1)

    def _open(self) -> pygame.Surface:
        desktop = pygame.display.get_desktop_sizes()[self._display]
        w, h = (
            min(side, 9 * room // 10) for side, room in zip(_DEFAULT_SIZE, desktop, strict=True)
        )
        flags = pygame.RESIZABLE | (pygame.HIDDEN if self.fullscreen else 0)
        pygame.display.set_icon(art.render("icon", 64, 64))
        pygame.display.set_caption(self._title)
        try:
            surface = pygame.display.set_mode(self._size or (w, h), flags, display=self._display)
        except pygame.error as error:
            raise Problem("window.failed", cause=error) from None
        if self.fullscreen:
            self._apply_fullscreen()
        self._opened = True
        self._apply_typing()
        self.repaint_next()
        return surface

    def _apply_fullscreen(self) -> None:
        self._switch = self._switch or FullScreen(self._display)
        try:
            (self._switch.enter if self.fullscreen else self._switch.leave)()
        except RuntimeError:  # the system refused, and the window stays as it was
            self.fullscreen = not self.fullscreen
        self._switch.show()

    def _apply_typing(self) -> None:
        if self._typing:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()


def _prepare_system() -> None:
    # A lesson must stay on the projector while the teacher clicks on the laptop's screen.
    os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")
    if sys.platform == "win32":
        import ctypes

        with suppress(AttributeError, OSError):  # or Windows would stretch the picture
            ctypes.windll.shcore.SetProcessDpiAwareness(2)
