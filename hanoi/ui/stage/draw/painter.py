"""Lays the top scenes and the banner of news out on the canvas, and puts it on the screen."""

from collections.abc import Callable

from hanoi.text.message import Message
from hanoi.text.translator import Translator
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.draw.backdrop import Backdrop
from hanoi.ui.stage.draw.canvas import Canvas, Heard
from hanoi.ui.stage.draw.geometry import Box
from hanoi.ui.stage.draw.theme import PROJECTOR_TEXT, THEMES, Size
from hanoi.ui.stage.platform.window import Window
from hanoi.ui.stage.scene import SceneStack

_BANNER_HEIGHT, _BANNER_SECONDS = 64, 25.0
_SAME_TOPIC = {"ranking.in_memory": "ranking.waiting"}
# Of what was just done, only the last is news.
_CHANGES = {"people.renamed", "people.forgotten", "restore.done", "marks.saved", "sheet.saved"}
_CHANGES |= {
    "class.deleted",
    "pin.set",
    "pin.removed",
    "work.saved",
    "copy.saved",
    "copy.in_lab",
    "homework.added",
    "lesson.saved",
    "lesson.saved_starter",
    "own.done",
}


def _topic(notice: Message) -> tuple[str, str]:
    """A notice with a count replaces the last one that counted the same thing."""
    if notice.key in _CHANGES:
        return "change", ""
    about = notice.fields.get("path") if "n" in notice.fields else notice.fields
    return _SAME_TOPIC.get(notice.key, notice.key), str(about)


class Banner:
    """A strip for news about files. It takes no keys. Other threads may append to `incoming`."""

    def __init__(self, tr: Translator, incoming: list[Message]) -> None:
        self._tr, self.incoming = tr, incoming
        self._showing: list[Message] = []
        self._left = 0.0

    @property
    def height(self) -> float:
        return _BANNER_HEIGHT if self._showing else 0

    def clear(self) -> None:
        self._showing.clear()
        self.incoming.clear()

    def update(self, seconds: float) -> bool:
        self._left -= seconds
        if self.incoming:
            news = [self.incoming.pop(0) for _ in range(len(self.incoming))]
            latest = {_topic(notice): notice for notice in news}
            still_true = (old for old in self._showing if _topic(old) not in latest)
            self._showing = [*latest.values(), *still_true][:3]
            self._left = _BANNER_SECONDS
            return True
        if self._showing and self._left <= 0:
            self._showing = []
            return True
        return False

    def draw(self, canvas: Canvas, box: Box) -> None:
        if not self._showing:
            return
        theme = canvas.theme
        canvas.fill(box, theme.highlight)
        close, words = box.inset(14, 2).cut_right(24, 8)
        canvas.text(
            " ".join(map(self._tr.say, self._showing)), words, Size.BODY, wrap=True, elide=True
        )
        canvas.text("✕", close, Size.LEAD, theme.muted, align="right")
        canvas.on_click(box, self.clear)


class Painter:
    def __init__(
        self,
        window: Window,
        stack: SceneStack,
        banner: Banner,
        backdrop: Backdrop,
        ctx: Context,
    ) -> None:
        self._window, self._stack, self._banner, self._ctx = window, stack, banner, ctx
        self.canvas = Canvas(window.surface.get_size(), THEMES[ctx.settings.theme])
        self._backdrop = backdrop
        self.pointer = (-1, -1)  # in pixels
        self.composing = ""
        self.overlay: Callable[[Canvas, Box], None] | None = None  # drawn over the top scene
        self._laid_out = self._shown = False
        self._stirred = False
        self._alive = slice(0)  # the patches that move by themselves
        self._field: Box | None = None

    def redraw(self) -> None:
        self._laid_out = self._shown = False

    def stir(self) -> None:
        """Only what is behind the scene has moved, so the scene is not laid out again."""
        self._stirred = True

    def picture_lost(self) -> None:
        self._window.repaint_next()

    def show(self) -> bool:
        """Returns whether the scene had anything new."""
        stirred, self._stirred = self._stirred, False
        if self._shown:
            if stirred:
                canvas, patches = self.canvas, self.canvas.patches
                canvas.patches, in_front = patches[: self._alive.start], patches[self._alive.stop :]
                self._draw_life(canvas)
                canvas.patches += in_front
                self._window.show(canvas.patches)
            return False
        self._window.show(self.lay_out().patches)
        self._shown = self._stack.base.shown = True
        if (field := self.canvas.field) and field != self._field:
            self._window.set_text_area(self.canvas.pixels(field))
        self._field = field
        return True

    def listen(self) -> tuple[Canvas, list[Heard]]:
        """Lays the screen out once more, for its words."""
        self.lay_out().heard, self._laid_out = [], False
        canvas = self.lay_out()
        heard, canvas.heard = canvas.heard or [], None
        return canvas, heard

    def lay_out(self) -> Canvas:
        """Bring the canvas, and so the hotspots, up to date. Nothing reaches the screen yet."""
        if self._laid_out:
            return self.canvas
        theme, banner = THEMES[self._ctx.settings.theme], self._banner
        wanted = self._window.surface.get_size(), theme, banner.height
        if wanted != (self.canvas.size, self.canvas.theme, self.canvas.extra_height):
            self.canvas = Canvas(*wanted)
        canvas, top, base = self.canvas, self._stack.top, self._stack.base
        top.prepare()
        canvas.begin()
        strip, area = canvas.whole.cut_bottom(banner.height)
        canvas.least_text = PROJECTOR_TEXT if base.projector else 0
        canvas.pointer, canvas.focus, canvas.composing = (-1, -1), None, ""
        if scenery := self._stack.shown_scenery:
            self._backdrop.draw(canvas, area, scenery)
        self._draw_life(canvas)
        if top is not base:
            base.ctx.keyboard.turn_to(base.all_actions, typing=base.typing)
            base.draw(canvas, area)
            canvas.veil()
        canvas.pointer = self.pointer[0] / canvas.scale, self.pointer[1] / canvas.scale
        canvas.focus, canvas.composing = top.focus, self.composing
        top.ctx.keyboard.turn_to(top.all_actions, typing=top.typing)
        top.draw(canvas, area)
        if self.overlay:
            self.overlay(canvas, area)
        canvas.least_text = 0
        banner.draw(canvas, strip)
        self._laid_out = True
        return canvas

    def _draw_life(self, canvas: Canvas) -> None:
        start, area = len(canvas.patches), canvas.whole.cut_bottom(self._banner.height)[1]
        scenery = self._stack.shown_scenery if self._backdrop.settled else None
        self._ctx.life.draw(canvas, area, scenery)
        self._alive = slice(start, len(canvas.patches))
