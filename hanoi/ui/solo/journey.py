"""The journey's map: a path of levels over the lake, up the mountains and into the sky."""

import math
from functools import partial
from itertools import pairwise

from hanoi.match.choice import Choice, Kind
from hanoi.match.journey import Progress
from hanoi.match.result import MOST_STARS
from hanoi.storage.bundled import journey_levels
from hanoi.storage.ranking.live import LiveRanking
from hanoi.ui.solo.alone import draw_who, play_action, who_action
from hanoi.ui.stage.draw.geometry import Point, around
from hanoi.ui.stage.draw.theme import (
    CREAM,
    GAP,
    GOLD,
    INK,
    PAD,
    SMALL,
    SNUG,
    TIGHT,
    WIDE,
    mix,
    palette,
)
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_action
from hanoi.ui.widgets.cards import draw_stars, page
from hanoi.ui.widgets.faces import draw_face
from hanoi.ui.widgets.goal import draw_start_and_goal

_PER_ROW = 10
_ROW_HEIGHTS = (166, 256, 352)  # above the bottom of the window: lake, mountains, sky
_SHUT = (132, 122, 172)


class JourneyScene(Scene):
    def __init__(self, ctx: Context, ranking: LiveRanking) -> None:
        super().__init__(ctx)
        self._levels = journey_levels()
        self._progress = Progress([0] * len(self._levels))
        self._index = 0
        self.prepare()
        ranking.refresh_soon()

    def actions(self) -> list[Action]:
        choice = Choice(Kind.JOURNEY, self._levels[self._index].puzzle)
        onward = -1 if self._index // _PER_ROW % 2 else 1
        across = 2 * (self._index % _PER_ROW) + 1  # to the same column of the row below
        return [
            play_action(self.ctx, choice, enabled=self._progress.is_open(self._index)),
            Action("level_left", ("left",), partial(self._step, -onward), repeats=True),
            Action("level_right", ("right",), partial(self._step, onward), repeats=True),
            Action("level_up", ("up",), partial(self._step, 2 * _PER_ROW - across)),
            Action("level_down", ("down",), partial(self._step, -across)),
            who_action(self.ctx),
        ]

    def prepare(self) -> None:
        people, before = self.ctx.people, self._progress
        self._progress = people.record(people.chosen).progress(self._levels)
        if self._progress.frontier != before.frontier:
            self._index = self._progress.frontier

    def draw(self, canvas: Canvas, area: Box) -> None:
        header, body, footer = page(area, 42)
        self._draw_header(canvas, header)
        spots = [_spot(area, body, index) for index in range(len(self._levels))]
        for index, (start, end) in enumerate(pairwise(spots), 1):
            colour = GOLD if self._progress.is_open(index) else _SHUT
            for share in (0.4, 0.5, 0.6):
                x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
                canvas.dot((x + _bend(index, start, end), y), 2.2, colour)
        for index, spot in enumerate(spots):
            self._draw_level(canvas, spot, index)
        if player := self.ctx.people.chosen:
            x, y = spots[self._index]
            draw_face(self.ctx, canvas, around((x, y - 34), 36, 36), player.label)
        self._draw_chosen(canvas, footer._replace(y=footer.bottom - 98, h=98))

    def _draw_header(self, canvas: Canvas, box: Box) -> None:
        back, rest = box.cut_left(90, GAP)
        draw_action(self.ctx, canvas, back.inset(0, TIGHT), self.pick("back")[0])
        who, rest = rest.cut_right(220, WIDE)
        count, rest = rest.cut_right(76, SMALL)
        star, title = rest.cut_right(28, GAP)
        canvas.text(self.tr("action.journey"), title, 30, canvas.theme.accent, bold=True)
        canvas.art("star", star.centred(28, 28))
        total = f"{sum(self._progress.stars)} / {MOST_STARS * len(self._levels)}"
        canvas.text(total, count, 18, bold=True)
        draw_who(self.ctx, canvas, who)

    def _draw_level(self, canvas: Canvas, spot: Point, index: int) -> None:
        stars, is_open, row = (
            self._progress.stars[index],
            self._progress.is_open(index),
            index // _PER_ROW,
        )
        if index == self._index:
            canvas.art("toy/glow", around(spot, 104, 92), main=CREAM)
        colour = ((112, 214, 128), (240, 190, 124), palette(9))[row] if is_open else _SHUT
        if row == 0:
            canvas.tinted("lily", around((spot[0], spot[1] + 1), 62, 40), colour)
        elif row == 1:
            canvas.dot((spot[0], spot[1] + 3), 20, mix(colour, INK, 0.45))
            canvas.dot(spot, 20, colour)
        else:
            canvas.tinted("lantern", around((spot[0], spot[1] + 4), 70, 70), colour)
        if is_open:
            canvas.dot(spot, 12, CREAM)
            canvas.text(str(index + 1), around(spot, 24, 20), 14, INK, bold=True, align="centre")
            draw_stars(canvas, around((spot[0], spot[1] + 27), 51, 17), stars)
        else:
            canvas.art("lock", around(spot, 18, 18), main=mix(_SHUT, INK, 0.7))
        canvas.on_click(around(spot, 62, 62), partial(self._click, index))

    def _draw_chosen(self, canvas: Canvas, box: Box) -> None:
        tr, theme, level = self.tr, canvas.theme, self._levels[self._index]
        canvas.panel(box, theme.panel, border=theme.raised)
        button, rest = box.inset(PAD, SNUG).cut_right(168, PAD)
        picture, rest = rest.cut_left(220, WIDE)
        draw_start_and_goal(canvas, picture, level.puzzle)
        title, idea = rest.cut_top(26)
        canvas.text(
            f"{self._index + 1} · {tr(f'level.{level.id}')}", title, 18, theme.accent, bold=True
        )
        is_open = self._progress.is_open(self._index)
        canvas.text(
            tr(f"level.{level.id}.idea") if is_open else tr("journey.shut"), idea, 14, wrap=True
        )
        draw_action(
            self.ctx, canvas, button.centred(button.w, 48), self.actions()[0], style="main", size=19
        )

    def _step(self, levels: int) -> None:
        if 0 <= self._index + levels < len(self._levels):
            self._index, self.focus = self._index + levels, None

    def _click(self, index: int) -> None:
        play = self.actions()[0]
        if index == self._index and play.enabled:
            play.run()
        self._index = index


def _spot(area: Box, body: Box, index: int) -> Point:
    row, step = divmod(index, _PER_ROW)
    column = _PER_ROW - 1 - step if row % 2 else step
    x = body.x + body.w * (column + 0.5) / _PER_ROW
    return x, area.bottom - _ROW_HEIGHTS[row] + 11 * math.sin(1.15 * column + 2 * row)


def _bend(index: int, start: Point, end: Point) -> float:
    """The path swings outwards where it climbs to the next row, clear of the stars."""
    return 0 if start[0] != end[0] else 34 if index // _PER_ROW % 2 else -34
