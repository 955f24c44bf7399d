"""A day's puzzle, and how each of the family has done at it."""

from datetime import date
from functools import partial

from hanoi.match.choice import Choice
from hanoi.match.deals import daily_puzzle
from hanoi.match.players import MAX_PLAYERS, Age
from hanoi.match.result import Mode, Result
from hanoi.rules.variants import CLASSIC
from hanoi.solver.guide import minimum_of
from hanoi.text.choices import playable_choice, today
from hanoi.text.message import Problem
from hanoi.text.translator import day_and_month
from hanoi.ui import destinations as to
from hanoi.ui.results.results_table import ResultRow, draw_results
from hanoi.ui.results.sharing import Sharing
from hanoi.ui.results.stored_review import review_action
from hanoi.ui.solo.alone import draw_who, play, play_action, who_action
from hanoi.ui.stage.draw.theme import GAP, PAD, SMALL, SNUG, TIGHT, WIDE, Size
from hanoi.ui.stage.input.actions import Prompt
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.board import Board
from hanoi.ui.widgets.buttons import draw_actions, draw_button
from hanoi.ui.widgets.cards import draw_card, page
from hanoi.ui.widgets.days import Days

_ROW_HEIGHTS = 36, 60


class DailyScene(Scene):
    def __init__(self, ctx: Context, asked: to.Daily) -> None:
        super().__init__(ctx)
        self._ranking, self._sharing = ctx.stores.ranking, Sharing(ctx)
        self._earlier: int | None = None  # without one, the screen follows the date
        self._open(asked.day or today())
        ctx.stores.ranking.refresh_soon()

    @property
    def _day(self) -> int:
        return self._earlier or today()

    @property
    def _tries(self) -> list[Result]:
        return self.ctx.people.record(self.ctx.people.chosen).tries.get(self._day, [])

    def actions(self) -> list[Action]:
        ctx, day, tries = self.ctx, self._day, self._tries
        by_code = Prompt(self.tr("picker.code"), _coded_choice, partial(play, ctx))
        go = play_action(ctx, Choice.daily(day))
        onward = [go._replace(name="try_again") if tries and go.name == "start" else go]
        if tries and tries[-1].finished and (who := ctx.people.yet_to_try(day)):
            label = self.tr("turn.next", name=ctx.name(who))
            hand_on = Action("next", go.keys, partial(ctx.people.choose, who), label=label)
            onward = [hand_on, onward[0]._replace(keys=("t",))]
        return [
            *onward,
            self._sharing.action(ctx.people.chosen, day),
            review_action(ctx, tries[-1] if tries else None),
            Action("friends_code", ("c",), partial(ctx.go, by_code)),
            Action("day_before", ("-", "pageup"), partial(self._open, day - 1), repeats=True),
            Action("day_after", ("+", "pagedown"), partial(self._open, day + 1), day < today()),
            who_action(ctx),
        ]

    def update(self, seconds: float) -> bool:
        self._ranking.watch()
        return False

    def draw(self, canvas: Canvas, area: Box) -> None:
        header, body, footer = page(area, 68)
        body = body.centred(body.w, min(body.h, 400))
        card, side = body.cut_left(body.w * 0.52, GAP)
        self._draw_heading(canvas, header._replace(w=card.w).inset(SNUG, 0))
        self._draw_week(canvas, header._replace(x=side.x, w=side.w))
        self._draw_puzzle(canvas, card)
        who, table = side.cut_top(44, GAP)
        draw_who(self.ctx, canvas, who)
        self._draw_family(canvas, table)
        go = self.actions()[0]
        others = self.pick("try_again" * (go.name == "next"), "share", "review") * bool(self._tries)
        buttons = [go, *others, *self.pick("friends_code", "back")]
        draw_actions(self.ctx, canvas, footer, [b for b in buttons if b.enabled], main=go.name)

    def _draw_heading(self, canvas: Canvas, box: Box) -> None:
        title, note = box.cut_top(42)
        canvas.text(self.tr("puzzle.daily"), title, Size.HUGE, canvas.theme.accent, bold=True)
        key = "daily.earlier" if self._earlier else "daily.note"
        canvas.text(
            self.tr(key, day=day_and_month(self.tr, date.fromordinal(self._day))), note, Size.BODY
        )

    def _draw_week(self, canvas: Canvas, box: Box) -> None:
        draw_card(canvas, box)
        before, rest = box.inset(SMALL).cut_left(24, TIGHT)
        after, week = rest.cut_right(24, TIGHT)
        for place, step, sign in ((before, -7, "‹"), (after, 7, "›")):
            able = step < 0 or bool(self._earlier)
            turn = Action(f"week {step}", (), partial(self._open, self._day + step), able)
            draw_button(canvas, place.centred(24, 34), turn, sign, size=Size.BIG)
            canvas.note(self.tr("spoken.week_before" if step < 0 else "spoken.week_after"), place)
        Days(self.ctx, self.ctx.people.chosen, self._open).draw_week(canvas, week, self._day)

    def _draw_puzzle(self, canvas: Canvas, box: Box) -> None:
        tr, puzzle = self.tr, self.ctx.stores.solo.daily(self._day).puzzle
        assert puzzle
        draw_card(canvas, box)
        title, rest = box.inset(WIDE, PAD).cut_top(30)
        kind = tr("puzzle.shuffle" if puzzle.rules == CLASSIC else f"puzzle.{puzzle.rules.name}")
        words = tr("daily.kind", kind=kind, n=minimum_of(puzzle))
        canvas.text(words, title, Size.BIG, bold=True, align="centre")
        rule, picture = rest.cut_bottom(36, TIGHT)
        goal, start = picture.cut_bottom(picture.h * 0.36, SMALL)
        Board(puzzle.start, rules=puzzle.rules).draw(canvas, start)
        arrow, goal = goal.centred(goal.w * 0.8, goal.h).cut_left(goal.w * 0.24, SMALL)
        words = f"{tr('play.goal_card')} →"
        with canvas.hushed():
            canvas.text(words, arrow, Size.LEAD, canvas.theme.accent, bold=True, align="right")
        Board(puzzle.goal).draw(canvas, goal)
        canvas.text(
            tr("play.goal.picture" if puzzle.rules == CLASSIC else f"rule.{puzzle.rules.name}"),
            rule,
            Size.BODY,
            align="centre",
            wrap=True,
        )

    def _draw_family(self, canvas: Canvas, box: Box) -> None:
        """As many as fit, always with the chosen player. A click chooses another."""
        chosen, rows = self.ctx.people.chosen, self._rows()
        own = [row for row in rows if row.who == chosen]
        room = int(box.h / _ROW_HEIGHTS[0])
        rows = rows[:room] if not own or own[0] in rows[:room] else rows[: room - 1] + own[:1]
        if not rows:
            canvas.panel(box := box.cut_top(80)[0], canvas.theme.panel)
            canvas.text(
                self.tr("ranking.be_first"), box, Size.LEAD, canvas.theme.muted, align="centre"
            )
        draw_results(
            self.ctx,
            canvas,
            box,
            len(rows),
            rows.__getitem__,
            heights=_ROW_HEIGHTS,
            marked=rows.index(own[0]) if own else None,
            select=lambda index: self.ctx.people.choose(rows[index].who),
        )

    def _rows(self) -> list[ResultRow]:
        """The first tries, best first, and then whoever has made none."""
        tr, people, day = self.tr, self.ctx.people, self._day
        tries = people.history.first_tries.get(day, [])
        ranked = people.history.ranking_of(day).table(daily_puzzle(day))
        rows = [
            ResultRow(rank, t.who, tr("moves", n=t.moves), t.stars, tr.stopwatch(t.seconds))
            for rank, t in ranked
        ]
        rows += [
            ResultRow(None, turn.who, tr(f"place.{turn.ending}"), turn.stars)
            for turn in sorted(tries, key=lambda turn: -turn.stars)
            if not turn.ranked
        ]
        for person in people.shown(MAX_PLAYERS):
            record = people.record(person.id)
            if not any(turn.mode == Mode.DAILY for turn in record.tries.get(day, ())):
                left = self.ctx.stores.solo.left_by(person.id)
                begun = any(referee.match.terms.choice.day == day for referee in left)
                done = "own" if people.age_of(person.id) == Age.LITTLE else "later"
                state = done if record.solved(day) else "begun" if begun else "not_yet"
                rows.append(ResultRow(None, person.id, tr(f"daily.{state}")))
        return rows

    def _open(self, day: int) -> None:
        self._earlier = day if day < today() else None


def _coded_choice(text: str) -> Choice:
    choice = playable_choice(text)
    if choice.puzzle is None:
        raise Problem("code.shape")
    return Choice.daily(today()) if choice.puzzle == daily_puzzle(today()) else choice
