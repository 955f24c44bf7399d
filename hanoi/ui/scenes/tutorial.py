"""Three discs that teach the keys and the one rule by doing."""

from collections.abc import Callable

from hanoi.match.turn import Turn
from hanoi.rules.towers import Move
from hanoi.solver.home import best_move, distance
from hanoi.text.message import Message, message
from hanoi.ui.app import App
from hanoi.ui.scene import Action
from hanoi.ui.scenes.puzzle import PuzzleScene

_DISCS = 3
_OPENING = ["AC"]


class TutorialScene(PuzzleScene):
    def __init__(self, app: App, then: Callable[[], None] | None = None) -> None:
        super().__init__(app, Turn("tutorial", _DISCS, free_undo=True))
        self._then = then
        self._met_the_rule = False

    def buttons(self) -> list[Action]:
        return self.pick("continue", "skip", "keys")

    def actions(self) -> list[Action]:
        name = "continue" if self.turn.solved else "skip"
        return [Action(name, ("enter", "x", "escape"), self.back), *super().actions()]

    def heading(self) -> tuple[str, str]:
        return self.tr("action.tutorial"), self.tr("tutorial.goal")

    def figures(self) -> list[tuple[str, str]]:
        return [
            (self.tr("column.moves"), self.tr.number(self.turn.moves)),
            (self.tr("practice.needed"), self.tr.number(distance(self.turn.towers))),
        ]

    def touch(self, peg: str) -> None:
        held = self.turn.held
        super().touch(peg)
        if self.refusal and held and (move := best_move(self.turn.towers)):
            self._met_the_rule = True
            way_out = move.target if move.source == held else held
            self.refusal = message("tutorial.rule", key=self.app.peg_keys[way_out])

    def pointed_move(self) -> Move | None:
        if self.turn.log == _OPENING and not self._met_the_rule:
            return Move(2, "A", "C")  # the mistake that everyone should make once
        return best_move(self.turn.towers)

    def advice(self) -> Message:
        move, held, keys = self.pointed_move(), self.turn.held, self.app.peg_keys
        if move is None:
            return message("tutorial.done")
        if held is None:
            return message("tutorial.lift", disc=move.disc, key=keys[move.source])
        if held != move.source:
            return message("tutorial.put_back", key=keys[held])
        legal = move in self.turn.towers.legal_moves()
        step = "tutorial.drop" if legal else "tutorial.try"
        return message(step, peg=move.target, key=keys[move.target])

    def back(self) -> None:
        self.app.change_settings(tutorial_seen=True)
        self.app.pop()
        if self._then:
            self._then()
