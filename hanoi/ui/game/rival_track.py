"""A small track with the player's progress, and where the rival stood at the same second."""

from functools import partial

from hanoi.match.rival import Pace, Rival, pace_of
from hanoi.ui.stage.background import Pending
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box, around
from hanoi.ui.widgets.faces import colour_of, draw_face

_WIDEST = 280


class RivalTrack:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._rival: Rival | None = None
        self._pace: Pending[Pace] = Pending()

    def follow(self, rival: Rival | None) -> None:
        if rival and (self._rival and self._rival.turn) != rival.turn:
            self._pace = self._ctx.background.later(partial(pace_of, rival.turn))
        self._rival = rival

    def rival_share(self, seconds: float) -> float | None:
        return self._pace.value.at(seconds) if self._rival and self._pace.value else None

    def draw(self, canvas: Canvas, box: Box, name: str, share: float, seconds: float) -> None:
        bar = box.centred(min(box.w - 2 * box.h, _WIDEST), 6)
        y, side = bar.centre[1], box.h
        canvas.panel(bar, canvas.theme.line, 3)
        if share:
            canvas.panel(bar._replace(w=bar.w * share), colour_of(self._ctx, name), 3)
        canvas.art("star", around((bar.right + side * 0.45, y), side * 0.85, side * 0.85))
        if self._rival and (theirs := self.rival_share(seconds)) is not None:
            place = around((bar.x + bar.w * theirs, y), side * 0.84, side * 0.84)
            draw_face(self._ctx, canvas, place, self._rival.name)
        draw_face(self._ctx, canvas, around((bar.x + bar.w * share, y), side, side), name)
