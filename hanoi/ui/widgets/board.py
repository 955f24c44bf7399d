"""The one board: it draws any position of 1 to 64 discs, and animates the way to the next."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from hanoi.rules.towers import Towers
from hanoi.ui.stage import sprites
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.geometry import Box, Point
from hanoi.ui.stage.theme import DISC_INK, SMALL, TIGHT, Colour, disc_colour, mix
from hanoi.ui.widgets.board_shape import HOVER, BoardShape
from hanoi.ui.widgets.motion import Flight, shake

_FASTEST, _SLOWEST = 0.05, 0.42
_SHAKE_SECONDS = 0.4
_ONE_FRAME = 1 / 60
_SMALLEST_NUMBER = 9


class Board:
    """The position changes at once; the animation only catches up with it."""

    def __init__(self, towers: Towers, held: str | None = None) -> None:
        self.towers, self.held = towers, held
        self.still = False  # reduced motion
        self._places = _places(towers, held, None)
        self._flights: dict[int, Flight] = {}
        self._now = 0.0
        self._changed_at = self._shaken_at = -60.0

    def show(self, towers: Towers, held: str | None = None, over: float | None = None) -> None:
        """The disc of peg `held` hangs in the air, above peg number `over` if that is given."""
        places = _places(towers, held, over)
        moved = [disc for disc, place in places.items() if place != self._places.get(disc)]
        if self.still or len(moved) > 2 or len(places) != len(self._places):
            self._flights.clear()
        elif moved:
            # The discs keep the player's pace, and a new move hurries those still in the air.
            seconds = max(_FASTEST, min(0.9 * (self._now - self._changed_at), _SLOWEST))
            late = [d for d, flight in self._flights.items() if _ends(flight) > self._now + seconds]
            for disc in {*moved, *late}:
                start, end = self._place(disc), places[disc]
                length = seconds if start[0] != end[0] else 0.55 * seconds
                # Starting a frame in, the very first picture shows the key's effect.
                begins = self._now - min(_ONE_FRAME, length / 2)
                self._flights[disc] = Flight(start, end, towers.discs + HOVER, begins, length)
        if moved:
            self._changed_at, self._shaken_at = self._now, -60.0
        self.towers, self.held, self._places = towers, held, places

    def carry(self, over: float) -> None:
        """The held disc follows the mouse, with no lag."""
        self._places = _places(self.towers, self.held, over)
        if self.held:
            self._flights.pop(self.towers[self.held][-1], None)

    def refuse(self) -> None:
        if not self.still:
            self._shaken_at = self._now - _ONE_FRAME

    def update(self, seconds: float) -> bool:
        moving = bool(self._flights) or self._now - self._shaken_at < _SHAKE_SECONDS
        self._now += seconds
        if self._flights:
            self._flights = {d: f for d, f in self._flights.items() if _ends(f) > self._now}
        return moving

    def shape(self, box: Box) -> BoardShape:
        return BoardShape(box, len(self._places), len(self.towers.pegs))

    def draw(
        self, canvas: Canvas, box: Box, *, outline: int = 0, landings: Sequence[str] = ()
    ) -> None:
        """Discs 1 to `outline` are framed. The held disc may go to the pegs of `landings`."""
        shape, theme = self.shape(box), canvas.theme
        if outline:
            self._draw_outline(canvas, shape, outline)
        if self.held:
            self._draw_landings(canvas, shape, self.held, landings)
        for peg in range(shape.pegs):
            canvas.sprite(shape.peg_box(peg), "peg", partial(_paint_wood, theme.wood, True))
        canvas.sprite(shape.base, "base", partial(_paint_wood, theme.wood, False))
        if self.held:
            self._draw_ban(canvas, shape, self.held, landings)
        for disc in sorted(self._places, key=lambda d: (d in self._flights, -d)):
            self._draw_disc(canvas, shape.disc_box(disc, self._place(disc, shaking=True)), disc)

    def draw_arrow(self, canvas: Canvas, box: Box, source: str, target: str) -> None:
        shape, colour = self.shape(box), canvas.theme.accent
        y = shape.base.y - shape.peg_height - 12
        start, end = (shape.peg_x(self.towers.pegs.index(peg)) for peg in (source, target))
        back = 1 if end < start else -1
        canvas.line((start, y), (end, y), 4, colour)
        for rise in (-9, 9):
            canvas.line((end + 13 * back, y + rise), (end, y), 4, colour)

    def _place(self, disc: int, *, shaking: bool = False) -> Point:
        flight = self._flights.get(disc)
        x, y = flight.place(self._now) if flight else self._places[disc]
        shaken = (self._now - self._shaken_at) / _SHAKE_SECONDS
        if shaking and shaken < 1 and self.held and disc == self.towers[self.held][-1]:
            x += shake(shaken)
        return x, y

    def _draw_disc(self, canvas: Canvas, box: Box, disc: int) -> None:
        canvas.sprite(box, ("disc", disc), partial(_paint_disc, disc, canvas.theme.rimmed))
        size = min(26.0, box.h * 0.76)
        if size >= max(_SMALLEST_NUMBER, canvas.least_text):
            canvas.text(str(disc), box, size, DISC_INK, bold=True, align="centre")

    def _draw_outline(self, canvas: Canvas, shape: BoardShape, largest: int) -> None:
        for peg in self.towers.pegs:
            if discs := [disc for disc in self.towers[peg] if disc <= largest]:
                low = shape.disc_box(discs[0], self._places[discs[0]])
                top = low.bottom - len(discs) * low.h
                frame = Box(low.x, top, low.w, low.bottom - top).inset(-TIGHT, -SMALL)
                canvas.panel(frame, canvas.theme.highlight, 9, border=canvas.theme.accent)

    def _draw_ban(
        self, canvas: Canvas, shape: BoardShape, held: str, landings: Sequence[str]
    ) -> None:
        """A cross on each peg where the held disc may not go."""
        reach = min(shape.disc_height * 0.3, 12)
        for index, peg in enumerate(self.towers.pegs):
            if peg != held and peg not in landings:
                x, y = shape.disc_box(1, (index, len(self.towers[peg]))).centre
                canvas.dot((x, y - 2), 1.5 * reach, canvas.theme.background)
                for side in (-reach, reach):
                    canvas.line(
                        (x - reach, y - 2 - side), (x + reach, y - 2 + side), 4, canvas.theme.bad
                    )

    def _draw_landings(
        self, canvas: Canvas, shape: BoardShape, held: str, landings: Sequence[str]
    ) -> None:
        """The shadow of the held disc, wherever it may go."""
        good, towers = canvas.theme.good, self.towers
        for target in landings:
            place = towers.pegs.index(target), len(towers[target])
            box = shape.disc_box(towers[held][-1], place)
            canvas.panel(box, mix(canvas.theme.background, good, 0.16), box.h * 0.42, border=good)


def _places(towers: Towers, held: str | None, over: float | None) -> dict[int, Point]:
    places: dict[int, Point] = {
        disc: (index, level)
        for index, peg in enumerate(towers.pegs)
        for level, disc in enumerate(towers[peg])
    }
    if held:
        places[towers[held][-1]] = (
            towers.pegs.index(held) if over is None else over,
            towers.discs + HOVER,
        )
    return places


def _ends(flight: Flight) -> float:
    return flight.begins + flight.seconds


def _paint_disc(disc: int, rimmed: bool, w: int, h: int) -> Surface:
    colour, radius = disc_colour(disc), round(h * 0.42)
    rim = max(1, h // 22) if rimmed and min(w, h) > 3 else 0
    face = sprites.shaded(w - 2 * rim, h - 2 * rim, radius - rim, colour)
    if not rim:
        return face
    edge = sprites.shaded(w, h, radius, mix(colour, DISC_INK, 0.75))
    edge.blit(face, (rim, rim))
    return edge


def _paint_wood(colour: Colour, upright: bool, w: int, h: int) -> Surface:
    return sprites.shaded(w, h, min(w, h) // 2, colour, upright=upright)
