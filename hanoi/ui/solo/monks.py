"""The journey's ending: the monks' tower grows to 64 discs, and they set to work."""

from functools import partial

from hanoi.match.journey import Place
from hanoi.rules.towers import MAX_DISCS, PEGS, minimum_moves
from hanoi.solver.recursion import towers_at
from hanoi.ui import destinations as to
from hanoi.ui.play.match_actions import ONWARD_KEYS
from hanoi.ui.stage.draw.backdrop import Scenery
from hanoi.ui.stage.draw.theme import GAP, MARGIN, PAD, SMALL, WIDE, Size
from hanoi.ui.stage.life import What
from hanoi.ui.stage.scene import SETTLE_SECONDS, Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets import toy
from hanoi.ui.widgets.board import Board
from hanoi.ui.widgets.board_shape import BoardShape
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import draw_card, page
from hanoi.ui.widgets.rings import GOLDEN

# The tower rests at each of these sizes, for long enough to read its time.
_SIZES = (3, 5, 10, 20, 30, 40, MAX_DISCS)
_SECONDS_A_SIZE = 2.2
_SECONDS_A_DISC = 0.04


class MonksScene(Scene):
    settle_seconds = SETTLE_SECONDS
    scenery = Scenery(Place.TEMPLE)

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._board = Board(towers_at(MAX_DISCS, 0), rings=GOLDEN, life=ctx.life)
        self._still = ctx.settings.reduced_motion
        self.discs, self.moves = MAX_DISCS if self._still else _SIZES[0], 0
        self._wait = _SECONDS_A_SIZE

    def actions(self) -> list[Action]:
        """The first press goes to the whole tower, so that nobody misses it."""
        onward = partial(self.ctx.replace, to.Crossing(Place.TEMPLE))
        return [Action("continue", ONWARD_KEYS, self._grow if self.discs < MAX_DISCS else onward)]

    def update(self, seconds: float) -> bool:
        self._wait -= seconds
        if self._wait > 0 or self._still:
            return self._board.update(seconds)
        if self.discs < MAX_DISCS:
            self.discs += 1
            self._wait = _SECONDS_A_SIZE if self.discs in _SIZES else _SECONDS_A_DISC
            if self.discs in _SIZES:
                self.ctx.happened(What.LANDED, _SIZES.index(self.discs) + 2, GOLDEN.voice)
        else:
            self.moves, self._wait = self.moves + 1, 1
            self._board.show(towers_at(MAX_DISCS, self.moves))
        return True

    def draw(self, canvas: Canvas, area: Box) -> None:
        whole = area.centred(min(area.w, 900), area.h)
        words, scene = whole.inset(MARGIN, GAP).cut_left(300, WIDE)
        monks, table = scene.cut_bottom(56)
        if self.discs == MAX_DISCS:
            self._board.draw(canvas, table)
        else:
            self._draw_growing(canvas, BoardShape(table, MAX_DISCS, len(PEGS), 16))
        for place in monks.inset(2 * WIDE, 0).columns(len(PEGS)):
            canvas.art("monk", Box(place.centre[0] - 24, place.bottom - 80, 48, 80))
        self._draw_legend(canvas, words.cut_bottom(56)[1].cut_top(410)[0])
        footer = page(area)[2]._replace(x=words.x, w=words.w)
        draw_actions(self.ctx, canvas, footer, self.actions(), main="continue")

    def _draw_growing(self, canvas: Canvas, shape: BoardShape) -> None:
        """From the largest up, so that no ring changes its size."""
        toy.draw_base(canvas, shape)
        for peg in range(shape.pegs):
            toy.draw_peg(canvas, shape, peg)
        for level in range(self.discs):
            ring = shape.disc_box(disc := MAX_DISCS - level, (0, level))
            toy.draw_ring(canvas, shape, ring, disc, toy.Lie.RESTING, GOLDEN)

    def _draw_legend(self, canvas: Canvas, box: Box) -> None:
        tr, theme, moves = self.tr, canvas.theme, minimum_moves(self.discs)
        draw_card(canvas, box)
        title, rest = box.inset(WIDE, PAD).cut_top(34, SMALL)
        canvas.text(tr("monks.title"), title, Size.HEAD, theme.accent, bold=True)
        legend, rest = rest.cut_top(102, GAP)
        canvas.text(tr("monks.legend"), legend, Size.BODY, wrap=True)
        discs, rest = rest.cut_top(34)
        count, rest = rest.cut_top(40)
        span, moral = rest.cut_top(66, SMALL)
        canvas.text(tr("monks.discs", n=self.discs), discs, Size.TITLE, bold=True, align="centre")
        canvas.text(tr("moves", n=moves), count, Size.BODY, theme.muted, align="centre", wrap=True)
        canvas.text(
            tr.span(moves), span, Size.TITLE, theme.accent, bold=True, align="centre", wrap=True
        )
        end = "monks.moral" if self.discs == MAX_DISCS else "monks.doubles"
        canvas.text(tr(end), moral, Size.BODY, theme.good, align="centre", wrap=True)

    def _grow(self) -> None:
        self.discs, self._wait = MAX_DISCS, _SECONDS_A_SIZE
