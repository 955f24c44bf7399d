"""Where the pegs and discs of any tower go in any box."""

from hanoi.ui.stage.geometry import Box, Point, around

HOVER = 1.5  # in discs above a full tower
_BASE_HEIGHT = 14


class BoardShape:
    def __init__(self, box: Box, discs: int, pegs: int) -> None:
        self.box, self.discs, self.pegs = box, discs, pegs
        self.column = box.w / pegs
        self.base = Box(box.x, box.bottom - _BASE_HEIGHT, box.w, _BASE_HEIGHT)
        room = box.h - _BASE_HEIGHT
        self.disc_height = min(48.0, self.column * 0.3, room / (discs + 2.3), (room - 24) / discs)
        tower = self.disc_height * discs
        headroom = max(1.6 * self.disc_height, 16)
        handsome = min(0.62 * room, tower + 3 * self.disc_height)
        self.peg_height = min(room - headroom, max(tower + headroom / 2, handsome))
        self.peg_width = min(12.0, self.column * 0.06)
        self._hover = self.peg_height + 0.2 * self.disc_height

    def peg_x(self, peg: float) -> float:
        return self.box.x + self.column * (peg + 0.5)

    def peg_box(self, peg: int) -> Box:
        centre = self.peg_x(peg), self.base.y - self.peg_height / 2 + 4
        return around(centre, self.peg_width, self.peg_height + 8)

    def peg_under(self, point: Point) -> float:
        """From 0, with fractions between the pegs."""
        return max(0.0, min((point[0] - self.box.x) / self.column - 0.5, self.pegs - 1.0))

    def disc_box(self, disc: int, place: Point) -> Box:
        peg, level = place
        narrowest = 0.4 if self.discs < 7 else 0.24 if self.discs < 13 else 0.13
        share = (disc - 1) / (self.discs - 1) if self.discs > 1 else 0.5
        w = self.column * (narrowest + (0.92 - narrowest) * share)
        bottom = self.base.y - self._height(level)
        return Box(self.peg_x(peg) - w / 2, bottom - self.disc_height, w, self.disc_height)

    def _height(self, level: float) -> float:
        top = self.discs - 0.5
        if level <= top:
            return level * self.disc_height
        if level >= self.discs + HOVER:
            return self._hover + (level - self.discs - HOVER) * self.disc_height
        low = top * self.disc_height
        return low + (self._hover - low) * (level - top) / (HOVER + 0.5)
