"""The end of a match."""

from hanoi.match.match import Match
from hanoi.ui import flow
from hanoi.ui.app import App
from hanoi.ui.canvas import Canvas
from hanoi.ui.geometry import Box
from hanoi.ui.scene import Action
from hanoi.ui.scenes.celebration import CelebrationScene
from hanoi.ui.theme import DISC_INK
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import draw_title, page

# From first to third: the column, the height and the colour of each step.
_STEPS = ((1, 0.62, (255, 205, 84)), (0, 0.46, (204, 212, 228)), (2, 0.34, (222, 156, 104)))
_RISE_SECONDS = 0.8


class PodiumScene(CelebrationScene):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self._match, self._order, self._won = match, match.final_order(), match.rounds_won()
        if self._won:
            self.cheer()

    def actions(self) -> list[Action]:
        return [Action("rematch", ("x",), self._rematch), Action("leave", ("escape",), self.back)]

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, won = self.tr, self._won
        header, body, footer = page(area, 74)
        wins = [won[player.id] for player in self._order]
        title = tr("podium.winner", name=self._order[0].name) if won else tr("standings.nobody")
        level = won and wins.count(wins[0]) > 1
        note = tr("podium.tie_break") if level else tr("podium.after", n=len(self._match.rounds))
        draw_title(canvas, header, title, note)
        rising = bool(won) and not self.app.settings.reduced_motion
        risen = 1 - max(0.0, 1 - self.age / _RISE_SECONDS) ** 3 if rising else 1
        columns = body.centred(690, body.h).columns(3, 10)
        for place, (player, (column, height, colour)) in enumerate(
            zip(self._order, _STEPS, strict=False), 1
        ):
            step, above = columns[column].cut_bottom(90 + max(0, body.h * height - 90) * risen, 6)
            canvas.panel(step, colour, 14)
            number, rounds = step.inset(8).cut_top(76)[0].cut_top(52)
            canvas.text(str(place), number, 42, DISC_INK, bold=True, align="centre")
            canvas.text(tr("podium.won", n=won[player.id]), rounds, 16, DISC_INK, align="centre")
            name, above = above.cut_bottom(60)
            canvas.text(player.name, name, 24, bold=True, align="centre", wrap=True, elide=True)
            if place == 1 and won:
                canvas.text("★", above.cut_bottom(52)[0], 42, canvas.theme.accent, align="centre")
        draw_actions(
            self.app, canvas, footer, self.pick("rematch", "keys", "leave"), primary="rematch"
        )
        self.draw_confetti(canvas, area)

    def _rematch(self) -> None:
        self.app.pop()
        flow.play(self.app, self._match.players, self._match.round_limit)
