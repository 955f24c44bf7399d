"""Plays a pupil's move list on the projector, and stops at its fault."""

import math
import os

from hanoi.homework.verdict import Grade
from hanoi.homework.work import advice_for
from hanoi.rules.variants import CLASSIC
from hanoi.ui import destinations as to
from hanoi.ui.classroom.clicker import pause_or_leave, projector_actions
from hanoi.ui.classroom.listing import LISTING_HEIGHT, PANEL_WIDTH, draw_listing, shape_of
from hanoi.ui.results.review_pictures import draw_ghost
from hanoi.ui.stage.draw.backdrop import SlowSprite
from hanoi.ui.stage.draw.theme import GAP, HAIR, SMALL, TIGHT, Colour, Size, Theme
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.viewer import Pose, Viewer, draw_viewer_title

_LINE_HEIGHT = 30


class PupilListScene(Scene):
    projector = True

    def __init__(self, ctx: Context, asked: to.PupilList) -> None:
        super().__init__(ctx)
        path, recording, verdict = asked
        self._advice = advice_for(verdict.cause, ())
        self._arrow = SlowSprite(ctx.background)
        self._name, self._verdict = os.path.basename(path), verdict
        self._rules = verdict.puzzle.rules if verdict.puzzle else CLASSIC
        self.viewer = Viewer(ctx, self._rules, recording, speed=1)
        self.viewer.goal = verdict.puzzle
        self.viewer.board.labels = tuple(verdict.labels.values())
        self.playback = self.viewer.playback
        self.on_wheel = self.playback.step

    def actions(self) -> list[Action]:
        wrong = Action(
            "first_wrong", ("n",), self._seek_first_wrong, bool(self._verdict.first_wrong_move)
        )
        return [*self.viewer.actions(), wrong, *projector_actions(self.ctx)]

    def back(self) -> None:
        pause_or_leave(self.ctx, self.playback)

    def update(self, seconds: float) -> bool:
        return self.viewer.update(seconds)

    def prepare(self) -> None:
        towers, refused = self.viewer.towers, self._verdict.refused
        if not (self.playback.at_end and refused and set(refused) <= set(towers.pegs)):
            return self.viewer.show()
        source, target = refused
        # If the pegs would allow it, the line named a disc that is not on top, and none is lifted.
        if towers[source] and target not in self._rules.landings(towers, source):
            return self.viewer.show(Pose(towers, source, target))
        return self.viewer.show(Pose(towers, over=source))

    def draw(self, canvas: Canvas, area: Box) -> None:
        verdict, table, caption = self._verdict, self.actions_by_name(), self._caption(canvas.theme)
        width = PANEL_WIDTH if verdict.cause else 0
        extra = table["first_wrong" if verdict.first_wrong_move else "jump"]
        title, board, panel = self.viewer.draw_frame(canvas, area, caption, table, extra, width)
        draw_viewer_title(canvas, title, self._name)
        if panel:
            panel = self._draw_own_line(canvas, panel)
            self._draw_cause(canvas, panel)
        else:
            board = self._draw_own_line(canvas, board)
        shape = self.viewer.draw_board(canvas, board)
        if self._before_first_wrong and verdict.expected and not self.viewer.board.held:
            draw_ghost(canvas, shape, self.viewer.towers, verdict.expected, self._arrow)

    @property
    def _before_first_wrong(self) -> bool:
        return self.playback.moves_done + 1 == self._verdict.first_wrong_move

    def _seek_first_wrong(self) -> None:
        self.playback.seek_move((self._verdict.first_wrong_move or 1) - 1)

    def _draw_own_line(self, canvas: Canvas, box: Box) -> Box:
        """The line that was just played or, at a fault, the one that comes next."""
        verdict, theme, k = self._verdict, canvas.theme, self.playback.moves_done
        refused = self.playback.at_end and verdict.kind == Grade.ILLEGAL
        faulty = refused or self._before_first_wrong
        row, rest = box.cut_top(_LINE_HEIGHT, TIGHT)
        if text := verdict.text_of(k + faulty):
            canvas.panel(row, theme.background, 6, border=theme.bad if faulty else theme.line)
            canvas.text(
                f"{'✗' if faulty else '>'} {text}",
                row.inset(SMALL, 0),
                Size.BIG,
                mono=True,
                elide=True,
            )
        return rest

    def _draw_cause(self, canvas: Canvas, box: Box) -> None:
        """The function, with the line at fault lit once the class has seen the fault."""
        verdict = self._verdict
        seen = self.playback.at_end or (
            self.playback.moves_done + 1 >= (verdict.first_wrong_move or math.inf)
        )
        if box.h < 2 * LISTING_HEIGHT and box.w > PANEL_WIDTH * 1.4:
            listing, advice = box.cut_left(PANEL_WIDTH - 2 * GAP, GAP)
        else:
            listing, advice = box.cut_top(LISTING_HEIGHT, HAIR)
        draw_listing(canvas, listing, self.tr, verdict.part if seen else None, at_fault=True)
        shape = shape_of(self.tr)
        spare_room = listing.rows(shape.rows)[shape.first - 1]
        place = spare_room.centred(spare_room.w, _LINE_HEIGHT)
        canvas.text(self.tr("list.model"), place, Size.BIG, canvas.theme.good, align="right")
        if seen and self._advice:
            canvas.text(self.tr.say(self._advice), advice, Size.BIG, canvas.theme.accent, wrap=True)

    def _caption(self, theme: Theme) -> tuple[str, Colour]:
        verdict, k = self._verdict, self.playback.moves_done
        expected = ""
        if verdict.expected and verdict.first_wrong_line:
            line, move = str(verdict.first_wrong_line), verdict.in_own_words(verdict.expected)
            expected = self.tr("list.expected", line=line, move=move)
        if self.playback.at_end:
            words = self.tr.say(verdict.sentence)
            words = words[0].upper() + words[1:]
            if verdict.kind.passes:
                return words, theme.good
            return f"{words} {expected}".strip(), theme.bad
        if self._before_first_wrong and expected:
            return f"{self.tr('list.goes_wrong')} {expected}", theme.bad
        if k == 0:
            return self.tr("list.start"), theme.text
        move = self.playback.track.move_at(k)
        return self.tr("watch.moved", move=verdict.in_own_words(move)), theme.text
