"""Chooses a puzzle by its picture, and its size: under More ways, or in a dialog."""

from collections.abc import Callable
from datetime import date
from functools import lru_cache, partial
from math import ceil

from hanoi.match.choice import Choice, Kind
from hanoi.match.deals import Dice, scramble
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import towers_from
from hanoi.rules.variants import CLASSIC, RULES
from hanoi.solver.guide import Guide
from hanoi.text.choices import playable_choice, today
from hanoi.text.translator import Translator
from hanoi.ui import destinations as to
from hanoi.ui.stage.background import Pending
from hanoi.ui.stage.draw.theme import HAIR, INK, TIGHT, Size
from hanoi.ui.stage.input.actions import Prompt
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.board import Board
from hanoi.ui.widgets.buttons import draw_actions, draw_stepper
from hanoi.ui.widgets.cards import dialog, draw_tile_frame
from hanoi.ui.widgets.goal import draw_start_and_goal, guide_when_ready

_ICONS: dict[str, str] = {
    Kind.DAILY: "calendar",
    Kind.CODE: "ticket",
    Kind.JOURNEY: "flag",
}
_SECONDS_A_MOVE = 1.5
_CALLED_DISCS = 3


class PuzzlePicker:
    """`on_change` hears each new choice and disc count."""

    def __init__(
        self, ctx: Context, choice: Choice, discs: int, on_change: Callable[[Choice, int], None]
    ) -> None:
        self._ctx, self._on_change = ctx, on_change
        self.choice, self.discs = choice.on_day(today()), discs
        # What a change of puzzle keeps, about. Only the stepper changes it, so it does not drift.
        self._length = (Choice() if choice.puzzle else choice).minimum(discs)
        self._guide: tuple[Puzzle, Pending[Guide]] | None = None

    def actions(self, less: tuple[str, ...], more: tuple[str, ...]) -> list[Action]:
        discs, sizes = self.choice.fitted(self.discs), self.choice.sizes
        return [
            Action(
                "fewer_discs", less, partial(self.set, self.choice, discs - 1), discs > sizes[0]
            ),
            Action(
                "more_discs", more, partial(self.set, self.choice, discs + 1), discs < sizes[-1]
            ),
        ]

    def set(self, choice: Choice, discs: int | None = None) -> None:
        self.choice, self.discs = choice, discs or self.discs
        if discs:
            self._length = choice.minimum(discs)
        elif not choice.puzzle:
            self.discs = choice.size_near(self._length)
        self._on_change(self.choice, self.discs)

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        *,
        to_call: bool = False,
        own: bool = False,
        once: bool = False,
    ) -> None:
        """A puzzle `to_call`, or at `own` size, is dealt by the game, so only its rules are chosen.

        One that is played `once` is never the daily puzzle.
        """
        tr, theme, choice = self._ctx.tr, canvas.theme, self.choice.on_day(today())
        classic, *towers = (Choice(rules=rules) for rules in RULES.values())
        offered = [
            classic,
            Choice(Kind.SHUFFLE),
            *towers,
            *map(Choice, (Kind.DAILY, Kind.CODE)),
        ]
        if once:
            offered = [tile for tile in offered if tile.kind != Kind.DAILY]
        across = ceil(len(offered) / 2)
        if to_call:
            offered, choice = [t for t in offered if called_with(t) == t], called_with(choice)
        grid, rest = box.cut_top(min(176, box.h * 0.44), TIGHT)
        cells = [cell for row in grid.rows(2, TIGHT) for cell in row.columns(across, TIGHT)]
        for tile, cell in zip(offered, cells, strict=False):
            draw_tile(
                tr, canvas, cell, tile.name, partial(self._choose, tile), tile.name == choice.name
            )
        about, rest = rest.cut_top(34)
        canvas.text(self._about(choice), about, Size.NOTE, align="centre", wrap=True)
        cost, rest = rest.cut_bottom(18)
        discs = choice.fitted(self.discs)
        if choice.puzzle or to_call or own:
            sample = choice.puzzle or scramble(choice.rules, _CALLED_DISCS, Dice(_CALLED_DISCS))
            draw_start_and_goal(canvas, rest.inset(0, TIGHT), sample)
        else:
            size, picture = rest.cut_bottom(30, TIGHT)
            self._draw_preview(canvas, picture, discs)
            less, more = self.actions((), ())
            draw_stepper(
                canvas, size.centred(220, size.h), less, more, tr("discs", n=discs), Size.LEAD
            )
        dealt = "bid.lengths" if to_call else "own.lengths" if own and not choice.puzzle else ""
        words = tr(dealt) if dealt else self._cost(choice, discs)
        canvas.text(words, cost, Size.NOTE, theme.muted, align="centre")

    def _about(self, choice: Choice) -> str:
        tr = self._ctx.tr
        if choice.kind == Kind.TOWER or choice.puzzle:
            rules = (choice.puzzle or choice).rules
            return tr("about.classic" if rules == CLASSIC else f"rule.{rules.name}")
        return tr(f"about.{choice.kind}")

    def _cost(self, choice: Choice, discs: int) -> str:
        if puzzle := choice.puzzle:
            if not self._guide or self._guide[0] != puzzle:
                self._guide = puzzle, guide_when_ready(self._ctx, puzzle)
            if not self._guide[1].value:
                return "…"
        moves = choice.minimum(discs)
        seconds = 5 * -int(-moves * _SECONDS_A_MOVE // 5)
        return self._ctx.tr("setup.cost", n=moves, time=self._ctx.tr.span(seconds))

    def _draw_preview(self, canvas: Canvas, box: Box, discs: int) -> None:
        if self.choice.kind == Kind.SHUFFLE:
            draw_start_and_goal(canvas, box, _sample(self.choice, discs))
        else:
            puzzle = _sample(self.choice, discs)
            Board(puzzle.start, rules=puzzle.rules).draw(
                canvas, box.centred(min(box.w, 236), box.h)
            )

    def _choose(self, tile: Choice) -> None:
        if tile.kind == Kind.CODE:
            text = (
                self.choice.puzzle.code
                if self.choice.kind == Kind.CODE and self.choice.puzzle
                else ""
            )
            self._ctx.go(Prompt(self._ctx.tr("picker.code"), playable_choice, self.set, text))
        else:
            self.set(tile.on_day(today()))


def remembered_picker(ctx: Context) -> PuzzlePicker:
    def remember(choice: Choice, discs: int) -> None:
        ctx.change_settings(puzzle=choice.text, discs=discs)

    return PuzzlePicker(ctx, ctx.settings.choice, ctx.settings.discs, remember)


def called_with(choice: Choice) -> Choice:
    return choice if choice.kind in (Kind.TOWER, Kind.CODE) else Choice()


def draw_tile(
    tr: Translator, canvas: Canvas, box: Box, name: str, run: Callable[[], None], chosen: bool
) -> None:
    """`name` is that of a set of rules, or of another kind of puzzle."""
    lit = canvas.choice(f"puzzle {name}", box, run)
    room = draw_tile_frame(canvas, box, tr(f"puzzle.{name}"), lit=lit, chosen=chosen)
    picture = room.cut_bottom(HAIR)[1]
    if name in _ICONS:
        canvas.art(_ICONS[name], icon := picture.centred(picture.h, picture.h))
        if name == Kind.DAILY:
            day = icon.cut_top(icon.h * 0.28)[1].inset(0, TIGHT)
            number = str(date.fromordinal(today()).day)
            canvas.text(number, day, icon.h * 0.38, INK, bold=True, align="centre")
    else:
        rules = RULES.get(name, CLASSIC)
        towers = towers_from("BACA") if name == Kind.SHUFFLE else Puzzle.tower(3, rules).start
        Board(towers, rules=rules).draw(canvas, picture.inset(TIGHT, 0))


@lru_cache(maxsize=4)
def _sample(choice: Choice, discs: int) -> Puzzle:
    return choice.deal(discs, Dice(discs))


class PickPuzzleScene(Scene):
    overlay = True

    def __init__(self, ctx: Context, asked: to.PickPuzzle) -> None:
        super().__init__(ctx)
        self._then, self._for_task = asked.then, asked.for_task
        self._verb = "set_this_task" if asked.for_task else "start"
        self._picker = PuzzlePicker(ctx, asked.choice, asked.discs, lambda *_: None)

    def actions(self) -> list[Action]:
        return [
            Action(self._verb, ("x", "enter"), self._accept),
            Action("cancel", ("escape",), self.back),
            *self._picker.actions(("-",), ("+",)),
        ]

    def draw(self, canvas: Canvas, area: Box) -> None:
        body, footer = dialog(canvas, area, self.tr("picker.title"), 520, 490)
        self._picker.draw(canvas, body, once=self._for_task)
        draw_actions(self.ctx, canvas, footer, self.pick(self._verb, "cancel"), main=self._verb)

    def _accept(self) -> None:
        self.ctx.back()
        self._then(self._picker.choice.on_day(today()), self._picker.discs)
