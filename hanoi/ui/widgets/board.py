"""The one board: it draws any position, animates the way to the next, and tells of it."""

from collections.abc import Collection
from functools import partial
from itertools import islice
from typing import NamedTuple

from hanoi.rules.towers import Move, Towers
from hanoi.rules.variants import CLASSIC, Rules
from hanoi.ui.stage.draw.geometry import Point
from hanoi.ui.stage.draw.theme import TIGHT, WHITE, Colour
from hanoi.ui.stage.life import Life, What
from hanoi.ui.stage.scene import Box, Canvas
from hanoi.ui.widgets import signs, toy
from hanoi.ui.widgets.board_shape import HOVER, BoardShape
from hanoi.ui.widgets.motion import Flight, Jolt
from hanoi.ui.widgets.rings import PLAIN, Rings
from hanoi.ui.widgets.toy import Lie

_FASTEST, _SLOWEST = 0.05, 0.42
_BLOCK_SECONDS = 1.0
_ONE_FRAME = 1 / 60
_SMALLEST_LETTERED = 240  # the width of a board


class Marks(NamedTuple):
    """What to point out on the board."""

    landings: Collection[str] | None = None  # where the held disc may go, if that is to be shown
    home: str | None = None  # the peg that glows as the goal
    lit_discs: Collection[int] = ()
    lit_pegs: Collection[str] = ()
    arrow: Move | None = None
    framed: int = 0  # discs 1 to this
    refused: str | None = None  # the one peg to cross out
    goal: Towers | None = None  # as ghosts


_NO_MARKS = Marks()


