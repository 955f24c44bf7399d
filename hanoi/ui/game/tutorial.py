"""Three discs that teach the keys and the one rule by doing."""

from collections.abc import Callable

from hanoi.match.turn import Turn
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import Move
from hanoi.text.message import Message, message
from hanoi.ui.game.play_page import draw_play_page
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.scene import Scene
from hanoi.ui.widgets.play_area import PlayArea

_DISCS = 3
_OPENING = ["AC"]


class TutorialScene(Scene):
    urgent = True

    def __init__(self, ctx: Context, then: Callable[[], None] | None = None) -> None:
        super().__init__(ctx)
        self.turn = Turn("tutorial", Puzzle.tower(_DISCS), free_undo=True)
        self.play = PlayArea(ctx, self.turn, on_touch=self._explain_refusal)
        self._then = then
        self._met_the_rule = False

    def actions(self) -> list[Action]:
        name = "continue" if self.turn.solved else "skip"
        return [Action(name, ("enter", "x", "escape"), self.back), *self.play.actions()]

    def update(self, seconds: float) -> bool:
        return self.play.update(seconds)

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, turn = self.tr, self.turn
        heading = tr("action.tutorial"), tr("tutorial.goal")
        figures = [
            (tr("column.moves"), tr.number(turn.moves)),
            (tr("practice.needed"), tr.number(self.play.guide.distance(turn.towers))),
        ]
        buttons = self.pick("continue", "skip", "keys")
        body = draw_play_page(self.ctx, canvas, area, heading, figures, buttons, solved=turn.solved)
        self.play.draw(
            canvas, body, self.advice(), hidden=self.covered, pointed=self.pointed_move()
        )

    def _explain_refusal(self) -> None:
        held, play = self.turn.held, self.play
        if play.refusal and held and (move := play.guide.best_move(self.turn.towers)):
            self._met_the_rule = True
            way_out = move.target if move.source == held else held
            play.refusal = message("tutorial.rule", key=play.key_of(way_out))

    def pointed_move(self) -> Move | None:
        if self.turn.log == _OPENING and not self._met_the_rule:
            return Move(2, "A", "C")  # the mistake that everyone should make once
        return self.play.guide.best_move(self.turn.towers)

    def advice(self) -> Message:
        move, held, key_of = self.pointed_move(), self.turn.held, self.play.key_of
        if move is None:
            return message("tutorial.done")
        if held is None:
            return message("tutorial.lift", disc=move.disc, key=key_of(move.source))
        if held != move.source:
            return message("tutorial.put_back", key=key_of(held))
        legal = move.target in self.turn.landings
        step = "tutorial.drop" if legal else "tutorial.try"
        return message(step, peg=move.target, key=key_of(move.target))

    def back(self) -> None:
        self.ctx.change_settings(tutorial_seen=True)
        self.ctx.back()
        if self._then:
            self._then()
