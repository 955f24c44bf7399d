"""A strip below the scene for news about files. It takes no keys, so play goes on."""

from hanoi.text.message import Message
from hanoi.text.translator import Translator
from hanoi.ui.stage.canvas import Canvas, Hotspot
from hanoi.ui.stage.geometry import Box

_HEIGHT = 64
_SECONDS = 25.0
_SAME_TOPIC = {"ranking.in_memory": "ranking.waiting"}


def _topic(notice: Message) -> tuple[str, str]:
    """A notice with a count replaces the last one that counted the same thing."""
    about = notice.fields.get("path") if "n" in notice.fields else notice.fields
    return _SAME_TOPIC.get(notice.key, notice.key), str(about)


class Banner:
    """Shows, and empties, the list `incoming`, to which other threads may append."""

    def __init__(self, tr: Translator, incoming: list[Message]) -> None:
        self._tr, self.incoming = tr, incoming
        self._showing: list[Message] = []
        self._left = 0.0

    @property
    def height(self) -> float:
        return _HEIGHT if self._showing else 0

    def update(self, seconds: float) -> bool:
        self._left -= seconds
        if self.incoming:
            news = [self.incoming.pop(0) for _ in range(len(self.incoming))]
            latest = {_topic(notice): notice for notice in news}
            still_true = (old for old in self._showing if _topic(old) not in latest)
            self._showing = [*latest.values(), *still_true][:3]
            self._left = _SECONDS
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
        canvas.text(" ".join(map(self._tr.say, self._showing)), words, 15, wrap=True, elide=True)
        canvas.text("✕", close, 18, theme.muted, align="right")
        canvas.hotspots.append(Hotspot(box, lambda _: self._dismiss()))

    def _dismiss(self) -> None:
        self._showing = []
