"""The shared ranking on a projector, kept up to date while a class plays on other machines."""

from functools import partial

from hanoi.match.ranking import Arrivals, Ranked, Ranking, table_order
from hanoi.match.result import Result, Table
from hanoi.ui import destinations as to
from hanoi.ui.results.results_table import why_empty
from hanoi.ui.results.scoreboard_places import NEW_SECONDS, draw_places
from hanoi.ui.results.table_picker import table_title
from hanoi.ui.stage.draw.theme import (
    BUTTON_HEIGHT,
    GAP,
    MARGIN,
    PROJECTOR_TEXT,
    SMALL,
    SNUG,
    WIDE,
    Size,
)
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_button
from hanoi.ui.widgets.cards import draw_lanterns
from hanoi.ui.widgets.faces import draw_face

_BY_HAND_SECONDS = 20.0  # a finish does not turn a page that somebody has just chosen
_LANTERNS = 66  # the room that they take at each end of the title


class ScoreboardScene(Scene):
    projector = True
    keeps_awake = True

    def __init__(self, ctx: Context, asked: to.Scoreboard) -> None:
        super().__init__(ctx)
        self._asked, self._live = asked, ctx.stores.ranking
        self._arrivals = Arrivals(asked.wanted)
        self._ranking: Ranking | None = None
        self._table, self._page = asked.first, 0
        self._rows: list[Ranked] = []
        self._new: dict[str, float] = {}  # until what age each id is marked
        self._latest_place: int | None = None
        self._to_follow, self._held_until = asked.first is None, 0.0
        self._take_scores()

    @property
    def _tables(self) -> list[Table]:
        stored = filter(self._asked.wanted, self._ranking.tables if self._ranking else ())
        return sorted({*stored, *filter(None, [self._table])}, key=table_order)

    def actions(self) -> list[Action]:
        several = len(self._tables) > 1
        return [
            Action("previous_table", ("left",), partial(self._turn_table, -1), several),
            Action("next_table", ("right",), partial(self._turn_table, 1), several),
            Action("higher_places", ("up", "pageup"), partial(self._turn_page, -1)),
            Action("lower_places", ("down", "pagedown"), partial(self._turn_page, 1)),
            Action("theme", ("t",), self.ctx.switch_theme),
        ]

    def update(self, seconds: float) -> bool:
        self._live.watch()
        if self._asked.or_task and self._live.marks.tasks:
            self.ctx.replace(to.TaskBoard())
        marked = len(self._new)
        self._new = {key: until for key, until in self._new.items() if until > self.age}
        return (len(self._new) != marked) | self._take_scores() | self._follow()

    def draw(self, canvas: Canvas, area: Box) -> None:
        header, rest = area.inset(MARGIN, SNUG).cut_top(50, SMALL)
        footer, body = rest.cut_bottom(BUTTON_HEIGHT, SMALL)
        draw_lanterns(canvas, area._replace(y=area.y - 40))  # clear of the first cards
        self._draw_title(canvas, header.inset(_LANTERNS, 0))
        shown = draw_places(self.ctx, canvas, body, self._rows, self._page, self._new.keys())
        if not self._rows:
            words = self.tr(why_empty(self._live.scores))
            canvas.text(words, footer, Size.TITLE, bold=True, align="centre")
            return
        if shown:
            words = self.tr("board.places", first=shown[0], last=shown[-1], n=len(self._rows))
            width = canvas.width_of(words, PROJECTOR_TEXT, bold=True) + 2 * WIDE
            button, footer = footer.cut_right(width, GAP)
            draw_button(canvas, button, self.pick("lower_places")[0], words, focusable=False)
        if self._arrivals.latest:
            self._draw_latest(canvas, footer, self._arrivals.latest)

    def _draw_title(self, canvas: Canvas, box: Box) -> None:
        if len(self._tables) > 1:
            previous, following = self.pick("previous_table", "next_table")
            left, box = box.cut_left(40, SNUG)
            right, box = box.cut_right(40, SNUG)
            for place, action, sign in ((left, previous, "←"), (right, following, "→")):
                draw_button(canvas, place.centred(40, BUTTON_HEIGHT), action, sign, focusable=False)
        title = table_title(self.tr, self._table) if self._table else self.tr("action.ranking")
        canvas.text(
            title, box, Size.HUGE, canvas.theme.accent, bold=True, align="centre", elide=True
        )

    def _draw_latest(self, canvas: Canvas, box: Box, latest: Result) -> None:
        """So that a finish is seen even when it is off the page, or not its player's best."""
        tr, theme, new = self.tr, canvas.theme, latest.id in self._new
        if new:
            canvas.panel(box, theme.highlight, 12, border=theme.accent)
        lead = tr("board.new" if new else "board.latest")
        facts = tr("moves", n=latest.moves)
        if latest.table != self._table:
            facts = table_title(tr, latest.table)
        elif self._latest_place:
            facts += f" · {tr('board.place', n=self._latest_place)}"
        width = partial(canvas.width_of, size=PROJECTOR_TEXT)
        words, rest = box.inset(GAP, 0).cut_left(width(lead, bold=True), SNUG)
        canvas.text(lead, words, PROJECTOR_TEXT, theme.accent if new else theme.muted, bold=True)
        face, rest = rest.cut_left(box.h - SMALL, SMALL)
        draw_face(self.ctx, canvas, face, latest.who)
        room = max(rest.w * 0.3, rest.w - width(facts) - GAP)
        name, rest = rest.cut_left(min(width(self.ctx.name(latest.who), bold=True), room), GAP)
        canvas.text(self.ctx.name(latest.who), name, PROJECTOR_TEXT, bold=True, elide=True)
        canvas.text(facts, rest, PROJECTOR_TEXT, theme.muted, elide=True)

    def _take_scores(self) -> bool:
        scores = self._live.scores
        if not scores or scores.ranking is self._ranking:
            return False
        self._ranking = scores.ranking
        arrived = self._arrivals.take(scores.ranking)
        self._new |= {result.id: self.age + NEW_SECONDS for result in arrived}
        emptied = self._table not in scores.ranking.tables and self._table != self._asked.first
        self._to_follow |= bool(arrived) or emptied
        self._list()
        return True

    def _follow(self) -> bool:
        latest = self._arrivals.latest
        if not (self._to_follow and latest and self.age >= self._held_until):
            return False
        self._to_follow, self._table, self._page = False, latest.table, 0
        self._list()
        return True

    def _list(self) -> None:
        if self._ranking and self._table:
            self._rows = self._ranking.table(self._table, best_only=self._asked.best_only)
            latest = self._arrivals.latest
            places = (rank for rank, result in self._rows if result is latest)
            self._latest_place = next(places, None)

    def _turn_table(self, step: int) -> None:
        tables = self._tables
        here = tables.index(self._table) if self._table else 0
        self._table, self._page = tables[(here + step) % len(tables)], 0
        self._held_until = self.age + _BY_HAND_SECONDS
        self._list()

    def _turn_page(self, step: int) -> None:
        self._page += step
        self._held_until = self.age + _BY_HAND_SECONDS
