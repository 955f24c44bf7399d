"""Three discs that teach the keys, or the mouse, and the one rule by doing."""

from hanoi.match.result import MOST_STARS
from hanoi.match.turn import Turn
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import Move
from hanoi.solver.guide import guide_for
from hanoi.text.message import Message, message
from hanoi.ui import destinations as to
from hanoi.ui.play.play_area import Cue, PlayArea
from hanoi.ui.play.play_page import Heading, draw_play_page, places_in
from hanoi.ui.stage.draw.theme import SNUG
from hanoi.ui.stage.life import What
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.board import Marks
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import draw_title, page
from hanoi.ui.widgets.celebration import StarShow
from hanoi.ui.widgets.companion import draw_companion

_PUZZLE = Puzzle.tower(3)


class TutorialScene(Scene):
    navigable = False

    def __init__(self, ctx: Context, asked: to.Tutorial) -> None:
        super().__init__(ctx)
        self.turn = Turn("tutorial", _PUZZLE, free_undo=True)
        self.play = PlayArea(
            ctx, self.turn, on_over=self._celebrate, on_touch=self._explain_refusal
        )
        self._then = asked.then
        self._stars: StarShow | None = None

    @property
    def urgent(self) -> bool:
        return self.turn.started

    def actions(self) -> list[Action]:
        name = "continue" if self.turn.solved else "skip"
        return [Action(name, ("enter", "x", "escape"), self.back), *self.play.actions()]

    def update(self, seconds: float) -> bool:
        stars_moved = self._stars is not None and self._stars.update(seconds)
        return self.play.update(seconds) | stars_moved

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, (leave, *_) = self.tr, self.actions()
        if self._stars is None:
            heading = Heading(tr("action.tutorial"), tr("tutorial.goal"), leave, tr("action.skip"))
            draw_play_page(self.ctx, canvas, area, self.play, heading, self.cue(), ())
            return
        _, seat, table, _ = places_in(area, len(_PUZZLE.pegs))
        draw_companion(self.ctx, canvas, seat, self.ctx.people.chosen, self.play.board, "happy")
        self.play.board.draw(canvas, table, Marks(home=_PUZZLE.home))
        header, _, footer = page(area, 146)
        title, stars = header.cut_top(74, SNUG)
        draw_title(canvas, title, tr("tutorial.done"), tr("tutorial.done.note"))
        self._stars.draw(canvas, stars)
        draw_actions(self.ctx, canvas, footer, [leave], main=leave.name)

    def cue(self) -> Cue:
        """Only ever points at a move that will be accepted."""
        move, held = self._next_move, self.turn.held
        if move is None:
            return Cue()
        if held is None:
            return Cue(
                message("tutorial.lift", disc=move.disc, do=self._do(move.source)),
                move,
                peg=move.source,
            )
        if held != move.source:
            return Cue(message("tutorial.put_back", do=self._do(held)), peg=held)
        blocked = len(self.turn.landings) < len(_PUZZLE.pegs) - 1
        words = message("tutorial.only" if blocked else "tutorial.drop", do=self._do(move.target))
        return Cue(words, move, peg=move.target)

    def back(self) -> None:
        self.ctx.change_settings(tutorial_seen=True)
        self.ctx.back()
        if self._then:
            self._then()

    @property
    def _next_move(self) -> Move | None:
        return guide_for(_PUZZLE).best_move(self.turn.towers)

    def _do(self, peg: str) -> Message:
        if self.ctx.settings.one_switch:
            return message("tutorial.switch", peg=peg)
        if self.ctx.by_mouse:
            return message("tutorial.click", peg=peg)
        return message("tutorial.press", key=self.play.key_of(peg))

    def _explain_refusal(self) -> None:
        held, move = self.turn.held, self._next_move
        if self.play.refusal and held and move and not self.ctx.by_mouse:
            way_out = move.target if move.source == held else held
            self.play.refusal = message("tutorial.rule", do=self._do(way_out))

    def _celebrate(self) -> None:
        self._stars = StarShow(self.ctx, MOST_STARS, 0.4, What.SOLVED)
