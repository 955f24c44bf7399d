"""A replay of a turn that shows where the extra moves went. It never records anything."""

from bisect import bisect_right
from functools import partial

from hanoi.rules.replay import peg_pairs
from hanoi.rules.towers import Towers
from hanoi.solver.graph import MAX_GRAPH_DISCS, place_of
from hanoi.solver.review import Waste, review
from hanoi.solver.seek import outer_call
from hanoi.solver.tracks import Recording
from hanoi.ui.app import App
from hanoi.ui.canvas import Canvas
from hanoi.ui.geometry import Box
from hanoi.ui.scene import Action
from hanoi.ui.scenes.watch import WatchScene
from hanoi.ui.theme import Colour
from hanoi.ui.views import distance, graph
from hanoi.ui.widgets.table import Column, draw_table


class ReviewScene(WatchScene):
    def __init__(self, app: App, name: str, discs: int, replay: str) -> None:
        has_graph = discs <= MAX_GRAPH_DISCS
        self.views = ("distance", "graph") if has_graph else ("distance",)
        recording = Recording(Towers.start(discs), peg_pairs(replay))
        super().__init__(app, recording, speed=2)
        self._name, self._discs, self._review = name, discs, review(recording)
        self._wasted_at = [waste.number for waste in self._review.wasted]
        self._path = [place_of(towers) for towers in self._review.positions] if has_graph else []

    def actions(self) -> list[Action]:
        here, numbers = self.playback.position, self._wasted_at
        following, previous = bisect_right(numbers, here), bisect_right(numbers, here - 1) - 1
        return [
            *super().actions(),
            Action("next_waste", ("n",), partial(self._show, following), following < len(numbers)),
            Action("previous_waste", ("p",), partial(self._show, previous), previous >= 0),
        ]

    def extra_button(self) -> Action:
        return self.pick("next_waste")[0]

    def title(self) -> str:
        return self.tr("review.title", name=self._name)

    def caption(self, canvas: Canvas) -> tuple[str, Colour]:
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

    def draw_panel(self, canvas: Canvas, box: Box) -> None:
        if self.view == "graph":
            self._draw_graph(canvas, box)
            return
        wasted, tr = self._review.wasted, self.tr
        if wasted:
            table, box = box.cut_bottom(24 + 26 * min(len(wasted), 5), 4)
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
        distance.draw(canvas, box, self._review, self.playback, tr)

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
        best = graph.shortest_path(outer_call(self._discs, "A", "C"))
        # Before the replay starts, the whole path is the more useful picture.
        walked = (
            self._path[: self.playback.position + 1] if self.playback.position else self._path[::-1]
        )
        graph.draw_graph(canvas, area, self._discs, walked, best)

    def _show(self, index: int) -> None:
        self.playback.seek(self._wasted_at[index])
