"""Find the pattern on the projector: the class's best, a guess at the next, and the reason."""

from enum import IntEnum
from functools import partial
from itertools import takewhile

from hanoi.people.marks import Markbook
from hanoi.people.tasks import Task
from hanoi.rules.towers import minimum_moves, towers_from
from hanoi.ui.stage.draw.theme import (
    GAP,
    GOLD,
    HAIR,
    PROJECTOR_TEXT,
    SMALL,
    SNUG,
    TIGHT,
    Size,
    mix,
    palette,
)
from hanoi.ui.stage.scene import Action, Box, Canvas, Context
from hanoi.ui.widgets.board import Board, Marks
from hanoi.ui.widgets.buttons import draw_button
from hanoi.ui.widgets.cards import draw_card

_GROWTH_SECONDS = 0.25  # in which a bar covers most of its way
_ROW = 30
_BLOCK = palette(4)


class Step(IntEnum):
    RESULTS = 0
    GUESS = 1
    FEWER = 2  # only if the class's best can be beaten
    CLEAR = 3  # the block of smaller discs goes out of the way
    LARGEST = 4
    BACK_ON = 5
    RULE = 6


class PatternView:
    def __init__(self, ctx: Context, task: Task, book: Markbook) -> None:
        self._ctx, self._tr, self._task = ctx, ctx.tr, task
        self._step, self._guess = Step.RESULTS, ""
        self._best: dict[int, int] = {}  # by discs
        self._next = 0  # the size to guess, which stays once it is asked for
        self._heights: dict[int, float] = {}  # in moves, as far as each bar has grown
        self._board = Board(towers_from("A"))
        self.take(book)
        self.update(0)

    def actions(self) -> list[Action]:
        step, guessing = self._step, self._step == Step.GUESS
        name = {Step.RESULTS: "pattern_ask", Step.GUESS: "pattern_reveal"}.get(step, "pattern_next")
        return [
            Action(
                name,
                ("right", "pagedown", "space", "enter"),
                partial(self._go, 1),
                step < Step.RULE and self._next > 1,
            ),
            Action("step_before", ("left", "pageup"), partial(self._go, -1), step > Step.RESULTS),
            Action("erase", ("backspace",), partial(self._type, ""), guessing),
            *(
                Action("guess", (digit,), partial(self._type, digit), guessing)
                for digit in "1234567890"
            ),
        ]

    def take(self, book: Markbook) -> None:
        firsts = (book.best(self._task, puzzle)[:1] for puzzle in self._task.puzzles)
        self._best = {turn.puzzle.discs: turn.moves for first in firsts for turn in first}

    def update(self, seconds: float) -> bool:
        if self._step == Step.RESULTS:
            self._next = 1 + len([*takewhile(self._best.__contains__, self._sizes)])
        before, share = self._heights, min(1.0, seconds / _GROWTH_SECONDS)
        self._heights = {}
        for discs in self._sizes:
            wanted, height = self._moves(discs) or 0, before.get(discs, 0)
            near = abs(wanted - height) < 0.05 or self._ctx.settings.reduced_motion
            self._heights[discs] = wanted if near else height + (wanted - height) * share
        return self._board.update(seconds) or self._heights != before

    @property
    def _sizes(self) -> range:
        return range(1, max(len(self._task.puzzles), self._next * bool(self._step)) + 1)

    def _moves(self, discs: int) -> int | None:
        """What its bar stands for at this step. The reveal shows the true fewest."""
        step = self._step
        if step == Step.RESULTS or (step == Step.GUESS and discs < self._next):
            return self._best.get(discs)
        if discs > self._next or step == Step.GUESS:
            return None
        parts = 3 if discs < self._next else min(3, step - Step.FEWER)
        return sum(self._parts(discs)[:parts])

    def _parts(self, discs: int) -> tuple[int, int, int]:
        smaller = minimum_moves(discs) // 2
        return smaller, 1, smaller

    def draw(self, canvas: Canvas, box: Box) -> None:
        caption, body = box.cut_top(58, SMALL)
        canvas.text(self._caption(), caption, Size.HEAD, bold=True, wrap=True)
        if self._step > Step.GUESS:
            side, body = body.cut_right(body.w * 0.37, GAP)
            self._draw_reason(canvas, side)
        elif self._step == Step.GUESS:
            side, body = body.cut_right(body.w * 0.28, GAP)
            self._draw_keypad(canvas, side)
        draw_card(canvas, body)
        self._draw_chart(canvas, body.inset(GAP, SNUG))

    def _caption(self) -> str:
        discs = max(2, self._next)
        fields = {"discs": discs, "smaller": discs - 1, "total": minimum_moves(discs)}
        return self._tr(f"pattern.{self._step.name.lower()}", n=minimum_moves(discs - 1), **fields)

    def _draw_chart(self, canvas: Canvas, box: Box) -> None:
        tr, theme, sizes = self._tr, canvas.theme, self._sizes
        table, plot = box.cut_bottom(2 * _ROW + TIGHT, TIGHT)
        labels = tr("pattern.discs"), tr("pattern.moves")
        margin = max(canvas.width_of(label, PROJECTOR_TEXT) for label in labels)
        for number, (label, row) in enumerate(zip(labels, table.rows(2, TIGHT), strict=True)):
            canvas.panel(
                row.inset(-TIGHT, 0), mix(theme.panel, theme.raised, 0.3 + 0.4 * number), 8
            )
            words, cells = row.cut_left(margin, SMALL)
            canvas.text(label, words, PROJECTOR_TEXT, theme.muted)
            for discs, cell in zip(sizes, cells.columns(len(sizes)), strict=True):
                asked = Step.GUESS <= self._step < Step.BACK_ON and discs == self._next
                value = ("?" if asked else self._moves(discs) or "–") if number else discs
                ink = theme.accent if self._step and discs == self._next else None
                canvas.text(str(value), cell, Size.HEAD, ink, bold=True, align="centre")
        tallest = max(minimum_moves(self._next if self._step else 3), *self._heights.values())
        columns = plot.cut_left(margin, SMALL)[1].columns(len(sizes))
        for discs, column in zip(sizes, columns, strict=True):
            self._draw_bar(
                canvas, column.centred(column.w * 0.66, column.h), discs, column.h / tallest
            )

    def _draw_bar(self, canvas: Canvas, box: Box, discs: int, unit: float) -> None:
        """In the reveal, as its three parts: the bar before it, one move, and that bar again."""
        left = self._heights.get(discs, 0)
        if self._step == Step.GUESS and discs == self._next:
            canvas.text(
                "?",
                box.cut_bottom(box.h / 2)[0],
                Size.GIANT,
                canvas.theme.accent,
                bold=True,
                align="centre",
            )
        parts = zip(self._parts(discs), (_BLOCK, GOLD, _BLOCK), strict=True)
        for moves, colour in parts if self._step > Step.GUESS else [(left, palette(discs))]:
            if (height := min(moves, left) * unit) >= 1:
                part, box = box.cut_bottom(height)
                canvas.panel(part, colour, min(5, height / 2))
            left -= moves

    def _draw_keypad(self, canvas: Canvas, box: Box) -> None:
        theme = canvas.theme
        draw_card(canvas, box)
        label, rest = box.inset(GAP).cut_top(26)
        guess, keys = rest.cut_top(rest.h * 0.28, SMALL)
        canvas.text(
            self._tr("pattern.our_guess"), label, PROJECTOR_TEXT, theme.muted, align="centre"
        )
        canvas.text(self._guess or "…", guess, Size.GIANT, theme.accent, bold=True, align="centre")
        canvas.note(self._tr("pattern.guessed", guess=self._guess) if self._guess else "")
        cells = [cell for row in keys.rows(4, SMALL) for cell in row.columns(3, SMALL)]
        for sign, cell in zip("123456789⌫0", cells, strict=False):
            action = Action("guess", (), partial(self._type, sign.strip("⌫")))
            draw_button(canvas, cell, action, sign, size=Size.HEAD)

    def _draw_reason(self, canvas: Canvas, box: Box) -> None:
        tr, theme, discs = self._tr, canvas.theme, self._next
        guess, rest = box.cut_bottom(_ROW)
        total, table = rest.cut_bottom(48, HAIR)
        table = table.cut_bottom(min(table.h, table.w * 0.8))[0]
        self._board.draw(canvas, table, Marks(framed=discs - 1))
        words = " + ".join(map(str, self._parts(discs)[: self._step - Step.FEWER]))
        words += f" = {minimum_moves(discs)}" * (self._step >= Step.BACK_ON)
        canvas.text(words, total, Size.HUGE, theme.accent, bold=True, align="centre")
        if self._guess:
            right = self._step >= Step.BACK_ON and int(self._guess) == minimum_moves(discs)
            words = tr("pattern.guessed_right" if right else "pattern.guessed", guess=self._guess)
            canvas.text(words, guess, PROJECTOR_TEXT, theme.good if right else None, align="centre")

    def _type(self, digit: str) -> None:
        self._guess = (self._guess + digit)[-3:] if digit else self._guess[:-1]

    def _go(self, steps: int) -> None:
        step = Step(self._step + steps)
        beaten = any(self._best.get(n) != minimum_moves(n) for n in range(1, self._next))
        self._step = step = Step(step + steps) if step == Step.FEWER and not beaten else step
        block = "B" if step in (Step.CLEAR, Step.LARGEST) else "C" if step > Step.LARGEST else "A"
        towers = towers_from(("C" if step >= Step.LARGEST else "A") + block * (self._next - 1))
        if steps < 0 or step < Step.CLEAR:
            self._board = Board(towers, life=self._ctx.life)
        else:
            self._board.show(towers, block=0 if step == Step.LARGEST else self._next - 1)
