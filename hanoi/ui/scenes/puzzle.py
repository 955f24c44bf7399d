"""What a ranked turn, practice and the tutorial share: moving discs by key and mouse, and hints."""

from abc import abstractmethod
from functools import partial

from hanoi.match.turn import Turn
from hanoi.rules.towers import PEGS, IllegalMoveError, Move, spare_peg
from hanoi.solver.home import best_move, goals
from hanoi.text.message import Message, message
from hanoi.ui.app import App
from hanoi.ui.canvas import Canvas, Hotspot
from hanoi.ui.geometry import Box, Point
from hanoi.ui.keys import PEG_KEYS
from hanoi.ui.scene import Action, Scene
from hanoi.ui.sound import TUNES, disc_tune
from hanoi.ui.theme import GAP, Colour
from hanoi.ui.widgets.board import Board
from hanoi.ui.widgets.board_shape import BoardShape
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import draw_figures, page

_MOVE = 2  # the second stage of a hint; the first is the idea
_DRAG_THRESHOLD = 8
_FIGURE_WIDTH = 98


class PuzzleScene(Scene):
    urgent = True

    def __init__(self, app: App, turn: Turn) -> None:
        super().__init__(app)
        self.turn = turn
        self.board = Board(turn.towers, turn.held)
        self.board.still = app.settings.reduced_motion
        self.refusal: Message | None = None
        self.hint_stage = 0
        self._pressed_at: Point | None = None
        self._dragging = False

    @abstractmethod
    def heading(self) -> tuple[str, str]:
        """The title, and the line under it."""

    @abstractmethod
    def figures(self) -> list[tuple[str, str]]:
        """Labelled numbers."""

    @abstractmethod
    def buttons(self) -> list[Action]:
        """Once the puzzle is solved, the first stands out."""

    def on_over(self) -> None:
        self.app.speaker.play(TUNES["solved"])

    def advice(self) -> Message | None:
        """What to say when nothing was refused and no hint is showing."""
        if self.turn.towers.is_solved("B"):
            return message("play.middle_peg")
        return None if self.turn.started else message("play.goal", **self.app.peg_keys)

    def actions(self) -> list[Action]:
        return [
            Action(f"peg_{peg}", (PEG_KEYS[peg], str(number)), partial(self.touch, peg))
            for number, peg in enumerate(PEGS, 1)
        ]

    def touch(self, peg: str) -> None:
        turn, held = self.turn, self.turn.held
        if turn.over:
            return
        try:
            move = turn.touch(peg)
        except IllegalMoveError:
            self.refusal = _refusal(turn, peg)
            self.board.show(turn.towers, held)
            self.board.refuse()
            self.app.speaker.play(TUNES["refuse"])
            return
        self.app.speaker.play(disc_tune(turn.towers[peg][-1], lifted=turn.held is not None))
        self.changed(moved=move is not None)

    def undo(self) -> None:
        self.turn.undo()
        self.changed()

    def changed(self, *, moved: bool = True) -> None:
        self.refusal, self._pressed_at = None, None
        self.board.show(self.turn.towers, self.turn.held)
        if moved:
            self.hint_stage = 0
            if self.turn.solved:
                self.on_over()

    def hint(self) -> None:
        self.turn.helped, self.refusal = True, None
        self.hint_stage = min(self.hint_stage + 1, _MOVE)

    def update(self, seconds: float) -> bool:
        shown = int(self.turn.seconds)
        self.turn.tick(seconds)
        return self.board.update(seconds) or int(self.turn.seconds) != shown

    def draw(self, canvas: Canvas, area: Box) -> None:
        header, body, footer = page(area, 58)
        figures = self.figures()
        tiles, words = header.cut_right(_FIGURE_WIDTH * len(figures), GAP)
        draw_figures(canvas, tiles, figures)
        self._draw_heading(canvas, words)
        line, rest = body.cut_top(40)
        labels, table = rest.cut_bottom(32, 6)
        if said := self._said(canvas):
            canvas.text(self.tr.say(said[0]), line, 18, said[1], align="centre", wrap=True)
        if not self.covered:  # or a pause would be free time to think
            self._draw_board(canvas, table)
        self._draw_labels(canvas, labels)
        shape = BoardShape(table, self.turn.discs)
        handlers = (partial(handler, shape) for handler in (self._press, self._drag, self._release))
        canvas.hotspots.append(Hotspot(rest, *handlers))
        buttons = self.buttons()
        primary = buttons[0].name if self.turn.solved else ""
        draw_actions(self.app, canvas, footer, buttons, primary=primary)

    def _draw_heading(self, canvas: Canvas, box: Box) -> None:
        title, subtitle = self.heading()
        top, bottom = box.cut_top(36)
        canvas.text(title, top, 28, canvas.theme.accent, bold=True, elide=True)
        canvas.text(subtitle, bottom, 15, canvas.theme.muted, elide=True)

    def pointed_move(self) -> Move | None:
        """The move to show with an arrow."""
        return best_move(self.turn.towers) if self.hint_stage == _MOVE else None

    def _said(self, canvas: Canvas) -> tuple[Message, Colour] | None:
        if self.refusal:
            return self.refusal, canvas.theme.bad
        if self.hint_stage and (waiting := goals(self.turn.towers)):
            if self.hint_stage == _MOVE:
                return message("hint.move", move=waiting[-1]), canvas.theme.accent
            return _idea(waiting), canvas.theme.accent
        advice = self.advice()
        return (
            (advice, canvas.theme.good if self.turn.solved else canvas.theme.text)
            if advice
            else None
        )

    def _draw_board(self, canvas: Canvas, box: Box) -> None:
        if move := self.pointed_move():
            self.board.draw_arrow(canvas, box, move.source, move.target)
        self.board.draw(canvas, box)

    def _draw_labels(self, canvas: Canvas, box: Box) -> None:
        theme = canvas.theme
        for number, (peg, column) in enumerate(zip(PEGS, box.columns(3), strict=True), 1):
            cap = column.centred(64, column.h)
            canvas.panel(
                cap, theme.raised, 8, border=theme.accent if peg == self.turn.held else None
            )
            keys = f"{self.app.peg_keys[peg]} · {number}"
            canvas.text(keys, cap, 18, theme.accent, bold=True, align="centre")
            before, after = column.columns(2, cap.w + 16)
            canvas.text(self.tr("play.peg", peg=peg), before, 15, theme.muted, align="right")
            if peg == "C":
                canvas.text(self.tr("play.home"), after, 15, theme.good, bold=True)

    def _press(self, shape: BoardShape, point: Point) -> None:
        lifting = self.turn.held is None
        self.touch(PEGS[round(shape.peg_under(point))])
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
            self._pressed_at, peg = None, PEGS[round(shape.peg_under(point))]
            if peg == self.turn.held:
                self.board.show(self.turn.towers, peg)
            else:
                self.touch(peg)


def _refusal(turn: Turn, peg: str) -> Message:
    if turn.held is None:
        return message("illegal.empty_peg", peg=peg)
    disc, below = turn.towers[turn.held][-1], turn.towers[peg][-1]
    return message("illegal.larger_on_smaller", disc=disc, below=below)


def _idea(waiting: list[Move]) -> Message:
    disc, source, target = waiting[0]
    if len(waiting) == 1:
        return message("hint.free", disc=disc, target=target)
    spare = spare_peg(source, target)
    return message("hint.idea", disc=disc, target=target, n=disc - 1, spare=spare)
