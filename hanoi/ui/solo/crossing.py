"""The end of a place: the player rides across it, past their stars, to its gift."""

from hanoi.ui import destinations as to
from hanoi.ui.play.match_actions import ONWARD_KEYS
from hanoi.ui.solo.prize import draw_prize, draw_prize_count, prize_words
from hanoi.ui.solo.trail import draw_level, draw_stone, trail_spot
from hanoi.ui.stage.draw.backdrop import Scenery
from hanoi.ui.stage.draw.geometry import around
from hanoi.ui.stage.draw.theme import GAP, GOLD, HAIR, PAD, TIGHT, WIDE, Size
from hanoi.ui.stage.life import What
from hanoi.ui.stage.scene import SETTLE_SECONDS, Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions, reads
from hanoi.ui.widgets.cards import draw_card, page
from hanoi.ui.widgets.celebration import Show
from hanoi.ui.widgets.faces import draw_face

_SECONDS_A_STONE = 0.45
_SHORE = 1.5  # in stones, before the first


def _due(step: float) -> float:
    return (step + _SHORE) * _SECONDS_A_STONE


class CrossingScene(Scene):
    settle_seconds = SETTLE_SECONDS

    def __init__(self, ctx: Context, asked: to.Crossing) -> None:
        super().__init__(ctx)
        self._place, self.scenery = asked.place, Scenery(asked.place, outdoors=True)
        self._progress = ctx.people.progress(ctx.people.chosen)
        self._levels = self._progress.levels_in(asked.place)
        self._won = self._progress.has_rings(asked.place)
        end = len(self._levels)
        hops = [(_due(stone), What.COUNTED, end - stone) for stone in range(1, end)]
        self._show = Show(ctx, _due(end), *hops, (_due(end), What.WON, 1))

    def actions(self) -> list[Action]:
        return [Action("continue", ONWARD_KEYS, self.back)]

    def update(self, seconds: float) -> bool:
        return self._show.update(seconds)

    def draw(self, canvas: Canvas, area: Box) -> None:
        header, _, footer = page(area, 168, widest=900)
        for step, level in enumerate(self._levels):
            spot = trail_spot(area, self._place, step)
            if step + 1 <= self._step:
                canvas.art("toy/glow", around(spot, 100, 76), main=GOLD)
                draw_level(canvas, spot, level, self._progress)
            else:
                draw_stone(canvas, spot, is_open=True)
        x, y = trail_spot(area, self._place, self._step)
        if player := self.ctx.people.chosen:
            draw_face(self.ctx, canvas, around((x, y - 36), 54, 54), player)
        canvas.art(f"rides/{self._place}", around((x, y - 10), 100, 50))
        if words := reads(self.ctx, player):
            story, header = header.cut_left(390, WIDE)
            self._draw_story(canvas, story)
        self._draw_gift(canvas, header.centred(190, header.h + GAP)._replace(y=header.y))
        draw_actions(self.ctx, canvas, footer, self.actions(), main="continue", pictures=not words)

    @property
    def _step(self) -> float:
        return self._show.age / _SECONDS_A_STONE - _SHORE

    def _draw_story(self, canvas: Canvas, box: Box) -> None:
        tr, theme, place = self.tr, canvas.theme, self._place
        draw_card(canvas, box)
        title, rest = box.inset(PAD).cut_top(36)
        note, story = rest.cut_bottom(38, TIGHT)
        canvas.text(tr(f"place.{place}.crossed"), title, Size.TITLE, theme.accent, bold=True)
        canvas.text(tr(f"place.{place}.story"), story, Size.LEAD, wrap=True)
        canvas.text(". ".join(prize_words(self.ctx, place)), note, Size.BODY, theme.good, wrap=True)

    def _draw_gift(self, canvas: Canvas, box: Box) -> None:
        if self._won:
            canvas.art("toy/glow", box.inset(-3 * WIDE, -WIDE), main=GOLD)
        else:
            count, box = box.cut_bottom(34, TIGHT)
            canvas.panel(count := count.centred(110, count.h), canvas.theme.panel, count.h / 2)
            draw_prize_count(canvas, count.inset(TIGHT + HAIR), self._progress, self._place)
        draw_prize(canvas, box, self._place, won=self._won)
