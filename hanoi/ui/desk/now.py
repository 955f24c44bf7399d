"""The whole class at a glance: who is done, who is playing, who is stuck, and who has not begun."""

from collections import Counter
from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from functools import lru_cache, partial
from math import ceil

from hanoi.people.marks import Mark, Markbook, State
from hanoi.people.tasks import Task, TaskKind
from hanoi.people.who import Person
from hanoi.rules.towers import Towers
from hanoi.storage.lab.teacher import Playing
from hanoi.text.tasks import short_names, task_title
from hanoi.ui.desk.marks import GREEN, draw_mark, draw_task_icon
from hanoi.ui.stage.draw.theme import (
    GAP,
    GOLD,
    HAIR,
    INK,
    SMALL,
    SNUG,
    TIGHT,
    WHITE,
    Colour,
    Size,
    mix,
    palette,
)
from hanoi.ui.stage.scene import Box, Canvas, Context
from hanoi.ui.widgets.cards import draw_card, draw_stars
from hanoi.ui.widgets.faces import draw_face

_WIDEST_CARD, _TALLEST_CARD, _BASE = 150, 130, 3
_BLUE, _AMBER, _WOOD = (110, 164, 255), (245, 166, 35), (176, 124, 72)


class Status(StrEnum):
    DONE = auto()
    PLAYING = auto()
    STUCK = auto()
    WAITING = auto()  # not begun, or between tries


class _Card:
    def __init__(self, pupil: Person, name: str, mark: Mark | None) -> None:
        self.pupil, self.name, self.mark, self.changes = pupil, name, mark, 0
        self.playing: Playing | None = None
        self.status = Status.DONE if mark and mark.state == State.DONE else Status.WAITING

    def take(self, playing: Playing | None) -> None:
        self.changes, self.playing = self.changes + (playing != self.playing), playing
        if self.status != Status.DONE:
            at_work = Status.STUCK if playing and playing.stuck_minutes else Status.PLAYING
            self.status = at_work if playing else Status.WAITING


class NowView:
    """Of the current task."""

    def __init__(self, ctx: Context, open_pupil: Callable[[Person], object]) -> None:
        self._ctx, self._open = ctx, open_pupil
        self._book: Markbook | None = None
        self._reading = object()  # stands for the book in a picture's key, without keeping it
        self._task: Task | None = None
        self._cards: list[_Card] = []

    def take(self, book: Markbook, playing: Mapping[str, Playing]) -> None:
        if book is not self._book:
            self._book, self._reading = book, object()
            self._task = task = next(reversed(book.tasks), None)
            marks, pupils = book.column(task) if task else {}, book.present
            named = zip(pupils, short_names(pupils), strict=True)
            self._cards = [_Card(pupil, name, marks.get(pupil)) for pupil, name in named]
        puzzles = self._task.puzzles if self._task else ()
        for card in self._cards:
            if (seat := playing.get(card.pupil.id)) is not card.playing:
                card.take(seat if seat and seat.puzzle in puzzles else None)

    def draw(self, canvas: Canvas, box: Box) -> None:
        ctx, task, shown = self._ctx, self._task, (box, self._reading, self._ctx.tr.language)
        draw_card(canvas, box)
        head, grid = box.inset(GAP, SNUG).cut_top(38, SMALL)
        counts = Counter(card.status for card in self._cards)
        canvas.reuse((shown, *counts.items()), partial(_draw_head, ctx, canvas, head, task, counts))
        for card, place in zip(self._cards, _places(grid, len(self._cards)), strict=True):
            lit = canvas.choice(card.pupil.id, place, partial(self._open, card.pupil))
            draw = partial(self._draw_card, canvas, place, card, lit)
            canvas.reuse((shown, card, card.changes, lit), draw)

    def _draw_card(self, canvas: Canvas, box: Box, card: _Card, lit: bool) -> None:
        """The discs lie on a picture of the rest, so that a move repaints only them."""
        seat = card.playing if card.status != Status.DONE else None
        mark = card.mark and (card.mark.stars, len(card.mark.tries), len(card.mark.best))
        key = card.pupil, card.name, mark, self._task, seat and seat.stuck_minutes, lit
        draw = partial(_draw_card, self._ctx, canvas, card, self._task, lit)
        canvas.flat(box, canvas.theme.panel, (key, self._ctx.tr.language), draw)
        if seat and seat.towers:
            _draw_discs(canvas, _table(_parts(box, card)[1]), seat.towers)


