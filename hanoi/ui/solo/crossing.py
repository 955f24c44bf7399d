"""The end of a place: the player rides across it, past their stars, to its rings."""

from hanoi.ui import destinations as to
from hanoi.ui.play.match_actions import ONWARD_KEYS
from hanoi.ui.solo.prize import draw_prize, prize_words, rings_action
from hanoi.ui.solo.trail import draw_level, draw_stone, trail_spot
from hanoi.ui.stage.draw.backdrop import Scenery
from hanoi.ui.stage.draw.geometry import around
from hanoi.ui.stage.draw.theme import GAP, GOLD, PAD, TIGHT, Size
from hanoi.ui.stage.scene import SETTLE_SECONDS, Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import draw_card, page
from hanoi.ui.widgets.celebration import Confetti
from hanoi.ui.widgets.faces import draw_face
from hanoi.ui.widgets.rings import RINGS

_SECONDS_A_STONE = 0.45


class CrossingScene(Scene):
    settle_seconds = SETTLE_SECONDS

    def __init__(self, ctx: Context, asked: to.Crossing) -> None:
        super().__init__(ctx)
        self._place, self.scenery = asked.place, Scenery(asked.place, outdoors=True)
        self._progress = ctx.people.progress(ctx.people.chosen)
        self._levels = self._progress.levels_in(asked.place)
        self._step = len(self._levels) if ctx.settings.reduced_motion else -1.5
        self._confetti = Confetti(ctx)

    def actions(self) -> list[Action]:
        onward = Action("continue", ONWARD_KEYS, self.back)
        return [onward, rings_action(self.ctx, self._place, ("u",))]

    def update(self, seconds: float) -> bool:
        before, end = self._step, len(self._levels)
        if before == end:
            self._confetti.cheer()
            return self._confetti.update(seconds)
        self._step = min(end, before + seconds / _SECONDS_A_STONE)
        if int(self._step) > int(before):
            self.ctx.speaker.play(RINGS[self._place].tune(end + 1 - int(self._step)))
        return True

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
        self._confetti.draw(canvas, area)
        self._draw_story(canvas, header._replace(w=520))
        buttons = [action for action in self.actions() if action.enabled]
        draw_actions(self.ctx, canvas, footer, buttons, main="continue")

    def _draw_story(self, canvas: Canvas, box: Box) -> None:
        tr, theme, place = self.tr, canvas.theme, self._place
        draw_card(canvas, box)
        prize, rest = box.inset(PAD).cut_right(130, GAP)
        title, rest = rest.cut_top(36)
        note, story = rest.cut_bottom(38, TIGHT)
        canvas.text(tr(f"place.{place}.crossed"), title, Size.TITLE, theme.accent, bold=True)
        canvas.text(tr(f"place.{place}.story"), story, Size.LEAD, wrap=True)
        words = f"{tr(f'place.{place}.rings')}. {prize_words(self.ctx, place)}"
        canvas.text(words, note, Size.BODY, theme.good, wrap=True)
        is_open = self._progress.has_rings(place)
        if is_open:
            canvas.art("toy/glow", prize.inset(-GAP), main=GOLD)
        draw_prize(canvas, prize, place)
        if not is_open:
            canvas.art("lock", prize.cut_top(28)[0].cut_right(28)[0], main=theme.muted)
