"""A ranked turn."""

from hanoi.match.match import Match
from hanoi.solver.guide import minimum_of
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.saved_match import SavedMatch
from hanoi.storage.turn_recording import record_turn
from hanoi.text.message import message
from hanoi.text.rounds import round_label
from hanoi.text.translator import clock
from hanoi.ui import destinations as to
from hanoi.ui.game.play_page import draw_play_page
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.scene import Scene
from hanoi.ui.stage.sound import TUNES
from hanoi.ui.stage.theme import GAP, WIDE
from hanoi.ui.widgets.play_area import PlayArea


class TurnScene(Scene):
    urgent = True

    def __init__(self, ctx: Context, match: Match, saved: SavedMatch, ranking: LiveRanking) -> None:
        super().__init__(ctx)
        self._match, self._saved, self._ranking = match, saved, ranking
        self.turn = match.turn
        self.play = PlayArea(ctx, self.turn, on_solved=self._end)
        ctx.speaker.play(TUNES["handover"])

    def actions(self) -> list[Action]:
        undo = self.tr("action.undo_counted")
        return [
            *self.play.actions(),
            Action("undo", ("u", "backspace"), self.play.undo, self.turn.can_undo, undo),
            Action("hint", ("h",), self.play.hint if self.turn.helped else self._ask_hint),
            Action("pause", ("p", "space"), self._pause),
            Action("give_up", ("g",), self._ask_give_up),
            Action("leave", ("escape",), self.back),
        ]

    def update(self, seconds: float) -> bool:
        return self.play.update(seconds)

    def draw(self, canvas: Canvas, area: Box) -> None:
        buttons = self.pick("undo", "hint", "pause", "give_up", "keys", "leave")
        body = draw_play_page(self.ctx, canvas, area, self._heading(), self._figures(), buttons)
        advice = self.play.advice() or (message("turn.unranked") if self.turn.helped else None)
        # The board hides, or a pause would be free time to think.
        self.play.draw(canvas, body, advice, hidden=self.covered)
        if not (self.turn.started or self.turn.hint_stage or self.covered):
            self._draw_handover(canvas, area)

    def on_focus_lost(self) -> None:
        if self.turn.started:
            self._pause()

    def back(self) -> None:
        if self._match.begun:
            self.ctx.confirm("leave", "leave", self.ctx.back)
        else:
            self.ctx.back()

    def _heading(self) -> tuple[str, str]:
        following = self._match.next_player
        who = self.tr("turn.next", name=following.name) if following else self.tr("turn.last")
        return self._match.player.name, f"{self.tr.say(round_label(self._match))} · {who}"

    def _figures(self) -> list[tuple[str, str]]:
        tr, turn, scores = self.tr, self.turn, self._ranking.scores
        record = scores.ranking.record(turn.puzzle) if scores else None
        to_beat = self._match.moves_to_beat() or (record.moves if record else None)
        return [
            (tr("column.moves"), tr.number(turn.moves)),
            (tr("column.minimum"), tr.number(minimum_of(turn.puzzle))),
            (tr("column.time"), clock(turn.seconds)),
            (tr("turn.to_beat"), tr.number(to_beat) if to_beat else "–"),
        ]

    def _draw_handover(self, canvas: Canvas, area: Box) -> None:
        """Over the two empty pegs, until the first lift: whose hands belong on the keys."""
        theme = canvas.theme
        card = Box(area.x + area.w * 0.42, area.y + area.h * 0.42, area.w * 0.49, 110)
        canvas.panel(card, theme.accent, 16)
        top, name = card.inset(WIDE, GAP).cut_top(26)
        canvas.text(self.tr("turn.yours"), top, 18, theme.on_accent, align="centre")
        who = self._match.player.name
        canvas.text(
            who, name, 30, theme.on_accent, bold=True, align="centre", wrap=True, elide=True
        )

    def _pause(self) -> None:
        self.ctx.go(to.Pause())

    def _ask_hint(self) -> None:
        self.ctx.confirm("hint", "hint", self.play.hint)

    def _ask_give_up(self) -> None:
        self.ctx.confirm("give_up", "give_up", self._give_up)

    def _give_up(self) -> None:
        self.turn.give_up()
        self._end()

    def _end(self) -> None:
        self.ctx.replace(to.TurnEnd(self._match, record_turn(self._saved, self._ranking)))