@lru_cache(maxsize=4)
def _places(box: Box, count: int) -> list[Box]:
    """The largest cards that fit."""

    def size(columns: int) -> tuple[float, float]:
        w, h = (box.w + TIGHT) / columns, (box.h + TIGHT) / ceil(count / columns or 1)
        return min(w, _WIDEST_CARD), min(h, 1.2 * w, _TALLEST_CARD)

    w, h = size(columns := max(range(4, 13), key=lambda n: min(size(n))))
    w = (box.w + TIGHT) / columns
    return [
        Box(box.x + n % columns * w, box.y + n // columns * h, w - TIGHT, h - TIGHT)
        for n in range(count)
    ]


def _colour(canvas: Canvas, status: Status) -> Colour:
    colours = {Status.DONE: GREEN, Status.PLAYING: _BLUE, Status.STUCK: _AMBER}
    return colours.get(status, canvas.theme.raised)


def _draw_head(
    ctx: Context, canvas: Canvas, box: Box, task: Task | None, counts: Counter[Status]
) -> None:
    tr, total = ctx.tr, counts.total()
    if not task:
        canvas.text(tr("door.no_task"), box.inset(TIGHT, 0), Size.BIG, bold=True)
        return
    icon, box = box.cut_left(box.h, SMALL)
    draw_task_icon(canvas, icon, task)
    words = task_title(tr, task)
    title, box = box.cut_left(min(canvas.width_of(words, Size.BIG, bold=True), box.w * 0.46), GAP)
    canvas.text(words, title, Size.BIG, bold=True)
    rest = tr("now.of", n=total)
    whole, box = box.cut_right(canvas.width_of(rest, Size.BODY), TIGHT)
    done, strip = box.cut_right(36, TIGHT)
    canvas.text(str(counts[Status.DONE]), done, Size.TITLE, bold=True, align="right")
    canvas.text(rest, whole._replace(y=whole.y + TIGHT), Size.BODY, canvas.theme.muted)
    statuses = [status for status in Status for _ in range(counts[status])]
    strip = strip.centred(min(strip.w, 12 * total), 15)
    for status, pip in zip(statuses, strip.columns(total or 1, HAIR), strict=False):
        canvas.panel(pip, _colour(canvas, status), 2)


def _draw_card(
    ctx: Context, canvas: Canvas, card: _Card, task: Task | None, lit: bool, box: Box
) -> None:
    tr, theme, status, colour = ctx.tr, canvas.theme, card.status, _colour(canvas, card.status)
    ground, edge = {
        Status.DONE: (mix(theme.panel, colour, 0.1 if theme.pale else 0.2), None),
        Status.PLAYING: (theme.panel, colour),
        Status.STUCK: (mix(GOLD, WHITE, 0.45), colour),
        Status.WAITING: (theme.panel, colour),
    }[status]
    canvas.panel(box, ground, 9, border=theme.text if lit else edge)
    top, body, words = _parts(box, card)
    face, name = top.cut_left(top.h, HAIR)
    draw_face(ctx, canvas, face, card.pupil.id)
    ink = {Status.STUCK: INK, Status.WAITING: theme.muted}.get(status)
    size = Size.BODY if box.w > 100 else Size.NOTE
    canvas.text(card.name, name, size, ink, bold=status == Status.STUCK, elide=True)
    if card.playing and status != Status.DONE:
        if minutes := card.playing.stuck_minutes:
            said = tr("now.stuck", n=minutes)
            if canvas.width_of(said, Size.NOTE, bold=True) > 1.3 * words.w:
                said = tr("now.minutes", n=minutes)
            with canvas.hushed():
                canvas.text(said, words, Size.NOTE, INK, bold=True, align="centre")
            canvas.panel(body, theme.panel, 6)
        canvas.note(tr("now.stuck", n=minutes) if minutes else tr("now.playing"), body)
        if card.playing.towers:
            _draw_stand(canvas, _table(body), len(card.playing.towers.pegs))
        else:
            draw_task_icon(canvas, body.inset(TIGHT), task)
    elif task and card.mark and card.mark.stars is not None and task.kind != TaskKind.FUNCTION:
        draw_stars(canvas, body.inset(HAIR), card.mark.stars)
    elif task and card.mark and card.mark.tries:
        width = 24 if status == Status.DONE else min(body.w, 68)
        draw_mark(tr, canvas, body.centred(width, 22), ground, task, card.mark)
    elif task:
        canvas.note(tr("state.none"), body)


def _parts(box: Box, card: _Card) -> tuple[Box, Box, Box]:
    """Of a card: the name, the body, and the line for how long they have been stuck."""
    top, rest = box.inset(TIGHT).cut_top(min(26, box.h * 0.26), HAIR)
    foot, body = rest.cut_bottom(14, HAIR)
    return top, body if card.status == Status.STUCK else rest, foot


def _table(body: Box) -> Box:
    return body.centred(body.w - 2 * TIGHT, min(body.h - 2 * HAIR, 0.62 * body.w))


def _draw_stand(canvas: Canvas, box: Box, pegs: int) -> None:
    canvas.panel(box.cut_bottom(_BASE)[0], _WOOD, _BASE / 2)
    for column in box.columns(pegs):
        canvas.panel(column.centred(2.6, column.h), _WOOD, 1.3)


def _draw_discs(canvas: Canvas, box: Box, towers: Towers) -> None:
    count, pitch = towers.discs, box.w / len(towers.pegs)
    thick = min(box.w / 8, (box.h - _BASE) / (count + 0.6))
    for number, peg in enumerate(towers.pegs):
        for level, disc in enumerate(towers[peg], 1):
            width = pitch * (0.3 + 0.66 * disc / count)
            x, y = box.x + pitch * (number + 0.5) - width / 2, box.bottom - _BASE - level * thick
            canvas.panel(Box(x, y, width, thick * 0.94), palette(disc), thick / 2)
