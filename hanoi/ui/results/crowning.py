"""On the podium: this week's league in one row, into which each new crown flies."""

import math

from hanoi.match.referee import Referee
from hanoi.ui.results.steps import BUILD_SECONDS
from hanoi.ui.stage.draw.geometry import Point, around
from hanoi.ui.stage.draw.theme import HAIR, PAD, SMALL, TIGHT, Size
from hanoi.ui.stage.scene import Box, Canvas, Context
from hanoi.ui.widgets.cards import draw_card, draw_count
from hanoi.ui.widgets.faces import draw_face
from hanoi.ui.widgets.motion import ease_out

_FLIGHT = 1.0
_PLACES = 4


class Crowning:
    SECONDS = BUILD_SECONDS + _FLIGHT

    def __init__(self, ctx: Context, referee: Referee) -> None:
        self._ctx = ctx
        played = ctx.people.for_league(referee.match, referee.keeper.now())
        self._winners = played.winners if played else ()
        self._crowns = ctx.people.league(*filter(None, [played])).crowns
        self.shows = bool(self._winners)

    def draw(self, canvas: Canvas, box: Box, start: Point, age: float) -> None:
        ctx, winners, crowns = self._ctx, self._winners, self._crowns
        flown = (age - BUILD_SECONDS) / _FLIGHT
        shown = sorted(crowns, key=lambda who: (who not in winners, -crowns[who]))[:_PLACES]
        draw_card(canvas, box)
        title, row = box.inset(PAD, TIGHT).cut_top(18, HAIR)
        canvas.text(ctx.tr("league.week"), title, Size.NOTE, canvas.theme.accent, bold=True)
        in_order = sorted(shown, key=lambda who: -crowns[who])
        for who, cell in zip(in_order, row.columns(_PLACES, TIGHT), strict=False):
            face, count = cell.cut_left(cell.h, SMALL)
            coming, count = who in winners and flown < 1, count.centred(count.w, 20)
            draw_face(ctx, canvas, face, who)
            with canvas.hushed():
                draw_count(canvas, count, "crown", str(crowns[who] - coming))
            canvas.note(f"{ctx.name(who)}: {ctx.tr('league.crowns', n=crowns[who])}")
            if coming and flown > 0:
                share, side = ease_out(1.4 * flown), 4 * round(12 - 7 * flown)
                x = start[0] + (count.x + 10 - start[0]) * share
                y = start[1] + (count.centre[1] - start[1]) * flown - 90 * math.sin(math.pi * flown)
                canvas.art("crown", around((x, y), side, side))
