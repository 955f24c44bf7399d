"""The end of a match: the first three on towers of rings, and something to everyone's credit."""

from hanoi.match.podium import Rank, counted_rounds, final_ranks, honours
from hanoi.match.referee import Referee
from hanoi.storage.saved_match import SavedMatches
from hanoi.text.rounds import honour_line, rank_reason
from hanoi.ui.results.results_table import ResultRow, draw_results, draw_saving
from hanoi.ui.setup.starting import start_match
from hanoi.ui.stage.draw.geometry import around
from hanoi.ui.stage.draw.theme import GAP, WIDE
from hanoi.ui.stage.scene import SETTLE_SECONDS, Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets import toy
from hanoi.ui.widgets.board_shape import BoardShape
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import draw_lanterns, draw_medal, draw_title, page
from hanoi.ui.widgets.celebration import Confetti
from hanoi.ui.widgets.faces import draw_face
from hanoi.ui.widgets.motion import ease_out
from hanoi.ui.widgets.table import Cursor

_COLUMNS = (1, 0, 2)  # of the first, the second and the third
_RINGS = {1: 6, 2: 4, 3: 2}  # by place
_BUILD_SECONDS = 1.4


class PodiumScene(Scene):
    settle_seconds = SETTLE_SECONDS

    def __init__(self, ctx: Context, referee: Referee, saved: SavedMatches) -> None:
        super().__init__(ctx)
        self._referee, self._match, self._saved = referee, referee.match, saved
        self._ranks, self._honours = final_ranks(self._match), honours(self._match)
        self._cursor = Cursor(lambda: len(self._ranks))
        self.on_wheel = self._cursor.move
        self._confetti = Confetti(ctx)
        self._champions = [r.tally.player for r in self._ranks if r.place == 1 and r.tally.finished]

    def actions(self) -> list[Action]:
        return [
            Action("rematch", ("x",), self._rematch),
            Action("to_title", ("escape",), self.back),
            *self._cursor.actions(),
        ]

    def update(self, seconds: float) -> bool:
        if self._champions and not self._referee.saving:
            self._confetti.cheer()
        return self._confetti.update(seconds) | self.is_younger_than(_BUILD_SECONDS, seconds)

    def draw(self, canvas: Canvas, area: Box) -> None:
        if self._referee.saving:
            draw_saving(self.ctx, canvas, area)
            return
        if not self.covered:
            self._confetti.draw(canvas, area)
        draw_lanterns(canvas, area)
        header, body, footer = page(area, 80)
        draw_title(canvas, header.inset(5 * WIDE, 0), self._title(), self._note())
        towers, table = body.cut_left(body.w * 0.46, GAP)
        self._draw_towers(canvas, towers.inset(WIDE, 0))
        count, cursor = len(self._ranks), self._cursor
        draw_results(
            self.ctx,
            canvas,
            table.centred(table.w, min(table.h, 88 * count)),
            count,
            self._row,
            heights=(62, 88),
            marked=cursor.index,
            select=cursor.select,
            age=self.age,
        )
        draw_actions(self.ctx, canvas, footer, self.pick("rematch", "to_title"), main="rematch")

    def _title(self) -> str:
        if len(self._champions) == 1:
            return self.tr("podium.winner", name=self._champions[0].label)
        return self.tr("podium.tie" if self._champions else "podium.nobody")

    def _note(self) -> str:
        """Three towers cannot hold a wider tie, so it is put in words."""
        note = self.tr("podium.after", n=len(counted_rounds(self._match)))
        places = [rank.place for rank in self._ranks]
        if len(places) <= len(_COLUMNS) or (place := places[len(_COLUMNS)]) not in _RINGS:
            return note
        return f"{note} · {self.tr('podium.crowded', total=places.count(place), place=place)}"

    def _row(self, index: int) -> ResultRow:
        rank = self._ranks[index]
        player = rank.tally.player
        honour = honour_line(self.tr, *self._honours[player.id])
        return ResultRow(rank.place, player.label, rank_reason(self.tr, rank), aside=honour)

    def _draw_towers(self, canvas: Canvas, box: Box) -> None:
        shape = BoardShape(box, max(_RINGS.values()), len(_COLUMNS))
        toy.draw_base(canvas, shape)
        for rank, column in zip(self._ranks, _COLUMNS, strict=False):
            self._draw_tower(canvas, shape, column, rank)

    def _draw_tower(self, canvas: Canvas, shape: BoardShape, column: int, rank: Rank) -> None:
        """Its rings drop in one by one, and then the player lands on top."""
        rings, x, thick = _RINGS[rank.place], shape.peg_x(column), 27
        age = _BUILD_SECONDS if self.ctx.settings.reduced_motion else self.age
        for level in range(rings + 1):
            landed = ease_out((age - 0.16 * level) / 0.3)
            y = shape.floor - thick * level - 70 * (1 - landed)
            if landed and level < rings:
                width = shape.column * (0.94 - 0.05 * level)
                ring = Box(x - width / 2, y - thick, width, thick)
                toy.draw_ring(canvas, shape, ring, rings - level, toy.Lie.FREE, numbered=False)
            elif landed:
                draw_face(self.ctx, canvas, around((x, y - 36), 80, 80), rank.tally.player.label)
                draw_medal(canvas, around((x, shape.floor - 14), 50, 50), rank.place)
                if rank.tally.player in self._champions:
                    canvas.art("crown", around((x, y - 92), 48, 48))

    def _rematch(self) -> None:
        match = self._match
        self.ctx.back()
        start_match(self.ctx, self._saved, match.players, match.terms)