class Board:
    """The position changes at once; the animation only catches up with it."""

    def __init__(
        self,
        towers: Towers,
        held: str | None = None,
        rules: Rules = CLASSIC,
        rings: Rings = PLAIN,
        life: Life | None = None,
    ) -> None:
        self.towers, self.held, self.rings = towers, held, rings
        self.labels: tuple[str, ...] = ()  # engraved under the pegs
        self.home: str | None = None  # of the largest disc
        self.quiet = False  # while it is too fast to listen to
        self._rules, self._life = rules, life
        self._block = 0  # the discs above this one ride on it
        self._places = _places(towers, held, None)
        self._flights: dict[int, Flight] = {}
        self._falling: dict[int, bool] = {}  # the discs yet to land, and whether that is home
        self._jolts: dict[float, Jolt] = {}  # by the number of the peg
        self._now, self._changed_at = 0.0, -60.0

    @property
    def still(self) -> bool:
        return self._life is not None and self._life.still

    @property
    def moving(self) -> bool:
        return bool(self._flights or self._jolts)

    @property
    def in_the_air(self) -> Point | None:
        """The place of the disc that last left its peg, until it is on one."""
        flying = [self._place(disc) for disc in self._flights]
        return next(reversed(flying or [p for p in self._places.values() if self._is_up(p)]), None)

    def show(
        self, towers: Towers, held: str | None = None, over: float | None = None, *, block: int = 0
    ) -> None:
        """The disc of peg `held` hangs in the air, above peg number `over` if that is given.

        With a `block`, discs 1 to that one are held, or travel, as one.
        """
        places = _places(towers, held, over, block)
        moved = [d for d, place in places.items() if place != self._places.get(d) and d >= block]
        same_discs = len(places) == len(self._places)
        self._land(moved if same_discs else self._falling)
        if block or self._block:
            self._flights = {d: flight for d, flight in self._flights.items() if d >= block > 0}
        self._block = block
        if self.still or len(moved) > 2 or not same_discs:
            self._flights.clear()
        elif moved:
            # The discs keep the player's pace, and a new move hurries those still in the air.
            seconds = max(_FASTEST, min(0.9 * (self._now - self._changed_at), _SLOWEST))
            seconds = _BLOCK_SECONDS if block > 1 and not held else seconds
            late = [d for d, flight in self._flights.items() if flight.ends > self._now + seconds]
            for disc in {*moved, *late}:
                start, end = self._place(disc), places[disc]
                length = seconds if start[0] != end[0] else 0.55 * seconds
                # Starting a frame in, the very first picture shows the key's effect.
                begins = self._now - min(_ONE_FRAME, length / 2)
                self._flights[disc] = Flight(start, end, towers.discs + HOVER, begins, length)
        homecoming = self.home and towers.discs in {*towers[self.home]} - {*self.towers[self.home]}
        self.towers, self.held, self._places = towers, held, places
        if moved and same_discs:
            self._changed_at = self._now
            for disc in moved if len(moved) <= 2 else [max(moved)]:
                if self._is_up(places[disc]):
                    self._tell(What.LIFTED)
                else:
                    self._falling[disc] = bool(homecoming) and disc == towers.discs
        self._land(self._falling.keys() - self._flights)

    def carry(self, over: float) -> None:
        """The held disc follows the mouse, with no lag."""
        self._places = _places(self.towers, self.held, over)
        if self.held:
            self._flights.pop(self.towers[self.held][-1], None)

    def refuse(self, peg: str) -> None:
        """It shakes the tower there, and the held disc."""
        self._tell(What.REFUSED)
        for place in [(self.towers.pegs.index(peg), 0), self.in_the_air]:
            if place and not self.still:
                self._jolts[round(place[0])] = Jolt(self._now - _ONE_FRAME, 1)

    def update(self, seconds: float) -> bool:
        moving = self.moving
        self._now += seconds
        if moving:
            self._flights = {d: f for d, f in self._flights.items() if f.ends > self._now}
            self._jolts = {peg: jolt for peg, jolt in self._jolts.items() if jolt.ends > self._now}
            self._land(self._falling.keys() - self._flights)
        return moving

    def _land(self, discs: Collection[int]) -> None:
        for disc in self._falling.keys() & discs:
            self._tell(What.LANDED, disc)
            if self._falling.pop(disc):
                self._tell(What.HOME)
            if not (self.still or self.quiet or self._block):
                weight = disc / max(self.towers.discs, 3)
                sway = 0.3 * weight * (weight > 0.5)  # only a heavy one moves those beneath
                self._jolts[self._places[disc][0]] = Jolt(self._now, sway, disc, weight)

    def _tell(self, what: What, disc: int = 1) -> None:
        if self._life and not self.quiet:
            self._life.happened(what, disc, self.rings.voice, at=self)

    def _is_up(self, place: Point) -> bool:
        return place[1] > self.towers.discs

    def draw(self, canvas: Canvas, box: Box, marks: Marks = _NO_MARKS) -> BoardShape:
        with canvas.hushed():  # the numbers of its discs would say nothing
            return self._draw(canvas, box, marks)

    def _draw(self, canvas: Canvas, box: Box, marks: Marks) -> BoardShape:
        pegs, lettering = self.towers.pegs, canvas.least_text and canvas.least_text + 6
        lettered = box.w >= _SMALLEST_LETTERED
        lettering = lettered * max(lettering, 16)
        shape = BoardShape(box, len(self._places), len(pegs), lettering)
        stand = self.labels * lettered, self._rules, marks.home, tuple(marks.lit_pegs)
        canvas.reuse((shape.key, stand), partial(signs.draw_stand, canvas, shape, *stand))
        if marks.goal:
            self._draw_goal(canvas, shape, marks.goal)
        for disc in sorted(self._places, key=lambda d: (d in self._flights, -d)):
            place = self._shaken(disc)
            if disc <= self._block and (self._block in self._flights or self.held):
                continue
            if disc in self._flights or self._is_up(place):
                self._draw_disc(canvas, shape, disc, place, Lie.SLIDING)
            elif place != self._places[disc]:
                self._draw_disc(canvas, shape, disc, place, Lie.RESTING)
            else:
                draw = partial(self._draw_disc, canvas, shape, disc, place, Lie.RESTING)
                canvas.reuse((shape.key, self.rings, disc, place), draw)
            if disc in marks.lit_discs:
                ring = shape.disc_box(disc, place)
                toy.draw_ring_outline(canvas, shape, ring, WHITE, signs.glare(canvas), ghost=False)
        if self._block and (self._block in self._flights or self.held):
            self._draw_block(canvas, shape)
        elif marks.framed:
            self._draw_frames(canvas, shape, marks.framed)
        if marks.refused:
            signs.draw_sign(
                canvas,
                shape,
                pegs.index(marks.refused),
                len(self.towers[marks.refused]),
                signs.CROSS,
            )
        if self.held and marks.landings is not None:
            self._draw_landings(canvas, shape, self.held, marks.landings, ticks=bool(marks.goal))
        if marks.arrow:
            signs.draw_move_arrow(canvas, shape, pegs, marks.arrow)
        return shape

    def _place(self, disc: int) -> Point:
        flight = self._flights.get(disc)
        return flight.place(self._now) if flight else self._places[disc]

    def _shaken(self, disc: int) -> Point:
        x, y = self._place(disc)
        jolt = self._jolts.get(x)
        aside, up = jolt.offset(self._now, disc, y) if jolt else (0, 0)
        return x + aside, y + up

    def _draw_disc(
        self, canvas: Canvas, shape: BoardShape, disc: int, place: Point, lie: Lie
    ) -> None:
        box, flight = shape.disc_box(disc, place), self._flights.get(disc)
        threaded = place[0] == round(place[0]) and box.y - shape.tilt * box.w > shape.tip
        lie = lie if threaded or lie == Lie.RESTING else Lie.FREE
        lean = flight.lean(self._now) if flight else 0
        toy.draw_ring(canvas, shape, box, disc, lie, self.rings, lean=lean)

    def _draw_goal(self, canvas: Canvas, shape: BoardShape, goal: Towers) -> None:
        """Only over discs that are in their places, so that no ghost meets a real one."""
        for index, peg in enumerate(goal.pegs):
            there = self.towers[peg]
            if goal[peg][: len(there)] == there:
                for level, disc in islice(enumerate(goal[peg]), len(there), None):
                    self._draw_ghost(canvas, shape, disc, (index, level))

    def _draw_ghost(
        self, canvas: Canvas, shape: BoardShape, disc: int, place: Point, edge: Colour | None = None
    ) -> None:
        colour, box = self.rings.colour(disc), shape.disc_box(disc, place)
        edge = edge or canvas.theme.readable(colour)
        toy.draw_ring_outline(canvas, shape, box, colour, edge, ghost=True)

    def _draw_frames(self, canvas: Canvas, shape: BoardShape, largest: int) -> None:
        for peg in self.towers.pegs:
            if discs := [disc for disc in self.towers[peg] if disc <= largest]:
                low = shape.disc_box(discs[0], self._places[discs[0]])
                signs.draw_frame(canvas, shape, low, len(discs))

    def _draw_block(self, canvas: Canvas, shape: BoardShape) -> None:
        """In front of the pegs, if it is too tall to clear them."""
        size, place = self._block, self._place(self._block)
        low = shape.disc_box(size, place)
        frame = TIGHT + shape.tilt * low.w
        sunk = max(0.0, shape.box.y + frame - (low.bottom - size * low.h))
        for above, disc in enumerate(range(size, 0, -1)):
            box = shape.disc_box(disc, place)._replace(y=low.y + sunk - above * low.h)
            toy.draw_ring(canvas, shape, box, disc, Lie.FREE, self.rings)
        if size > 1:
            signs.draw_frame(canvas, shape, low._replace(y=low.y + sunk), size)

    def _draw_landings(
        self,
        canvas: Canvas,
        shape: BoardShape,
        held: str,
        landings: Collection[str],
        *,
        ticks: bool,
    ) -> None:
        """A ghost of the held disc, or a tick, wherever it may go, and a cross elsewhere."""
        disc = self.towers[held][-1]
        for index, peg in enumerate(self.towers.pegs):
            place = index, len(self.towers[peg])
            if peg in landings and ticks:
                signs.draw_sign(canvas, shape, *place, signs.TICK)
            elif peg in landings:
                self._draw_ghost(canvas, shape, disc, place, signs.glare(canvas))
            elif peg != held:
                signs.draw_sign(canvas, shape, *place, signs.CROSS)


def _places(
    towers: Towers, held: str | None, over: float | None, block: int = 0
) -> dict[int, Point]:
    places: dict[int, Point] = {
        disc: (index, level)
        for index, peg in enumerate(towers.pegs)
        for level, disc in enumerate(towers[peg])
    }
    if held:
        x = towers.pegs.index(held) if over is None else over
        places[block or towers[held][-1]] = x, towers.discs + HOVER
    return places
