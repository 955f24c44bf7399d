"""The end of a match."""

from hanoi.match.match import Match
from hanoi.storage.saved_match import SavedMatch
from hanoi.ui.game.starting import start_match
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.scene import SETTLE_SECONDS, Scene
from hanoi.ui.stage.theme import DISC_INK, GAP, SMALL, SNUG
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import draw_title, page
from hanoi.ui.widgets.confetti import Confetti

# From first to third: the column, the height and the colour of each step.
_STEPS = ((1, 0.62, (255, 205, 84)), (0, 0.46, (204, 212, 228)), (2, 0.34, (222, 156, 104)))
_RISE_SECONDS = 0.8


class PodiumScene(Scene):
    settle_seconds = SETTLE_SECONDS

    def __init__(self, ctx: Context, match: Match, saved: SavedMatch) -> None:
        super().__init__(ctx)
        self._confetti = Confetti(ctx)
        self._match, self._order, self._won = match, match.final_order(), match.rounds_won()
        self._saved = saved
        if self._won:
            self._confetti.cheer()

    def actions(self) -> list[Action]:
        return [Action("rematch", ("x",), self._rematch), Action("leave", ("escape",), self.back)]

    def update(self, seconds: float) -> bool:
        return self._confetti.update(seconds)

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, won = self.tr, self._won
        header, body, footer = page(area, 74)
        wins = [won[player.id] for player in self._order]
        title = tr("podium.winner", name=self._order[0].name) if won else tr("standings.nobody")
        level = won and wins.count(wins[0]) > 1
        note = tr("podium.tie_break") if level else tr("podium.after", n=len(self._match.rounds))
        draw_title(canvas, header, title, note)
        rising = bool(won) and not self.ctx.settings.reduced_motion
        risen = 1 - max(0.0, 1 - self.age / _RISE_SECONDS) ** 3 if rising else 1
        columns = body.centred(690, body.h).columns(3, GAP)
        for place, (player, (column, height, colour)) in enumerate(
            zip(self._order, _STEPS, strict=False), 1
        ):
            step, above = columns[column].cut_bottom(
                90 + max(0, body.h * height - 90) * risen, SMALL
            )
            canvas.panel(step, colour, 14)
            number, rounds = step.inset(SNUG).cut_top(76)[0].cut_top(52)
            canvas.text(str(place), number, 42, DISC_INK, bold=True, align="centre")
            canvas.text(tr("podium.won", n=won[player.id]), rounds, 16, DISC_INK, align="centre")
            name, above = above.cut_bottom(60)
            canvas.text(player.name, name, 24, bold=True, align="centre", wrap=True, elide=True)
            if place == 1 and won:
                canvas.text("★", above.cut_bottom(52)[0], 42, canvas.theme.accent, align="centre")
        draw_actions(
            self.ctx, canvas, footer, self.pick("rematch", "keys", "leave"), primary="rematch"
        )
        if not self.covered:
            self._confetti.draw(canvas, area)

    def _rematch(self) -> None:
        self.ctx.back()
        start_match(self.ctx, self._saved, self._match.players, self._match.round_limit)
