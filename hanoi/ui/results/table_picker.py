"""The ranking's tables that have results, chosen by picture: first the kind, then which one."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from hanoi.match.choice import Kind
from hanoi.match.deals import Shuffle, daily_puzzle
from hanoi.match.ranking import Ranked, table_order
from hanoi.match.result import Result, Table
from hanoi.rules.puzzle import Puzzle
from hanoi.storage.bundled import level_of
from hanoi.storage.ranking.sync import Scores
from hanoi.text.choices import plain_table_name, table_name, today
from hanoi.text.translator import Translator, day_and_month
from hanoi.ui.setup.puzzle_picker import draw_tile
from hanoi.ui.stage.draw.geometry import clamp
from hanoi.ui.stage.draw.theme import HAIR, SMALL, TIGHT, Size
from hanoi.ui.stage.scene import Action, Box, Canvas
from hanoi.ui.widgets.buttons import draw_button
from hanoi.ui.widgets.small_tower import draw_small_tower

_TILE, _CHIP = 96, 62


class Page(NamedTuple):
    """A table, or one day's first tries."""

    table: Table
    day: int | None = None

    @property
    def level(self) -> int | None:
        """Counted from 1."""
        if not isinstance(self.table, Puzzle) or self.table.is_plain_tower:
            return None
        level = level_of(self.table)
        return level.number if level and level.puzzle == self.table else None

    @property
    def kind(self) -> str:
        if self.day:
            return Kind.DAILY
        if isinstance(self.table, Shuffle):
            return Kind.SHUFFLE
        if self.table.is_plain_tower:
            return self.table.rules.name
        return Kind.JOURNEY if self.level else Kind.CODE

    def rows(self, scores: Scores, *, best_only: bool) -> list[Ranked]:
        ranking = scores.history.ranking_of(self.day) if self.day else scores.ranking
        return ranking.table(self.table, best_only=best_only)

    def title(self, tr: Translator) -> str:
        if self.day:
            return f"{tr('puzzle.daily')} · {day_and_month(tr, date.fromordinal(self.day))}"
        return (
            tr.say(plain_table_name(self.table))
            if self.kind == Kind.CODE
            else table_title(tr, self.table)
        )


def table_title(tr: Translator, table: Table) -> str:
    if table == daily_puzzle(today()):
        return tr("puzzle.daily")
    if isinstance(table, Puzzle) and not table.is_plain_tower and (level := level_of(table)):
        return f"{tr('action.journey')} · {tr(f'level.{level.id}')}"
    return tr.say(table_name(table))


class TablePicker:
    def __init__(self, tr: Translator, kind: str | None, on_change: Callable[[], None]) -> None:
        """It opens on the table last played, of that `kind` if there is one."""
        self._tr, self._first_kind, self._on_change = tr, kind, on_change
        self.page: Page | None = None
        self._kinds: dict[str, list[Page]] = {}
        self._latest: dict[str, Page] = {}  # of each kind, the last played first

    def take(self, turns: list[Result]) -> None:
        """Oldest first."""
        played = [(Page(turn.table, turn.day), turn.ranked) for turn in reversed(turns)]
        pages = {page for page, ranked in played if ranked}
        self._kinds, self._latest = {}, {}
        for page in sorted(pages, key=_order):
            self._kinds.setdefault(page.kind, []).append(page)
        for page in filter(pages.__contains__, dict(played)):
            self._latest.setdefault(page.kind, page)
        if self.page not in pages:
            last = next(iter(self._latest.values()), None)
            self.page = self._latest.get(self._first_kind or "", last)

    def actions(self) -> list[Action]:
        several = sum(map(len, self._kinds.values())) > 1
        return [
            Action("previous_table", ("left", "-"), partial(self._turn, -1), several),
            Action("next_table", ("right", "+"), partial(self._turn, 1), several),
        ]

    def draw_kinds(self, canvas: Canvas, box: Box) -> None:
        count = len(self._kinds)
        row = box.cut_left(min(box.w, (_TILE + TIGHT) * count))[0]
        for kind, cell in zip(self._kinds, row.columns(max(1, count), TIGHT), strict=False):
            chosen = self.page is not None and kind == self.page.kind
            draw_tile(self._tr, canvas, cell, kind, partial(self._open, self._latest[kind]), chosen)

    def draw_pages(self, canvas: Canvas, box: Box) -> None:
        """Of the chosen kind: as many as fit, round the chosen one."""
        if not self.page:
            return
        pages, room = self._kinds[self.page.kind], int(box.w / _CHIP)
        if len(pages) > room:
            left, box = box.cut_left(26, TIGHT)
            right, box = box.cut_right(26, TIGHT)
            for place, action, sign in zip((left, right), self.actions(), "‹›", strict=True):
                draw_button(canvas, place, action, sign, size=Size.BIG, focusable=False)
            room = int(box.w / _CHIP)
            first = clamp(pages.index(self.page) - room // 2, 0, len(pages) - room)
            pages = pages[first : first + room]
        for page, cell in zip(pages, box.columns(room, TIGHT), strict=False):
            self._draw_chip(canvas, cell, page)

    def _draw_chip(self, canvas: Canvas, box: Box, page: Page) -> None:
        theme, chosen = canvas.theme, page == self.page
        canvas.on_click(box, partial(self._open, page))
        edge = theme.accent if chosen else theme.text if box.contains(canvas.pointer) else None
        canvas.panel(box, theme.highlight if chosen else theme.background, 10, border=edge)
        picture, number = box.inset(SMALL, HAIR).cut_left(26, HAIR)
        if page.day or page.level:
            canvas.art("calendar" if page.day else "flag", picture.centred(22, 22))
        else:
            draw_small_tower(canvas, picture.centred(26, 26), page.table.discs)
        count = date.fromordinal(page.day).day if page.day else page.level or page.table.discs
        canvas.text(
            str(count),
            number,
            Size.LEAD,
            theme.accent if chosen else None,
            bold=True,
            align="centre",
        )

    def _turn(self, step: int) -> None:
        pages = [page for listed in self._kinds.values() for page in listed]
        if self.page:
            self._open(pages[(pages.index(self.page) + step) % len(pages)])

    def _open(self, page: Page) -> None:
        self.page = page
        self._on_change()


def _order(page: Page) -> tuple[object, ...]:
    """Towers and shuffles, then the days, the journey and other codes."""
    later = (None, Kind.DAILY, Kind.JOURNEY, Kind.CODE)
    place = later.index(page.kind) if page.kind in later else 0
    return place, page.day or page.level or 0, table_order(page.table)
