"""What scenes draw on. It turns layout units into a list of pixel patches, and notes hotspots."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, Literal, NamedTuple

from pygame import RLEACCEL, Rect, Surface

from hanoi.ui.stage.draw import sprites
from hanoi.ui.stage.draw.compositor import Compositor, Patch
from hanoi.ui.stage.draw.fonts import CODE
from hanoi.ui.stage.draw.geometry import Box, Point
from hanoi.ui.stage.draw.theme import RADIUS, Colour, Theme
from hanoi.ui.stage.draw.typesetter import Setting, Typesetter
from hanoi.ui.stage.input.focus import Target

LAYOUT_WIDTH, LAYOUT_HEIGHT = 800, 500
_CACHE_BYTES = 3 << 20
_SHRINK = 0.72
_SMALL_PANEL = 4000  # square units, under which one picture is cheaper than fills and corners
Align = Literal["left", "centre", "right"]
Pointing = Callable[[Point], object]


class FrameCache:
    """Two generations: whatever is not used while the newer one fills up is dropped."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._spent = 0
        self._new: dict[Hashable, Any] = {}
        self._old: dict[Hashable, Any] = {}

    def get(self, key: Hashable) -> Any:
        found = self._new.get(key)
        if found is None and (found := self._old.get(key)) is not None:
            self._new[key] = found
        return found

    def put(self, key: Hashable, value: object, size: int = 0) -> None:
        self._new[key] = value
        self._spent += size + 1000

    def next_frame(self) -> None:
        if self._spent > self._budget:
            self._old, self._new, self._spent = self._new, {}, 0


class Hotspot(NamedTuple):
    box: Box
    press: Pointing
    drag: Pointing | None = None
    release: Pointing | None = None


class Written(NamedTuple):
    """One piece of text as it was drawn, in pixels, for the tests that look for clipping."""

    text: str
    ink: Rect
    box: Rect
    size: int
    colour: Colour
    cut_short: bool


class Heard(NamedTuple):
    """A piece of text for speech."""

    text: str
    box: Box


