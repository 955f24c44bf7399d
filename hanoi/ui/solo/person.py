"""A person's page: how far they have come, their days, their last turns and their shelf."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial
from itertools import islice

from hanoi.match.choice import Choice
from hanoi.match.players import Who
from hanoi.match.referee import Referee
from hanoi.match.result import Mode, Result
from hanoi.people.history import Record
from hanoi.rules.puzzle import Puzzle
from hanoi.storage.bundled import level_of
from hanoi.text.choices import today
from hanoi.text.translator import Translator, day_and_month, friendly_date, month_name
from hanoi.ui import destinations as to
from hanoi.ui.results.stored_review import review_action
from hanoi.ui.solo.alone import play, play_action, who_action
from hanoi.ui.solo.towers import draw_next_tower, draw_perfect_towers
from hanoi.ui.stage.draw.theme import GAP, GOLD, HAIR, MARGIN, PAD, SMALL, SNUG, TIGHT, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_action, draw_button, draw_picture, reads
from hanoi.ui.widgets.cards import draw_card, draw_count, draw_pencil, draw_stars
from hanoi.ui.widgets.days import Days, draw_lantern
from hanoi.ui.widgets.faces import draw_face
from hanoi.ui.widgets.rings import rings_for
from hanoi.ui.widgets.small_tower import draw_small_tower

_ROW = 35


class PersonScene(Scene):
    """Of the chosen player. It closes when they are hidden or forgotten."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._months_back = 0

    @property
    def _player(self) -> Who:
        return self.ctx.people.chosen or ""

    def actions(self) -> list[Action]:
        ctx, record = self.ctx, self.ctx.people.record(self._player)
        person = ctx.people.book.get(self._player)
        tower = play_action(ctx, Choice(), record.next_tower)
        onward = Action("start", ("enter",), partial(ctx.go, to.Journey()))
        return [
            *([tower] if reads(ctx, self._player) else [onward, tower._replace(name="next_tower")]),
            Action("daily", ("d",), partial(ctx.go, to.Daily())),
            Action("journey", ("j",), partial(ctx.go, to.Journey())),
            review_action(ctx, next(_last_turns(record), None)),
            Action("month_before", ("pageup", "-"), partial(self._turn_month, 1)),
            Action(
                "month_after",
                ("pagedown", "+"),
                partial(self._turn_month, -1),
                self._months_back > 0,
            ),
            Action(
                "edit_person",
                ("e", "f2"),
                lambda: person and ctx.go(to.PersonEditor(person)),
                bool(person),
            ),
            who_action(ctx),
        ]

    def update(self, seconds: float) -> bool:
        if not self.ctx.people.chosen:
            self.ctx.back()
        return False

    def draw(self, canvas: Canvas, area: Box) -> None:
        record = self.ctx.people.record(self._player)
        whole = area.centred(min(area.w, 1000), area.h).inset(MARGIN)
        own, rest = whole.cut_left(whole.w * 0.305, PAD)
        middle, shelf = rest.columns(2, GAP)
        heading, rest = own.cut_top(108, SNUG)
        button, tower = rest.cut_bottom(48, GAP)
        go = self.actions()[0]
        if reads(self.ctx, self._player):
            draw_action(self.ctx, canvas, button, go, style="main", size=Size.BIG)
        else:
            draw_picture(self.ctx, canvas, button.inset(-TIGHT), go, main=True)
        self._draw_heading(canvas, heading)
        draw_next_tower(self.tr, canvas, tower, record, rings_for(self.ctx, self._player))
        canvas.on_click(tower, partial(play, self.ctx, Choice(), record.next_tower))
        calendar, turns = middle.cut_top(min(middle.h * 0.6, 300), GAP)
        self._draw_calendar(canvas, calendar)
        self._draw_turns(canvas, turns, record)
        draw_perfect_towers(self.tr, canvas, shelf, record, partial(play, self.ctx))

    def _draw_heading(self, canvas: Canvas, box: Box) -> None:
        table, label = self.actions_by_name(), self.ctx.name(self._player)
        counts, box = box.cut_bottom(26, TIGHT)
        back, rest = box.cut_left(30, HAIR)
        draw_button(canvas, back.cut_top(30)[0], table["back"], "‹", size=Size.HEAD)
        face, rest = rest.cut_left(78, SMALL)
        draw_face(self.ctx, canvas, face, self._player)
        name = rest.centred(rest.w, 48)
        size = (
            Size.HUGE if canvas.width_of(label, Size.TITLE, bold=True) < name.w - 32 else Size.LEAD
        )
        words = name._replace(w=min(name.w - 32, canvas.width_of(label, size, bold=True)))
        canvas.text(label, words, size, bold=True, wrap=size < Size.BIG, elide=True)
        if (edit := table["edit_person"]).enabled:
            draw_pencil(canvas, Box(words.right + SMALL, name.centre[1] - 12, 26, 26), edit)
            canvas.on_click(face, edit.run)
        progress = self.ctx.people.progress(self._player)
        league = self.ctx.people.league()
        kinds = (
            ("star", progress.all_stars, to.Journey()),
            ("ladder", progress.on_ladder * progress.highest_rung, to.Journey()),
            ("crown", league.all_crowns(self._player), to.League()),
            ("cup", sum(who == self._player for _, who in league.cups), to.League()),
        )
        earned = [kind for kind in kinds if kind[1]]
        places = counts.centred(counts.w * len(earned) / max(3, len(earned)), counts.h).columns(
            len(earned) or 1
        )
        for (art, count, source), place in zip(earned, places, strict=False):
            if canvas.choice(art, place, partial(self.ctx.go, source)):
                canvas.panel(place.inset(-HAIR), canvas.theme.highlight, 9)
            draw_count(canvas, place, art, self.tr.number(count))
            if art in ("crown", "cup"):
                canvas.note(self.tr(f"league.{art}s", n=count))

    def _draw_calendar(self, canvas: Canvas, box: Box) -> None:
        ctx, table, month = self.ctx, self.actions_by_name(), date.fromordinal(today())
        for _ in range(self._months_back):
            month = month.replace(day=1) - timedelta(1)
        days = Days(ctx, self._player, lambda day: ctx.go(to.Daily(day)))
        draw_card(canvas, box)
        heading, grid = box.inset(SNUG).cut_top(32, TIGHT)
        streak = self.tr("person.streak", n=len(days.streak))
        count, rest = heading.cut_right(canvas.width_of(streak, Size.LEAD, bold=True) + TIGHT)
        lantern, rest = rest.cut_right(28)
        draw_lantern(canvas, lantern, GOLD if today() in days.streak else None)
        canvas.text(streak, count, Size.LEAD, canvas.theme.accent, bold=True)
        before, rest = rest.cut_left(20)
        after, name = rest._replace(w=min(rest.w, 124)).cut_right(20)
        words = month_name(self.tr, month).capitalize()
        if month.year != date.fromordinal(today()).year:
            words = f"{words[:3]} {month.year}"
        canvas.text(words, name, Size.LEAD, bold=True, align="centre")
        draw_button(canvas, before, table["month_before"], "‹", style="quiet", size=Size.BIG)
        if self._months_back:
            draw_button(canvas, after, table["month_after"], "›", style="quiet", size=Size.BIG)
        days.draw_month(canvas, grid, month)

    def _draw_turns(self, canvas: Canvas, box: Box, record: Record) -> None:
        """The unfinished ones come first."""
        draw_card(canvas, box)
        title, rest = box.inset(SNUG).cut_top(26)
        canvas.text(self.tr("person.turns"), title.inset(SMALL, 0), Size.LEAD, bold=True)
        rows = rest.rows(max(1, int(rest.h / _ROW)))
        ended = islice(_last_turns(record), len(rows))
        turns: list[Referee | Result] = [*self.ctx.stores.solo.left_by(self._player), *ended]
        for index, (turn, row) in enumerate(zip(turns, rows, strict=False)):
            self._draw_turn(canvas, row, turn, f"turn {index}")
        if not turns:
            words = self.tr("person.no_turns")
            canvas.text(
                words, rest.inset(PAD), Size.BODY, canvas.theme.muted, align="centre", wrap=True
            )

    def _draw_turn(self, canvas: Canvas, box: Box, turn: Referee | Result, name: str) -> None:
        tr, theme = self.tr, canvas.theme
        if isinstance(turn, Result):
            puzzle, mode, day = turn.puzzle, turn.mode, turn.day
            action = review_action(self.ctx, turn)
            when = friendly_date(tr, turn.finished_at, date.fromordinal(today()))
        else:
            puzzle, choice = turn.match.seats[0].turn.puzzle, turn.match.terms.choice
            mode, day, when = choice.mode, choice.day, tr("person.unfinished")
            action = Action("continue", (), partial(play, self.ctx, choice, puzzle.discs))
        if day and day != today():
            when = day_and_month(tr, date.fromordinal(day))
        if action.enabled and canvas.choice(name, box, action.run):
            canvas.panel(box, theme.highlight, 9, border=theme.accent)
        picture, rest = box.inset(TIGHT, HAIR).cut_left(30, SMALL)
        draw_small_tower(canvas, picture, puzzle.discs)
        mark, words = rest.cut_right(60, TIGHT)
        what, below = words.cut_top(words.h * 0.56)
        canvas.text(_name_of(tr, puzzle, mode), what, Size.BODY, bold=True, elide=True)
        canvas.text(when, below, Size.NOTE, theme.muted if isinstance(turn, Result) else theme.good)
        if isinstance(turn, Result):
            draw_stars(canvas, mark, turn.stars)
        else:
            canvas.text("▶", mark, Size.LEAD, theme.good, align="centre")

    def _turn_month(self, back: int) -> None:
        self._months_back += back


def _last_turns(record: Record) -> Iterator[Result]:
    """Newest first. A level that was restarted is no turn to remember."""
    return (turn for turn in reversed(record.turns) if turn.finished or turn.mode != Mode.JOURNEY)


def _name_of(tr: Translator, puzzle: Puzzle, mode: Mode | None) -> str:
    if mode == Mode.JOURNEY and (level := level_of(puzzle)):
        return tr(f"level.{level.id}")
    if mode:
        return tr(f"puzzle.{Mode.DAILY if mode == Mode.AGAIN else mode}")
    if puzzle.is_plain_tower:
        return tr("puzzle.sized", kind=tr(f"puzzle.{puzzle.rules.name}"), n=puzzle.discs)
    return tr("puzzle.code")
