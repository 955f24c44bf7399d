"""Two players take their turns at once, each on their own board, after a shared countdown."""

import math
from functools import partial

from hanoi.match.match import Match
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.saved_match import SavedMatch
from hanoi.storage.turn_recording import record_turn
from hanoi.text.rounds import duel_verdict, turn_clock, turn_label
from hanoi.ui import destinations as to
from hanoi.ui.game import match_actions
from hanoi.ui.game.duel_side import DuelSide, Hand
from hanoi.ui.stage import keys
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box, around
from hanoi.ui.stage.scene import SETTLE_SECONDS, Scene
from hanoi.ui.stage.theme import GAP, GOLD, INK, MAIN_BUTTON_HEIGHT, MARGIN, SNUG, TIGHT, WIDE
from hanoi.ui.widgets.buttons import draw_actions, draw_button

_COUNTDOWN = 3.0
_HANDS = Hand(keys.LEFT_HAND, keys.ABOVE_LEFT), Hand(keys.RIGHT_HAND, keys.ABOVE_RIGHT)
_TICK, _GO = ((3,), 0.12), ((15,), 0.3)


class DuelScene(Scene):
    urgent = True
    navigable = False

    def __init__(self, ctx: Context, match: Match, saved: SavedMatch, ranking: LiveRanking) -> None:
        super().__init__(ctx)
        self._match, self._record = match, partial(record_turn, saved, ranking)
        self.sides = [
            DuelSide(ctx, match, seat, hand, self._on_turn_over)
            for seat, hand in zip(match.seats, _HANDS, strict=True)
        ]
        self._countdown = 0.0 if match.closed else _COUNTDOWN

    def actions(self) -> list[Action]:
        ctx, match = self.ctx, self._match
        shared = [
            match_actions.edit_players(ctx, match, ()),
            match_actions.so_far(ctx, match),
            match_actions.finish(ctx, match, (), self._record),
            Action("leave", ("escape",), self.back),
        ]
        if match.closed:
            reviews = [self._review_action(n, side) for n, side in enumerate(self.sides)]
            return [match_actions.onward(ctx, match), *reviews, *shared]
        playing = [] if self._countdown else [a for side in self.sides for a in side.actions()]
        pause = Action("pause", ("p", "space"), self._pause)
        return [*playing, pause, *match_actions.skip(ctx, match, ()), *shared]

    def update(self, seconds: float) -> bool:
        if not self._countdown:
            return any([side.update(seconds) for side in self.sides])  # noqa: C419  # both must run
        shown, self._countdown = math.ceil(self._countdown), max(0.0, self._countdown - seconds)
        if math.ceil(self._countdown) == shown:
            return False
        self.ctx.speaker.play(_TICK if self._countdown else _GO)
        if not self._countdown:
            for side in self.sides:
                side.seat.turn.start()
        return True

    def draw(self, canvas: Canvas, area: Box) -> None:
        top, rest = area.inset(MARGIN, SNUG).cut_top(26, TIGHT)
        label, clock = top.centred(380, top.h).cut_left(260, GAP)
        if self._match.closed:
            verdict = duel_verdict(self.tr, self._match)
            canvas.text(
                verdict, top, 21, canvas.theme.accent, bold=True, align="centre", elide=True
            )
        else:
            words = turn_label(self.tr, self._match)
            canvas.text(words, label, 15, canvas.theme.muted, align="right")
        for side, half in zip(self.sides, rest.columns(2, WIDE + SNUG), strict=True):
            side.draw(canvas, half, live=not self._countdown, hidden=self.covered)
        if self._match.closed:
            names = "next", "standings", "review_0", "review_1", "players", "leave"
            buttons = [action for action in self.pick(*names) if action.enabled]
            footer = rest.cut_bottom(MAIN_BUTTON_HEIGHT)[0]
            draw_actions(self.ctx, canvas, footer, buttons, main=buttons[0].name, style="quiet")
            return
        running = next(side.seat.turn for side in self.sides if not side.seat.closed)
        draw_button(
            canvas, clock._replace(w=90), self.pick("pause")[0], turn_clock(running), size=14
        )
        if self._countdown and not self.covered:
            centre = rest.centre[0], rest.y + rest.h * 0.43
            canvas.dot(centre, 46, GOLD)
            number = str(math.ceil(self._countdown))
            canvas.text(number, around(centre, 80, 80), 60, INK, bold=True, align="centre")

    def on_focus_lost(self) -> None:
        if not self._match.closed:
            self._pause()

    def back(self) -> None:
        if self._match.closed:
            self.ctx.back()
        else:
            match_actions.ask_to_leave(self.ctx, self._match)

    def _review_action(self, number: int, side: DuelSide) -> Action:
        name, turn = side.seat.player.label, side.seat.turn
        review = to.Review(name, turn.puzzle, turn.replay)
        label = self.tr("review.title", name=name)
        return Action(f"review_{number}", (), partial(self.ctx.go, review), turn.moves > 0, label)

    def _pause(self) -> None:
        others = self.pick("skip_0", "skip_1", "players", "so_far", "finish_match", "keys")
        match_actions.open_pause(self.ctx, self._match, others)

    def _on_turn_over(self) -> None:
        self._record()
        if self._match.closed:
            self.settle_seconds, self.navigable = self.age + SETTLE_SECONDS, True
