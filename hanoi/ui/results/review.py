"""A replay of a turn that explains where the extra moves went. It never records anything."""

from bisect import bisect_left, bisect_right
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from hanoi.rules.game import peg_pairs
from hanoi.rules.puzzle import Puzzle
from hanoi.solver.graph import MAX_GRAPH_DISCS, Place, place_of
from hanoi.solver.guide import guide_for
from hanoi.solver.recursion import outer_call
from hanoi.solver.review import Decision, Review, review
from hanoi.solver.tracks import Recording
from hanoi.text.translator import Translator
from hanoi.ui import destinations as to
from hanoi.ui.results.review_pictures import draw_ghost, draw_legend, draw_plot
from hanoi.ui.stage.background import Pending
from hanoi.ui.stage.draw.backdrop import SlowSprite
from hanoi.ui.stage.draw.theme import GAP, TIGHT, Colour, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import page
from hanoi.ui.widgets.position_graph import draw_graph, shortest_path
from hanoi.ui.widgets.table import Column, draw_table
from hanoi.ui.widgets.viewer import View, Viewer, draw_viewer_title

# So small a turn takes a small part of a frame, and a waiting screen would only flicker.
_QUICK_MOVES, _QUICK_DISCS = 40, 6
_ROWS, _ROW_HEIGHT = 5, 26
_MISTAKE = attrgetter("mistake")


class _Study(NamedTuple):
    """All that takes time to work out."""

    recording: Recording
    review: Review | None  # None for a puzzle too large to search
    path: list[Place]


def _study(puzzle: Puzzle, replay: str, has_graph: bool) -> _Study:
    recording = Recording(puzzle.start, peg_pairs(replay))
    if not guide_for(puzzle).measures:
        return _Study(recording, None, [])
    found = review(puzzle, recording)
    return _Study(recording, found, list(map(place_of, found.positions)) if has_graph else [])


