"""Two players take their turns at once, each on their own board, after a shared countdown."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from hanoi.match.match import Match, Seat
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.saved_match import SavedMatch
from hanoi.storage.turn_recording import record_turn
from hanoi.text.message import message
from hanoi.text.rounds import duel_verdict, outcome_line, turn_clock, turn_label
from hanoi.ui import destinations as to
from hanoi.ui.play import match_actions
from hanoi.ui.play.play_area import Cue, PlayArea, draw_speech, split_play_area
from hanoi.ui.stage.draw.geometry import around
from hanoi.ui.stage.draw.theme import (
    GAP,
    GOLD,
    INK,
    MAIN_BUTTON_HEIGHT,
    MARGIN,
    SMALL,
    SNUG,
    TIGHT,
    WIDE,
)
from hanoi.ui.stage.input import keys
from hanoi.ui.stage.scene import SETTLE_SECONDS, Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.board import Marks
from hanoi.ui.widgets.buttons import draw_actions, draw_button, key_label
from hanoi.ui.widgets.celebration import StarShow
from hanoi.ui.widgets.faces import colour_of, draw_face
from hanoi.ui.widgets.goal import draw_goal


class Hand(NamedTuple):
    pegs: Sequence[str]
    tools: Sequence[str]  # undo, hint and give up, on the row above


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

    def _review_action(self, number: int, side: "DuelSide") -> Action:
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


_CONFIRM_SECONDS = 3.0


class DuelSide:
    """A question would stop both players, so a costly key is confirmed by a second press."""

    def __init__(
        self, ctx: Context, match: Match, seat: Seat, hand: Hand, record: Callable[[], object]
    ) -> None:
        self._ctx, self._match, self.seat, self._hand, self._record = ctx, match, seat, hand, record
        self.play = PlayArea(ctx, seat.turn, keys=hand.pegs, on_over=self._end)
        self._stars = StarShow(ctx, match.outcome(seat).stars) if seat.closed else None
        self._asking: tuple[str, float] | None = None  # what, and until when on the turn's clock

    def actions(self) -> list[Action]:
        turn, tr = self.seat.turn, self._ctx.tr
        if turn.over:
            return []
        undo, hint, give_up = ((key,) for key in self._hand.tools)
        free_hint = turn.helped or turn.learner
        actions = [
            *self.play.actions(),
            Action("undo", undo, self.play.undo, turn.can_undo),
            Action(
                "hint",
                hint,
                self.play.hint if free_hint else partial(self._twice, "hint", self.play.hint),
            ),
            Action("give_up", give_up, partial(self._twice, "give_up", self.play.give_up)),
        ]
        name = self.seat.player.label
        return [a._replace(label=f"{tr(f'action.{a.name}')} · {name}") for a in actions]

    def update(self, seconds: float) -> bool:
        changed = self.play.update(seconds)
        if self._asking and self.seat.turn.seconds > self._asking[1]:
            self._asking, changed = None, True
        return (self._stars is not None and self._stars.update(seconds)) or changed

    def draw(self, canvas: Canvas, box: Box, *, live: bool, hidden: bool) -> None:
        turn, tr = self.seat.turn, self._ctx.tr
        header, rest = box.cut_top(92, TIGHT)
        tools, room = rest.cut_bottom(30, SNUG)
        if self._stars or not turn.puzzle.home:
            aside, header = header.cut_right(min(190, header.w * 0.5), SMALL)
            if self._stars:
                self._stars.draw(canvas, aside.centred(aside.w, 52))
            elif not hidden:
                draw_goal(canvas, aside, turn.puzzle, tr)
        self._draw_player(canvas, header)
        if hidden:
            return
        if self._stars:
            speech, table, _ = split_play_area(room, len(turn.puzzle.pegs))
            self.play.board.draw(canvas, table, Marks(home=turn.puzzle.home))
            time = f" · {tr.stopwatch(turn.seconds)}" * turn.solved
            draw_speech(canvas, speech, outcome_line(tr, self._match.outcome(self.seat)) + time)
            return
        self.play.draw(canvas, room, self._cue(canvas), live=live)
        for action, place in zip(self.actions()[-3:], tools.columns(3, SMALL), strict=True):
            label, key = tr(f"action.{action.name}"), key_label(self._ctx, action.keys[0])
            draw_button(
                canvas, place, action._replace(enabled=live and action.enabled), label, key, size=13
            )

    def _draw_player(self, canvas: Canvas, box: Box) -> None:
        ctx, name, moves = self._ctx, self.seat.player.label, self.seat.turn.moves
        face, words = box.cut_left(min(64, box.w * 0.28), SNUG)
        draw_face(ctx, canvas, face, name)
        title, rest = words.cut_top(30)
        count, perfect = rest.cut_top(34)
        ink = canvas.theme.readable(colour_of(ctx, name))
        canvas.text(name, title, 22, ink, bold=True, elide=True)
        canvas.text(ctx.tr("moves", n=moves), count, 22, bold=True, elide=True)
        words_below = ctx.tr("duel.perfect", minimum=self.play.minimum or "…")
        canvas.text(words_below, perfect._replace(h=18), 14, canvas.theme.muted)

    def _cue(self, canvas: Canvas) -> Cue:
        if self._asking:
            return Cue(message(f"duel.again.{self._asking[0]}"), ink=canvas.theme.accent)
        return Cue(self.play.advice())

    def _twice(self, name: str, then: Callable[[], None]) -> None:
        if self._asking and self._asking[0] == name:
            self._asking = None
            then()
        else:
            self._asking, self.play.refusal = (
                (name, self.seat.turn.seconds + _CONFIRM_SECONDS),
                None,
            )

    def _end(self) -> None:
        self._record()
        self._stars = StarShow(self._ctx, self._match.outcome(self.seat).stars, delay=0.4)
