"""One half of the screen when two play side by side."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from hanoi.match.match import Match, Seat
from hanoi.text.message import message
from hanoi.text.rounds import outcome_line
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.theme import SMALL, SNUG, TIGHT
from hanoi.ui.widgets.board import Marks
from hanoi.ui.widgets.buttons import draw_button, key_label
from hanoi.ui.widgets.faces import colour_of, draw_face
from hanoi.ui.widgets.goal import draw_goal
from hanoi.ui.widgets.play_area import Cue, PlayArea, draw_speech, split_play_area
from hanoi.ui.widgets.star_show import StarShow

_CONFIRM_SECONDS = 3.0


class Hand(NamedTuple):
    pegs: Sequence[str]
    tools: Sequence[str]  # undo, hint and give up, on the row above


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