class ReviewScene(Scene):
    def __init__(self, ctx: Context, asked: to.Review) -> None:
        super().__init__(ctx)
        name, puzzle, replay, self._withheld = asked
        guide, has_graph = guide_for(puzzle), puzzle.is_classic and puzzle.discs <= MAX_GRAPH_DISCS
        views = (View.TOWERS, View.DISTANCE, View.GRAPH)[: 1 + guide.measures + has_graph]
        nothing_yet = Recording(puzzle.start, ())
        self.viewer = Viewer(ctx, puzzle.rules, nothing_yet, speed=2, views=views)
        self.viewer.goal = puzzle
        # A player knows the pegs by their keys.
        self.viewer.board.labels = tuple(ctx.peg_keys()[: len(puzzle.pegs)])
        self.tr = ctx.tr.with_pegs(self.viewer.board.labels)
        self.playback = self.viewer.playback
        self.on_wheel = self.playback.step
        self._name, self._discs = name, puzzle.discs
        self._review: Review | None = None
        self._path: list[Place] = []
        self._plot_lines, self._arrow = SlowSprite(ctx.background), SlowSprite(ctx.background)
        work = partial(_study, puzzle, replay, has_graph)
        quick = puzzle.discs <= _QUICK_DISCS and len(replay) <= 2 * _QUICK_MOVES
        self._awaited: Pending[_Study] | None = (
            Pending(work()) if quick else ctx.background.later(work)
        )
        self._receive()
        self._parts_due = 0 if quick else 2  # of the panel: the table, then the plot

    def actions(self) -> list[Action]:
        decisions, coming = self._decisions, self.playback.position + 1
        previous = bisect_left(decisions, coming, key=_MISTAKE) - 1
        following = bisect_right(decisions, coming, key=_MISTAKE)
        more = following < len(decisions)
        return [
            *self.viewer.actions(),
            Action("next_decision", ("n",), partial(self._show, following), more),
            Action("previous_decision", ("p",), partial(self._show, previous), previous >= 0),
        ]

    def update(self, seconds: float) -> bool:
        # The answer and each part get a frame of their own: all in one would keep a key waiting.
        part_due = bool(self._parts_due) and not self._awaited
        self._parts_due -= part_due
        self._receive()
        return self.viewer.update(seconds) or part_due

    def prepare(self) -> None:
        self._receive()
        self.viewer.show()

    def draw(self, canvas: Canvas, area: Box) -> None:
        table, words = self.actions_by_name(), self._caption(canvas)
        if self.viewer.view == View.TOWERS:
            (title, board), panel = self._draw_plain_frame(canvas, area, words), None
        else:
            frame = self.viewer.draw_frame(canvas, area, words, table, table["next_decision"])
            title, board, panel = frame
        heading = self.tr("review.title" if self._name else "review.how", name=self._name)
        draw_viewer_title(canvas, title, heading)
        if panel and self._review and self._parts_due < 2:
            self._draw_panel(canvas, panel, self._review)
        elif panel and self.viewer.view == View.DISTANCE:
            draw_legend(canvas, panel, self.tr, "…")
        shape = self.viewer.draw_board(canvas, board)
        if (decision := self._faced) and decision.better:
            draw_ghost(canvas, shape, self.viewer.towers, decision.better, self._arrow)

    def _draw_plain_frame(
        self, canvas: Canvas, area: Box, words: tuple[str, Colour]
    ) -> tuple[Box, Box]:
        """With three controls. Returns the room for the title and for the board."""
        tr, table = self.tr, self.actions_by_name()
        header, body, footer = page(area, 34)
        links, title = header.cut_right(240, GAP)
        extras = [table["next_view"]._replace(label=tr("review.chart")), table["back"]]
        draw_actions(self.ctx, canvas, links, [a for a in extras if a.enabled], align="right")
        caption, board = body.cut_top(56, TIGHT)
        canvas.text(words[0], caption, Size.HEAD, words[1], wrap=True)
        before, after = (
            ("previous_decision", "next_decision") if self._decisions else ("step_back", "step")
        )
        play = table["play"]._replace(
            label=tr("action.pause" if self.playback.playing else "review.play")
        )
        draw_actions(self.ctx, canvas, footer, [table[before], play, table[after]], main="play")
        return title, board.centred(min(board.w, 700), board.h)

    def _receive(self) -> None:
        if self._awaited and (study := self._awaited.value) and not self._withheld():
            self._awaited, self._review, self._path = None, study.review, study.path
            self.playback.load(study.recording)
            if self._decisions:
                self._show(0)
            elif not self._name:
                self.playback.toggle()

    @property
    def _decisions(self) -> list[Decision]:
        return self._review.decisions if self._review else []

    @property
    def _latest(self) -> int | None:
        """The last decision that the replay has come to."""
        reached = bisect_right(self._decisions, self.playback.position + 1, key=_MISTAKE)
        return reached - 1 if reached else None

    @property
    def _faced(self) -> Decision | None:
        """The decision whose mistake is the next move, while the replay stands still."""
        if self._latest is None or self.playback.playing:
            return None
        decision = self._decisions[self._latest]
        return decision if decision.mistake == self.playback.position + 1 else None

    def _caption(self, canvas: Canvas) -> tuple[str, Colour]:
        tr, theme, found, k = self.tr, canvas.theme, self._review, self.playback.position
        if self._awaited:
            return tr("review.waiting"), theme.muted
        if decision := self._faced:
            count = tr(
                "review.number", k=self._decisions.index(decision) + 1, n=len(self._decisions)
            )
            return f"{count} " * (len(self._decisions) > 1) + _explanation(tr, decision), theme.text
        if k == 0 and not self._name:
            return tr("review.how_long", n=self.playback.moves), theme.text
        if k == 0:
            if not found:
                return tr("review.too_large"), theme.text
            flawless = not found.cost and not found.distances[-1]
            return _opening(tr, found), theme.good if flawless else theme.text
        moved = tr("watch.moved", move=self.playback.track.move_at(k))
        if found and (cost := found.cost_of(k, k)):
            return f"{moved} {tr('review.cost', n=cost)}", theme.bad
        return moved, theme.text

    def _draw_panel(self, canvas: Canvas, box: Box, found: Review) -> None:
        if self.viewer.view == View.GRAPH:
            self._draw_graph(canvas, box)
            return
        decisions, tr = found.decisions, self.tr
        if decisions:
            table, box = box.cut_bottom(24 + _ROW_HEIGHT * min(len(decisions), _ROWS), TIGHT)
            columns = (
                Column(tr("review.moves"), 112, "left"),
                Column(tr("review.what"), align="left"),
                Column(tr("review.price"), 68),
            )
            draw_table(
                canvas,
                table,
                columns,
                len(decisions),
                lambda index: _row(tr, decisions[index]),
                marked=self._latest,
                select=self._show,
                row_height=_ROW_HEIGHT,
                size=Size.BODY,
            )
        box = draw_legend(canvas, box, tr, found.distances[self.playback.position])
        if not self._parts_due:
            draw_plot(canvas, box, found, self.playback, tr, self._plot_lines)

    def _draw_graph(self, canvas: Canvas, box: Box) -> None:
        legend, area = box.cut_bottom(22)
        own, shortest = legend.columns(2)
        canvas.text(
            f"━ {self.tr('review.path')}", own, Size.BODY, canvas.theme.accent, align="centre"
        )
        canvas.text(
            f"━ {self.tr('review.shortest')}",
            shortest,
            Size.BODY,
            canvas.theme.good,
            align="centre",
        )
        best = shortest_path(outer_call(self._discs, "A", "C"))
        # Before the replay starts, the whole path is the more useful picture.
        walked = (
            self._path[: self.playback.position + 1] if self.playback.position else self._path[::-1]
        )
        draw_graph(canvas, area, self._discs, walked, best, self.viewer.board.labels)

    def _show(self, index: int) -> None:
        self.playback.seek(self._decisions[index].mistake - 1)


def _opening(tr: Translator, review: Review) -> str:
    if review.costliest:
        count, why = len(review.decisions), _why(tr, review.costliest)
        cost = tr("review.extra", n=review.cost)
        return tr("review.summary", n=count, cost=cost, most=review.costliest.cost, why=why)
    if len(review.distances) == 1:
        return tr("review.no_moves", n=review.distances[0])
    if review.distances[-1]:
        return tr("review.clean_so_far", n=review.distances[-1])
    return tr("review.clean")


def _explanation(tr: Translator, decision: Decision) -> str:
    better = decision.better
    advice = tr("review.better", move=better) if better else tr("review.was_solved")
    return f"{_why(tr, decision)} {tr('review.cost', n=decision.cost)} {advice}"


def _row(tr: Translator, decision: Decision) -> tuple[str, str, str]:
    span = "–".join(map(tr.number, sorted({decision.first, decision.last})))
    what = tr(f"review.what.{decision.kind}", **decision._asdict())
    return span, what, f"+{tr.number(decision.cost)}"


def _why(tr: Translator, decision: Decision) -> str:
    return tr(f"review.why.{decision.kind}", **decision._asdict())
