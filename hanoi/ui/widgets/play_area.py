"""One turn's board, hints and dragging, in any rectangle."""

from collections.abc import Callable
from functools import partial

from hanoi.match.turn import HINT_IDEA, HINT_MOVE, Turn
from hanoi.rules.towers import IllegalMoveError, Move
from hanoi.solver.guide import guide_for
from hanoi.text.advice import idea_message, refusal_message
from hanoi.text.message import Message, message
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas, Hotspot
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box, Point
from hanoi.ui.stage.keys import PLACE_KEYS
from hanoi.ui.stage.sound import TUNES
from hanoi.ui.stage.theme import SMALL, Colour, Theme
from hanoi.ui.widgets.board import Board
from hanoi.ui.widgets.board_shape import BoardShape
from hanoi.ui.widgets.discs import disc_tune

_DRAG_THRESHOLD = 8


class PlayArea:
    """`on_touch` hears of each peg that the player touches, after the touch took effect."""

    def __init__(
        self,
        ctx: Context,
        turn: Turn,
        *,
        on_solved: Callable[[], None] | None = None,
        on_touch: Callable[[], None] = lambda: None,
    ) -> None:
        self._ctx, self.turn, self.guide = ctx, turn, guide_for(turn.puzzle)
        self._on_solved = on_solved or partial(ctx.speaker.play, TUNES["solved"])
        self._on_touch = on_touch
        self.board = Board(turn.towers, turn.held)
        self.board.still = ctx.settings.reduced_motion
        self.refusal: Message | None = None
        self._pressed_at: Point | None = None
        self._dragging = False

    def key_of(self, peg: str) -> str:
        """What is printed on the peg's key."""
        return self._ctx.keyboard.labels[PLACE_KEYS[self.turn.puzzle.pegs.index(peg)]]

    def actions(self) -> list[Action]:
        return [
            Action(f"peg_{peg}", (PLACE_KEYS[index], str(index + 1)), partial(self.touch, peg))
            for index, peg in enumerate(self.turn.puzzle.pegs)
        ]

    def touch(self, peg: str) -> None:
        turn, speaker = self.turn, self._ctx.speaker
        if turn.over:
            return
        try:
            turn.touch(peg)
        except IllegalMoveError as error:
            self.refusal = refusal_message(
                error.reason, turn.puzzle.rules, turn.towers, turn.held or peg, peg
            )
            self.board.show(turn.towers, turn.held)
            self.board.refuse()
            speaker.play(TUNES["refuse"])
        else:
            speaker.play(disc_tune(turn.towers[peg][-1], lifted=turn.held is not None))
            self.changed()
        self._on_touch()

    def undo(self) -> None:
        self.turn.undo()
        self.changed()

    def hint(self) -> None:
        self.turn.hint()
        self.refusal = None

    def changed(self) -> None:
        """Call after any change to the turn's position."""
        self.refusal, self._pressed_at = None, None
        self.board.show(self.turn.towers, self.turn.held)
        if self.turn.solved:
            self._on_solved()

    def update(self, seconds: float) -> bool:
        shown = int(self.turn.seconds)
        self.turn.tick(seconds)
        return self.board.update(seconds) or int(self.turn.seconds) != shown

    def advice(self) -> Message | None:
        """What to say when nothing was refused and no hint is showing."""
        turn = self.turn
        if turn.puzzle.wrong_peg(turn.towers):
            return message("play.middle_peg")
        keys = {peg: self.key_of(peg) for peg in turn.puzzle.pegs}
        return None if turn.started else message("play.goal", **keys)

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        advice: Message | None,
        *,
        hidden: bool = False,
        pointed: Move | None = None,
    ) -> None:
        """`pointed` is a move to show with an arrow, as a hint does."""
        line, rest = box.cut_top(40)
        labels, table = rest.cut_bottom(32, SMALL)
        said, ink = self._said(canvas.theme, advice)
        if said:
            canvas.text(self._ctx.tr.say(said), line, 18, ink, align="centre", wrap=True)
        if not hidden:
            if move := pointed or self._hinted_move:
                self.board.draw_arrow(canvas, table, move.source, move.target)
            self.board.draw(canvas, table, landings=self.turn.landings)
        self._draw_labels(canvas, labels)
        shape = self.board.shape(table)
        handlers = (partial(handler, shape) for handler in (self._press, self._drag, self._release))
        canvas.hotspots.append(Hotspot(rest, *handlers))

    @property
    def _hinted_move(self) -> Move | None:
        shown = self.turn.hint_stage == HINT_MOVE
        return self.guide.best_move(self.turn.towers) if shown else None

    def _said(self, theme: Theme, advice: Message | None) -> tuple[Message | None, Colour]:
        if self.refusal:
            return self.refusal, theme.bad
        if move := self._hinted_move:
            return message("hint.move", move=move), theme.accent
        if self.turn.hint_stage == HINT_IDEA:
            return idea_message(self.guide, self.turn.towers), theme.accent
        return advice, theme.good if self.turn.solved else theme.text

    def _draw_labels(self, canvas: Canvas, box: Box) -> None:
        theme, tr, puzzle = canvas.theme, self._ctx.tr, self.turn.puzzle
        columns = box.columns(len(puzzle.pegs))
        for number, (peg, column) in enumerate(zip(puzzle.pegs, columns, strict=True), 1):
            cap = column.centred(64, column.h)
            canvas.panel(
                cap, theme.raised, 8, border=theme.accent if peg == self.turn.held else None
            )
            keys = f"{self.key_of(peg)} · {number}"
            canvas.text(keys, cap, 18, theme.accent, bold=True, align="centre")
            before, after = column.columns(2, cap.w + 16)
            canvas.text(tr("play.peg", peg=peg), before, 15, theme.muted, align="right")
            if peg == puzzle.home:
                canvas.text(tr("play.home"), after, 15, theme.good, bold=True)

    def _peg_under(self, shape: BoardShape, point: Point) -> str:
        return self.turn.puzzle.pegs[round(shape.peg_under(point))]

    def _press(self, shape: BoardShape, point: Point) -> None:
        lifting = self.turn.held is None
        self.touch(self._peg_under(shape, point))
        self._pressed_at = point if lifting and self.turn.held else None
        self._dragging = False

    def _drag(self, shape: BoardShape, point: Point) -> None:
        if self._pressed_at:
            self._dragging |= abs(point[0] - self._pressed_at[0]) > _DRAG_THRESHOLD
            if self._dragging:
                self.board.carry(shape.peg_under(point))

    def _release(self, shape: BoardShape, point: Point) -> None:
        """Let go over its own peg, the disc stays held: that was a click, if a shaky one."""
        if self._pressed_at:
            self._pressed_at, peg = None, self._peg_under(shape, point)
            if peg == self.turn.held:
                self.board.show(self.turn.towers, peg)
            else:
                self.touch(peg)
