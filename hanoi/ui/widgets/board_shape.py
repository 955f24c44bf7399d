"""Where the pegs and discs of any tower go in any box. The toy is seen a little from above."""

from hanoi.ui.stage.draw.geometry import Box, Point, around

HOVER = 1.5  # in discs above a full tower
_TILT = 0.085  # half the height of a disc's top face, as a share of its width
_EDGE = 0.02  # of the base, beyond the outer columns


class BoardShape:
    """`lettering` is the least height of the base's front, on which the pegs are named."""

    def __init__(self, box: Box, discs: int, pegs: int, lettering: float = 0) -> None:
        self.box, self.discs, self.pegs = box, discs, pegs
        self.key = box, discs, pegs, lettering  # all that the rest follows from
        self.column = box.w * (1 - 2 * _EDGE) / pegs
        self.depth = min(self.column * 0.22, box.h * 0.16)
        front = max(min(self.column * 0.1, box.h * 0.07), lettering)
        self.base = Box(box.x, box.bottom - front - self.depth, box.w, self.depth + front)
        self.front = Box(box.x, box.bottom - front, box.w, front)
        self.floor = self.base.y + self.depth / 2
        self.tilt = min(_TILT, 0.46 * self.depth / self.column)
        room = self.floor - box.y - self.tilt * self.column * 0.6
        thickest = min(self.column * 0.3, 9 + self.column * 0.13)  # a small toy is chunkier
        thickest = max(thickest, lettering)  # thick enough for its number
        slots = discs + (2.5 if lettering else 1.2)  # a small one never holds a disc in the air
        self.disc_height = min(thickest, room / slots, 0.86 * room / discs)
        tower = self.disc_height * discs
        headroom = 1.3 * self.disc_height + self.tilt * self.column * 0.6
        handsome = min(0.62 * room, max(tower + 1.6 * self.disc_height, 0.7 * self.column))
        self.peg_height = min(room - headroom, max(tower + headroom / 2, handsome))
        self.peg_height = max(self.peg_height, tower + 0.5 * self.disc_height)
        self.peg_width = min(15.0, self.column * (0.075 if discs < 13 else 0.05))
        self._hover = self.peg_height + headroom - self.disc_height

    @property
    def tip(self) -> float:
        """The y of the top of the pegs."""
        return self.floor - self.peg_height

    def peg_x(self, peg: float) -> float:
        return self.box.x + self.box.w * _EDGE + self.column * (peg + 0.5)

    def peg_box(self, peg: int) -> Box:
        w = self.peg_width
        return Box(self.peg_x(peg) - w / 2, self.tip, w, self.peg_height + 0.2 * w)

    def letter_box(self, peg: int) -> Box:
        return around((self.peg_x(peg), self.front.centre[1]), self.column, self.front.h)

    def peg_under(self, point: Point) -> float:
        """From 0, with fractions between the pegs."""
        return max(0.0, min((point[0] - self.peg_x(0)) / self.column, self.pegs - 1.0))

    def disc_box(self, disc: int, place: Point) -> Box:
        """From the middle of its top face to the middle of its bottom one."""
        peg, level = place
        narrowest = 0.38 if self.discs < 7 else 0.25 if self.discs < 13 else 0.14
        share = (disc - 1) / (self.discs - 1) if self.discs > 1 else 0.5
        widest = 0.7 if self.discs == 2 else 0.92
        w = self.column * (narrowest + (widest - narrowest) * share)
        bottom = self.floor - self._height(level)
        return Box(self.peg_x(peg) - w / 2, bottom - self.disc_height, w, self.disc_height)

    def _height(self, level: float) -> float:
        top = self.discs - 0.5
        if level <= top:
            return level * self.disc_height
        if level >= self.discs + HOVER:
            return self._hover + (level - self.discs - HOVER) * self.disc_height
        low = top * self.disc_height
        return low + (self._hover - low) * (level - top) / (HOVER + 0.5)
