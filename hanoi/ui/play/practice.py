"""Practice: never stored, with free undo and redo, and a solver that can finish."""

from collections.abc import Callable
from functools import partial

from hanoi.match.choice import Choice
from hanoi.match.deals import Dice
from hanoi.match.turn import Turn
from hanoi.solver.guide import minimum_of
from hanoi.storage.people import new_id
from hanoi.text.choices import today
from hanoi.text.message import message
from hanoi.ui import destinations as to
from hanoi.ui.play.block_mover import BlockMover
from hanoi.ui.play.play_area import Cue, PlayArea
from hanoi.ui.play.play_page import Heading, draw_play_page
from hanoi.ui.stage.draw.theme import Size
from hanoi.ui.stage.input.actions import Menu
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_action
from hanoi.ui.widgets.rings import rings_for

_SLOWEST_FINISH = 2.0  # moves a second
_LONGEST_FINISH = 20.0  # seconds


class PracticeScene(Scene):
    navigable = False

    def __init__(self, ctx: Context, asked: to.Practice) -> None:
        super().__init__(ctx)
        self._choice = asked.choice.for_practice(today())
        if self._choice != asked.choice:
            ctx.tell(message("practice.yesterdays"))
        self._discs = self._choice.fitted(asked.discs)
        self.turn = Turn(
            "practice", self._choice.deal(self._discs, Dice.from_text(new_id())), free_undo=True
        )
        self.play = PlayArea(ctx, self.turn, rings=rings_for(ctx))
        self.blocks = BlockMover(self.play)
        self.play.intercept = self._touch_block
        self._finishing = False
        self._rate = self._due = 0.0

    @property
    def urgent(self) -> bool:
        return self.turn.started

    def actions(self) -> list[Action]:
        turn, choice, discs, go = self.turn, self._choice, self._discs, self.ctx.go
        stop = self.tr("action.stop") if self._finishing else None
        # F is also the fourth peg's key.
        finish_keys = ("shift+f",) if "D" in turn.puzzle.pegs else ("f", "shift+f")
        review = to.Review(self.tr("action.practice"), turn.puzzle, "")
        return [
            *self.play.actions(),
            Action(
                "single_discs" if self.blocks.on else "blocks",
                ("b",),
                self.blocks.toggle,
                self._has_blocks,
            ),
            Action("undo", ("u", "backspace"), self._undo, turn.can_undo),
            Action("redo", ("y",), self._redo, turn.can_redo),
            Action("hint", ("h",), self._hint, not turn.solved),
            Action("finish", finish_keys, self._toggle_finishing, not turn.solved, stop),
            Action(
                "review", ("r",), lambda: go(review._replace(replay=turn.replay)), turn.moves > 0
            ),
            Action("again", ("x",) * turn.solved, partial(self._restart, choice, discs)),
            Action(
                "other_puzzle", ("c",), partial(go, to.PickPuzzle(choice, discs, self._restart))
            ),
            Action(
                "one_more_disc",
                ("+",),
                partial(self._restart, choice, discs + 1),
                discs < choice.sizes[-1],
            ),
            Action(
                "fewer_discs",
                ("-",),
                partial(self._restart, choice, discs - 1),
                discs > choice.sizes[0],
            ),
            Action("menu", ("p", "enter"), self._open_menu),
        ]

    def update(self, seconds: float) -> bool:
        changed, guide = self.play.update(seconds) | self.blocks.update(seconds), self.play.guide
        if not (self._finishing and guide):
            return changed
        distance = guide.distance(self.turn.towers)
        self._rate = self._rate or max(_SLOWEST_FINISH, distance / _LONGEST_FINISH)
        self._due += seconds * self._rate
        while self._due >= 1 and (move := guide.best_move(self.turn.towers)):
            self._due -= 1
            self.turn.play(move.source, move.target)
        if self.play.board.towers != self.turn.towers:
            self.play.changed()
            changed = True
        self._finishing = not self.turn.solved
        return changed

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, turn, guide = self.tr, self.turn, self.play.guide
        kind = tr("puzzle.sized", kind=tr(f"puzzle.{self._choice.name}"), n=turn.puzzle.discs)
        heading = Heading(tr("action.practice"), kind, self.pick("menu")[0], tr("button.menu"))
        corners = self.pick(*(("review", "again") if turn.solved else ("undo", "hint")))
        below = draw_play_page(
            self.ctx, canvas, area, self.play, heading, self._cue(canvas), corners
        )
        if guide and not turn.solved:
            left = tr("practice.needed", n=guide.distance(turn.towers))
            words, below = below.cut_top(17)
            canvas.text(left, words, Size.BODY, canvas.theme.accent, align="centre")
        if self._has_blocks:
            (action,) = self.pick("blocks", "single_discs")
            draw_action(self.ctx, canvas, below.centred(190, 22), action, size=Size.NOTE)

    def back(self) -> None:
        self._before_losing_work(self.ctx.back)

    def _cue(self, canvas: Canvas) -> Cue:
        if not self.turn.solved:
            return Cue(self.blocks.words or self.play.advice(with_rule=True))
        extra = self.turn.moves - minimum_of(self.turn.puzzle)
        words = message("practice.solved", n=extra) if extra else message("practice.perfect")
        return Cue(words, ink=canvas.theme.good)

    def _open_menu(self) -> None:
        self._finishing = False
        actions = self.pick("finish", "redo", "review", "again", "other_puzzle", "keys")
        actions.append(Action("options", (), partial(self.ctx.go, to.Options())))
        self.ctx.go(Menu(self.tr("action.practice"), [*actions, Action("to_title", (), self.back)]))

    @property
    def _has_blocks(self) -> bool:
        return self.turn.puzzle.is_recursion and self.turn.puzzle.discs > 2 and not self.turn.solved

    def _take_over(self) -> None:
        self._finishing = False
        self.blocks.settle()

    def _touch_block(self, peg: str) -> bool:
        self._finishing = False
        return self.blocks.touch(peg) or self.turn.over

    def _hint(self) -> None:
        self.blocks.settle()
        self.turn.hint()
        self.play.refusal = None

    def _undo(self) -> None:
        self._take_over()
        self.play.undo()

    def _redo(self) -> None:
        self._take_over()
        self.turn.redo()
        self.play.changed()

    def _toggle_finishing(self) -> None:
        self.blocks.settle()
        self._finishing, self._rate, self._due = not self._finishing, 0, 1

    def _restart(self, choice: Choice, discs: int) -> None:
        self._before_losing_work(lambda: self.ctx.replace(to.Practice(choice, discs)))

    def _before_losing_work(self, then: Callable[[], None]) -> None:
        if self.turn.solved or not self.turn.moves:
            then()
        else:
            self.ctx.confirm("abandon", "abandon", then)
