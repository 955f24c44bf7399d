"""Lays the top scenes out on the canvas, and puts the canvas on the screen."""

from hanoi.storage.settings_store import SettingsStore
from hanoi.ui.stage.backdrop import Backdrop
from hanoi.ui.stage.banner import Banner
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.stack import SceneStack
from hanoi.ui.stage.theme import PROJECTOR_TEXT, THEMES
from hanoi.ui.stage.window import Window


class Painter:
    def __init__(
        self,
        window: Window,
        stack: SceneStack,
        banner: Banner,
        backdrop: Backdrop,
        settings: SettingsStore,
    ) -> None:
        self._window, self._stack, self._banner, self._settings = window, stack, banner, settings
        self.canvas = Canvas(window.surface.get_size(), THEMES[settings.current.theme])
        self._backdrop = backdrop
        self.pointer = (-1, -1)  # in pixels
        self._laid_out = self._shown = False

    def redraw(self) -> None:
        self._laid_out = self._shown = False

    def picture_lost(self) -> None:
        self._window.repaint_next()

    def show(self) -> bool:
        """Returns whether there was anything new."""
        if self._shown:
            return False
        self._window.show(self.lay_out().patches)
        self._shown = self._stack.base.shown = True
        return True

    def lay_out(self) -> Canvas:
        """Bring the canvas, and so the hotspots, up to date. Nothing reaches the screen yet."""
        if self._laid_out:
            return self.canvas
        theme, banner = THEMES[self._settings.current.theme], self._banner
        wanted = self._window.surface.get_size(), theme, banner.height
        if wanted != (self.canvas.size, self.canvas.theme, self.canvas.extra_height):
            self.canvas = Canvas(*wanted)
        canvas, top, base = self.canvas, self._stack.top, self._stack.base
        top.prepare()
        canvas.begin()
        strip, area = canvas.whole.cut_bottom(banner.height)
        canvas.least_text = PROJECTOR_TEXT if base.projector else 0
        canvas.pointer, canvas.focus = (-1, -1), None
        if not base.projector:
            self._backdrop.draw(canvas, area)
        if top is not base:
            base.draw(canvas, area)
            canvas.veil()
        canvas.pointer = self.pointer[0] / canvas.scale, self.pointer[1] / canvas.scale
        canvas.focus = top.focus
        top.draw(canvas, area)
        canvas.least_text = 0
        banner.draw(canvas, strip)
        self._laid_out = True
        return canvas
