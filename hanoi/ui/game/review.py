"""A replay of a turn that shows where the extra moves went. It never records anything."""

from bisect import bisect_right
from functools import partial

from hanoi.rules.puzzle import Puzzle
from hanoi.rules.replay import peg_pairs
from hanoi.solver.graph import MAX_GRAPH_DISCS, place_of
from hanoi.solver.review import Waste, review
from hanoi.solver.seek import outer_call
from hanoi.solver.tracks import Recording
from hanoi.ui.game import distance_plot
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.scene import Scene
from hanoi.ui.stage.theme import TIGHT, Colour
from hanoi.ui.widgets.position_graph import draw_graph, shortest_path
from hanoi.ui.widgets.table import Column, draw_table
from hanoi.ui.widgets.viewer import Viewer, draw_viewer_title


class ReviewScene(Scene):
    def __init__(self, ctx: Context, name: str, puzzle: Puzzle, replay: str) -> None:
        super().__init__(ctx)
        has_graph = puzzle.is_classic and puzzle.discs <= MAX_GRAPH_DISCS
        views = ("distance", "graph") if has_graph else ("distance",)
        recording = Recording(puzzle.start, peg_pairs(replay))
        self.viewer = Viewer(ctx, puzzle.rules, recording, speed=2, views=views)
        self.playback = self.viewer.playback
        self._name, self._discs, self._review = name, puzzle.discs, review(puzzle, recording)
        self._wasted_at = [waste.number for waste in self._review.wasted]
        self._path = [place_of(towers) for towers in self._review.positions] if has_graph else []

    def actions(self) -> list[Action]:
        here, numbers = self.playback.position, self._wasted_at
        following, previous = bisect_right(numbers, here), bisect_right(numbers, here - 1) - 1
        return [
            *self.viewer.actions(),
            Action("next_waste", ("n",), partial(self._show, following), following < len(numbers)),
            Action("previous_waste", ("p",), partial(self._show, previous), previous >= 0),
        ]

    def on_wheel(self, rows: int) -> None:
        self.playback.step(rows)

    def update(self, seconds: float) -> bool:
        return self.viewer.update(seconds)

    def prepare(self) -> None:
        self.viewer.show()

    def draw(self, canvas: Canvas, area: Box) -> None:
        table, words = self.actions_by_name(), self._caption(canvas)
        title, board, panel = self.viewer.draw_frame(
            canvas, area, words, table, table["next_waste"]
        )
        draw_viewer_title(canvas, title, self.tr("review.title", name=self._name))
        if panel:
            self._draw_panel(canvas, panel)
        self.viewer.draw_board(canvas, board)

    def _caption(self, canvas: Canvas) -> tuple[str, Colour]:
        tr, k, wasted = self.tr, self.playback.position, self._review.wasted
        if k == 0:
            if not wasted:
                return tr("review.clean"), canvas.theme.good
            cost = sum(waste.cost for waste in wasted)
            return tr("review.summary", n=len(wasted), cost=cost), canvas.theme.text
        moved = tr("watch.moved", move=self.playback.track.move_at(k))
        if (index := self._latest_waste) is None or wasted[index].number != k:
            return moved, canvas.theme.text
        better = wasted[index].better
        advice = tr("review.better", move=better) if better else tr("review.was_solved")
        return f"{moved} {tr('review.cost', n=wasted[index].cost)} {advice}", canvas.theme.bad

    def _draw_panel(self, canvas: Canvas, box: Box) -> None:
        if self.viewer.view == "graph":
            self._draw_graph(canvas, box)
            return
        wasted, tr = self._review.wasted, self.tr
        if wasted:
            table, box = box.cut_bottom(24 + 26 * min(len(wasted), 5), TIGHT)
            columns = (
                Column(tr("review.number"), 96),
                Column(tr("review.played"), align="centre"),
                Column(tr("review.best"), 130, "centre"),
                Column(tr("review.price"), 60),
            )
            draw_table(
                canvas,
                table,
                columns,
                len(wasted),
                lambda index: self._row(wasted[index]),
                marked=self._latest_waste,
                select=self._show,
                row_height=26,
                size=15,
            )
        distance_plot.draw(canvas, box, self._review, self.playback, tr)

    @property
    def _latest_waste(self) -> int | None:
        passed = bisect_right(self._wasted_at, self.playback.position)
        return passed - 1 if passed else None

    def _row(self, waste: Waste) -> tuple[str, ...]:
        played, better = (
            "{}: {} → {}".format(*move) if move else "–" for move in (waste.move, waste.better)
        )
        return self.tr.number(waste.number), played, better, f"+{waste.cost}"

    def _draw_graph(self, canvas: Canvas, box: Box) -> None:
        legend, area = box.cut_bottom(22)
        own, shortest = legend.columns(2)
        canvas.text(f"━ {self.tr('review.path')}", own, 15, canvas.theme.accent, align="centre")
        canvas.text(
            f"━ {self.tr('review.shortest')}", shortest, 15, canvas.theme.good, align="centre"
        )
        best = shortest_path(outer_call(self._discs, "A", "C"))
        # Before the replay starts, the whole path is the more useful picture.
        walked = (
            self._path[: self.playback.position + 1] if self.playback.position else self._path[::-1]
        )
        draw_graph(canvas, area, self._discs, walked, best)

    def _show(self, index: int) -> None:
        self.playback.seek(self._wasted_at[index])
