"""Plays a slide's frames on the board."""

from collections.abc import Sequence

from hanoi.solver.tracks import moved_block
from hanoi.ui.classroom.roles import RoleLabels
from hanoi.ui.classroom.slides import TRACED, Frame
from hanoi.ui.stage.draw.theme import HAIR
from hanoi.ui.stage.platform.sound import TUNES
from hanoi.ui.stage.scene import Box, Canvas, Context
from hanoi.ui.widgets.board import Board, Marks, disc_tune

_SECONDS_A_FRAME = 1.3
_SECONDS_A_STEP = 0.8  # of the trace


class SlidePlayer:
    def __init__(self, ctx: Context, frames: Sequence[Frame]) -> None:
        self._ctx = ctx
        self.board = Board(frames[0].towers)
        self.board.still = ctx.settings.reduced_motion
        self._roles = RoleLabels(TRACED)
        self.play(frames)

    def play(self, frames: Sequence[Frame]) -> None:
        self._coming, self._due = list(frames), 0.0
        self._show_next()

    def update(self, seconds: float) -> bool:
        changed = self.board.update(seconds) | self._roles.update(seconds)
        self._due += seconds
        while self._coming and self._due >= (
            wait := _SECONDS_A_STEP if self.frame.step else _SECONDS_A_FRAME
        ):
            self._due, changed = self._due - wait, True
            self._show_next()
        return changed

    def draw(self, canvas: Canvas, box: Box) -> None:
        frame = self.frame
        roles, table = box.cut_bottom(30, HAIR)
        if frame.call:
            self._roles.draw(canvas, roles, self._ctx.tr)
        framed = frame.step.stack[-1].discs if frame.step and frame.step.stack else frame.block
        refused = frame.tempted[1] if frame.tempted else None
        home = frame.call.target if frame.call and not frame.step else "C"
        self.board.draw(canvas, table, Marks(home=home, framed=framed, refused=refused))

    def _show_next(self) -> None:
        self.frame: Frame = self._coming.pop(0)
        towers, before = self.frame.towers, self.board.towers
        block = moved_block(before, towers) if before.discs == towers.discs else 0
        if self.frame.tempted:
            source, target = self.frame.tempted
            self.board.show(towers, source, towers.pegs.index(target))
            self.board.refuse()
            self._ctx.speaker.play(TUNES["refuse"])
        else:
            self.board.show(towers, block=block)
            if towers != before:
                self._ctx.speaker.play(disc_tune(max(block, 1)))
        if self.frame.call:
            self._roles.show(self.frame.call, at_once=self.board.still)