class Canvas:
    """For one window size. `extra_height` makes room, in units, beside the scene's 500."""

    def __init__(self, size: tuple[int, int], theme: Theme, extra_height: float = 0) -> None:
        self.size, self.theme, self.extra_height = size, theme, extra_height
        self.scale = min(size[0] / LAYOUT_WIDTH, size[1] / (LAYOUT_HEIGHT + extra_height))
        self.whole = Box(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.least_text = 0.0
        self.pointer: Point = (-1, -1)
        self.patches: list[Patch] = []
        self.hotspots: list[Hotspot] = []
        self.targets: list[Target] = []
        self.focus: str | None = None
        self.written: list[Written] | None = None  # a list here turns recording on
        self.heard: list[Heard] | None = None  # and here
        self.pegs: list[Hotspot] = []  # for one switch, which cannot point at a part of a board
        self.main: Box | None = None  # the main button
        self.cursor: Box | None = None  # the row of a table that the arrows are on
        self.field: Box | None = None  # where text is typed
        self.composing = ""  # an input method's unfinished text
        self._typesetter = Typesetter()
        self._cache = FrameCache(max(_CACHE_BYTES, 4 * size[0] * size[1]))

    def begin(self) -> None:
        self._cache.next_frame()
        self.patches = [((0, 0, *self.size), self.theme.background)]
        self._start_layer()

    def veil(self) -> None:
        """Dim all that is drawn so far, and put it out of the mouse's reach."""
        self.sprite(self.whole, "veil", lambda w, h: sprites.veil(w, h, self.theme.background))
        self._start_layer()

    def fill(self, box: Box, colour: Colour) -> None:
        self.patches.append((self.pixels(box), colour))

    def panel(
        self, box: Box, colour: Colour, radius: float = RADIUS, border: Colour | None = None
    ) -> None:
        curve = round(radius * self.scale)
        edge = max(1, round(1.8 * self.scale)) if border else 0
        if box.w * box.h < _SMALL_PANEL:
            paint = partial(sprites.rounded, curve, colour, edge, border or colour)
            self.sprite(box, (colour, curve, border), paint)
            return
        key = (box, colour, curve, border)
        patches = self._cache.get(key)
        if patches is None:
            x, y, w, h = self.pixels(box)
            inner = x + edge, y + edge, w - 2 * edge, h - 2 * edge
            patches = self._rounded(x, y, w, h, curve, border) if border else []
            patches += self._rounded(*inner, curve - edge, colour)
            self._cache.put(key, patches)
        self.patches += patches

    def sprite(self, box: Box, key: Hashable, paint: Callable[[int, int], Surface]) -> None:
        """`paint` gets the size in pixels, and runs only when `key` or that size is new."""
        scale = self.scale
        w, h = max(1, round(box.w * scale)), max(1, round(box.h * scale))
        picture = self._cache.get((key, w, h))
        if picture is None:
            picture = paint(w, h)
            if picture.get_alpha() == 255:
                picture.set_alpha(255, RLEACCEL)  # solid runs are then plain copies
            self._cache.put((key, w, h), picture, 4 * w * h)
        self.patches.append(((round(box.x * scale), round(box.y * scale), w, h), picture))

    def art(self, name: str, box: Box, **fields: object) -> None:
        """A template from assets/art, stretched to the box."""
        key = name, *fields.values()
        self.sprite(box, key, lambda w, h: sprites.render(name, w, h, **fields).convert_alpha())

    def tinted(self, name: str, box: Box, colour: Colour, **fields: object) -> None:
        def paint(w: int, h: int) -> Surface:
            return sprites.render(name, w, h, **sprites.tints(colour), **fields).convert_alpha()

        self.sprite(box, (name, colour, *fields.values()), paint)

    def offer(self, target: Target) -> bool:
        """Lets the arrows reach the target. Returns whether it has the focus."""
        self.targets.append(target)
        return target.name == self.focus

    def on_click(self, box: Box, run: Callable[[], object]) -> None:
        self.hotspots.append(Hotspot(box, lambda _: run()))

    def choice(self, name: str, box: Box, run: Callable[[], object]) -> bool:
        """For the mouse and the arrows alike. Returns whether either is on it."""
        self.on_click(box, run)
        return self.offer(Target(name, box, run)) or box.contains(self.pointer)

    def note(self, words: str, box: Box | None = None) -> None:
        """For speech alone: what a picture there shows. With no `box`, it waits for no focus."""
        if self.heard is not None:
            self.heard.append(Heard(words, box or Box(0, 0, 0, 0)))

    @contextmanager
    def hushed(self) -> Iterator[None]:
        """Speech passes over what is drawn meanwhile."""
        heard, self.heard = self.heard, None
        yield
        self.heard = heard

    def reuse(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Run `draw`, or repeat what it drew the last time for `key`. It must add no hotspot."""
        patches = self._cache.get(key := (key, self.least_text))
        if patches is None or self._recording:
            start = len(self.patches)
            draw()
            self._cache.put(key, self.patches[start:])
        else:
            self.patches += patches

    def flat(self, box: Box, ground: Colour, key: Hashable, draw: Callable[[Box], None]) -> None:
        """As one solid picture for `key`, which costs one plain copy wherever it scrolls to."""
        if self._recording:
            return draw(box)
        scale = self.scale
        w, h = max(1, round(box.w * scale)), max(1, round(box.h * scale))
        picture = self._cache.get(key := ("flat", key, ground, w, h))
        if picture is None:
            others, self.patches = self.patches, [((0, 0, w, h), ground)]
            draw(Box(0, 0, box.w, box.h))
            Compositor().paint(picture := Surface((w, h)), self.patches)
            self.patches = others
            self._cache.put(key, picture, 4 * w * h)
        return self.patches.append(((round(box.x * scale), round(box.y * scale), w, h), picture))

    def dot(self, centre: Point, radius: float, colour: Colour) -> None:
        box = Box(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)
        self.sprite(box, ("dot", colour), lambda w, _: sprites.circle(max(1, w // 2), colour))

    def badge(self, letters: str, box: Box, colour: Colour, ink: Colour) -> None:
        """A disc with a letter or two on it, as one picture."""

        def paint(w: int, _: int) -> Surface:
            disc = sprites.circle(max(1, w // 2), colour)
            if letters:
                size = max(1, round(w * (0.44 if letters[1:] else 0.56)))
                line = self._typesetter.font(size, True).render(letters, ink)
                disc.blit(line, line.get_rect(center=disc.get_rect().center))
            return disc

        self.sprite(box, ("badge", letters, colour, ink), paint)

    def line(self, start: Point, end: Point, width: float, colour: Colour) -> None:
        (x, y), (x2, y2) = sorted((start, end))
        box = Box(x, min(y, y2), x2 - x, abs(y2 - y)).inset(-width)

        def paint(w: int, h: int) -> Surface:
            pad = width * self.scale
            ends = [(pad, pad), (w - pad, h - pad)] if y <= y2 else [(pad, h - pad), (w - pad, pad)]
            return sprites.strokes(w, h, [ends], pad, colour)

        self.sprite(box, ("line", y <= y2, width, colour), paint)

    def text(
        self,
        text: str,
        box: Box,
        size: float,
        colour: Colour | None = None,
        *,
        bold: bool = False,
        align: Align = "left",
        wrap: bool = False,
        elide: bool = False,
        mono: bool = False,
    ) -> None:
        """All text goes through here, centred from top to bottom in its box.

        Only text that users supply should `elide`; any other text that is cut short is a fault.
        """
        colour, style = colour or self.theme.text, CODE if mono else bold
        key = (text, box, size, colour, style, align, wrap, self.least_text)
        placed = self._cache.get(key)
        if placed is None:
            placed = self._placed(self._set(text, box, size, colour, style, wrap), box, align)
            self._cache.put(key, placed)
        setting, patches = placed
        self.note(text, box)
        self.patches += patches
        if self.written is not None and patches:
            ink = Rect(patches[0][0]).unionall([Rect(place) for place, _ in patches])
            cut_short = setting.shortened and not elide
            frame = Rect(self.pixels(box))
            self.written.append(Written(text, ink, frame, setting.size, colour, cut_short))

    def width_of(self, text: str, size: float, *, bold: bool = False, mono: bool = False) -> float:
        key = (text, max(size, self.least_text), CODE if mono else bold)
        width: float | None = self._cache.get(key)
        if width is None:
            font = self._typesetter.font(round(key[1] * self.scale), key[2])
            width = (font.size(text)[0] + 1.5) / self.scale
            self._cache.put(key, width)
        return width

    def hotspot_at(self, point: Point) -> Hotspot | None:
        return next((spot for spot in reversed(self.hotspots) if spot.box.contains(point)), None)

    @property
    def _recording(self) -> bool:
        return self.written is not None or self.heard is not None

    def _start_layer(self) -> None:
        self.hotspots, self.targets, self.pegs = [], [], []
        self.main = self.cursor = self.field = None
        if self.heard is not None:
            self.heard = []
        if self.written is not None:
            self.written = []

    def pixels(self, box: Box) -> tuple[int, int, int, int]:
        scale = self.scale
        x, y = round(box.x * scale), round(box.y * scale)
        w, h = round((box.x + box.w) * scale) - x, round((box.y + box.h) * scale) - y
        return x, y, max(w, 1), max(h, 1)

    def _rounded(self, x: int, y: int, w: int, h: int, r: int, colour: Colour) -> list[Patch]:
        """Flat fills and four small corners, which costs far less than one large picture."""
        r = min(r, w // 2, h // 2)
        if r < 1:
            return [((x, y, max(w, 0), max(h, 0)), colour)]
        corners = self._cache.get(("corners", r, colour))
        if corners is None:
            corners = sprites.corners(r, colour)
            self._cache.put(("corners", r, colour), corners, 16 * r * r)
        places = [(left, top, r, r) for top in (y, y + h - r) for left in (x, x + w - r)]
        bands = [
            (x + r, y, w - 2 * r, r),
            (x, y + r, w, h - 2 * r),
            (x + r, y + h - r, w - 2 * r, r),
        ]
        return [*zip(places, corners, strict=True), *((band, colour) for band in bands)]

    def _set(
        self, text: str, box: Box, size: float, colour: Colour, style: int, wrap: bool
    ) -> Setting:
        largest, least = (
            round(max(s, self.least_text) * self.scale) for s in (size, size * _SHRINK)
        )
        w, h = int(box.w * self.scale), int(box.h * self.scale)
        key = (text, w, h, largest, least, style, colour, wrap)
        setting: Setting | None = self._cache.get(key)
        if setting is None:
            setting = self._typesetter.set(*key)
            area = sum(line.get_width() * line.get_height() for line in setting.lines)
            self._cache.put(key, setting, 4 * area)
        return setting

    def _placed(self, setting: Setting, box: Box, align: Align) -> tuple[Setting, list[Patch]]:
        x, y, w, h = self.pixels(box)
        y += (h - setting.line_height * len(setting.lines)) // 2
        patches: list[Patch] = []
        for line in setting.lines:
            slack = w - line.get_width()
            left = x + (0 if align == "left" else slack if align == "right" else slack // 2)
            patches.append(((left, y, *line.get_size()), line))
            y += setting.line_height
        return setting, patches
