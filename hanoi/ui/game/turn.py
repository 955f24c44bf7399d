"""A turn of a match."""

from functools import partial

from hanoi.match.choice import JOURNEY
from hanoi.match.match import Match
from hanoi.match.rival import rival_of
from hanoi.storage.levels import level_of
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.saved_match import SavedMatch
from hanoi.storage.turn_recording import record_turn
from hanoi.text.message import message
from hanoi.text.rounds import rival_line, round_label
from hanoi.text.translator import clock
from hanoi.ui import destinations as to
from hanoi.ui.game.play_page import Heading, draw_play_page
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.dialogs import Menu
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.scene import Scene
from hanoi.ui.stage.sound import TUNES
from hanoi.ui.widgets.play_area import Cue, PlayArea


class TurnScene(Scene):
    urgent = True
    navigable = False

    def __init__(self, ctx: Context, match: Match, saved: SavedMatch, ranking: LiveRanking) -> None:
        super().__init__(ctx)
        self._match, self._saved, self._ranking = match, saved, ranking
        self.turn = match.turn
        self.play = PlayArea(ctx, self.turn, on_solved=self._end)
        self._level = level_of(self.turn.puzzle) if match.mode == JOURNEY else None
        ctx.speaker.play(TUNES["handover"])

    def actions(self) -> list[Action]:
        turn, undo = self.turn, self.tr("action.undo_counted")
        return [
            *self.play.actions(),
            Action(
                "undo", ("u", "backspace"), self.play.undo, turn.can_undo or bool(turn.moves), undo
            ),
            Action("hint", ("h",), self.play.hint if turn.helped else self._ask_hint),
            Action("pause", ("p", "space"), self._pause),
            Action(
                "give_up", ("g",), partial(self.ctx.confirm, "give_up", "give_up", self._give_up)
            ),
            Action("leave", ("escape",), self.back),
        ]

    def update(self, seconds: float) -> bool:
        return self.play.update(seconds)

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, turn = self.tr, self.turn
        undo, hint, pause = self.pick("undo", "hint", "pause")
        name, time = self._match.player.label, f"❚❚  {clock(turn.seconds)}"
        heading = Heading(name, self._subtitle(), pause, time, has_face=True)
        corners = undo._replace(enabled=turn.can_undo), hint
        below = draw_play_page(
            self.ctx, canvas, area, self.play, heading, self._cue(), corners, hidden=self.covered
        )
        scores = self._ranking.scores
        if self.play.guide and (rival := rival_of(self._match, scores.ranking if scores else None)):
            words = rival_line(tr, rival)
            canvas.text(words, below, 14, canvas.theme.accent, align="centre", elide=True)

    def on_focus_lost(self) -> None:
        if self.turn.started:
            self._pause()

    def back(self) -> None:
        if self._match.begun:
            self.ctx.confirm("leave", "leave", self.ctx.back)
        else:
            self.ctx.back()

    def _subtitle(self) -> str:
        if self._level:
            return self.tr(f"level.{self._level.id}")
        if self._saved.is_solo:
            return self.tr(f"puzzle.{self._match.kind}")
        return round_label(self.tr, self._match)

    def _cue(self) -> Cue:
        advice = self.play.advice()
        if self.turn.log or advice is None:
            return Cue(advice)
        if self._level:
            rules = self.turn.puzzle.rules
            rule = message(f"rule.{rules.name}") if not rules.unrestricted else ""
            return Cue(
                message("play.goal", goal=message(f"level.{self._level.id}.idea"), rule=rule)
            )
        return Cue(message("turn.yours", name=self._match.player.label, advice=advice))

    def _pause(self) -> None:
        onward = Action("continue", ("p", "space"), lambda: None)
        actions = [onward, *self.pick("give_up", "keys"), Action("leave", (), self.ctx.back)]
        self.ctx.go(
            Menu(self.tr("pause.title"), actions, self.tr("pause.note", code=self.turn.puzzle.code))
        )

    def _ask_hint(self) -> None:
        self.ctx.confirm("hint_alone" if self._saved.is_solo else "hint", "hint", self.play.hint)

    def _give_up(self) -> None:
        self.turn.give_up()
        self.play.changed()
        self._end()

    def _end(self) -> None:
        result = record_turn(self._saved, self._ranking)
        self.ctx.replace(to.TurnEnd(self._match, result, self.play.board))
