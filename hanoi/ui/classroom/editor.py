"""The function with blanks for its base case and its pegs, and the board on which it is run."""

import re
from collections.abc import Iterator
from functools import partial

from hanoi.people.coding import CodeLanguage
from hanoi.rules.towers import Towers
from hanoi.solver.recipe import (
    CHOICES,
    NO_BASE_CASE,
    Draft,
    Event,
    EventKind,
    Part,
    Trial,
    TrialEnding,
    try_recipe,
)
from hanoi.solver.recursion import outer_call
from hanoi.text.advice import trial_message
from hanoi.text.translator import Translator
from hanoi.ui.classroom import listing
from hanoi.ui.classroom.call_stack import draw_stack
from hanoi.ui.classroom.listing import Piece
from hanoi.ui.classroom.roles import RoleLabels, role_names
from hanoi.ui.stage.draw.theme import GAP, HAIR, PAD, SMALL, TIGHT, Colour, Size, Theme
from hanoi.ui.stage.life import What
from hanoi.ui.stage.scene import Action, Box, Canvas, Context
from hanoi.ui.widgets.board import Board, Marks
from hanoi.ui.widgets.buttons import draw_button

STACK_WIDTH = 212

_OUTER = outer_call(3, "A", "C")
_SECONDS = {EventKind.CALL: 0.4, EventKind.MOVE: 0.8, EventKind.RETURN: 0.2}
_FALLING = 0.11  # seconds for a call below the last disc: by then, the class has seen the point
_LONGEST_LINE = 46  # with the longest name in every blank
_EMPTY = " " * 6


class FunctionEditor:
    def __init__(
        self, ctx: Context, draft: Draft, *, chosen: int | None = 0, half_written: bool = False
    ) -> None:
        """With `half_written`, the right answers stand in for empty blanks and for the base case,
        which stays a secret."""
        self._half_written = half_written
        self._ctx, self.draft, self.chosen = ctx, draft, chosen
        self.just_filled = False  # and no other blank has been chosen since
        self.pointed_at: Part | None = None  # the line that a slide speaks of
        self.trial: Trial | None = None
        self._shown, self._due = 0, 0.0
        self._incomplete = False
        self.board = Board(Towers.start(_OUTER.discs), life=ctx.life)
        self.board.labels = self.board.towers.pegs
        self._roles = RoleLabels(_OUTER)

    @property
    def event(self) -> Event | None:
        return self.trial.moments[self._shown][0] if self.trial else None

    @property
    def ending(self) -> TrialEnding | None:
        """Once the board has shown it."""
        trial = self.trial
        return trial.ending if trial and self._shown == len(trial.moments) - 1 else None

    def caption(self, theme: Theme) -> tuple[str, Colour] | None:
        """How the run ended, once it has."""
        tr = self._ctx.tr
        if self._incomplete:
            return tr("trial.incomplete"), theme.bad
        if not (self.trial and self.ending):
            return None
        ink = theme.good if self.ending == TrialEnding.SOLVED else theme.bad
        return tr.say(trial_message(self.trial, _OUTER)), ink

    def actions(self, *, arrows: bool) -> list[Action]:
        """A clicker may send Left and Right, so a lesson takes the blanks by Tab alone."""
        following, previous = ("tab", *["right"] * arrows), ("shift+tab", *["left"] * arrows)
        return [
            Action("run", ("enter", "r", *["space"] * arrows), self.run),
            Action("next_blank", following, partial(self._step, 1)),
            Action("previous_blank", previous, partial(self._step, -1)),
            *self._fills(),
        ]

    def fill(self, value: int) -> None:
        """And on to the next empty blank, if there is one."""
        self.draft = self.draft.with_blank(self.chosen or 0, value)
        blanks = self.draft.blanks
        self.choose(blanks.index(None) if None in blanks else self.chosen or 0)
        self.just_filled = True

    def choose(self, index: int) -> None:
        self.chosen, self.trial, self._incomplete = index, None, False
        self.just_filled, self.pointed_at = False, None
        self._show(Towers.start(_OUTER.discs))

    def run(self, *, at_once: bool = False) -> None:
        if (recipe := self._to_run.recipe) is None:
            self.choose(self.draft.blanks.index(None))
            self._incomplete = True
            return
        self.trial, self._due, self._incomplete = try_recipe(recipe, _OUTER), 0.0, False
        self._go_to(len(self.trial.moments) - 1 if at_once else 0)

    def update(self, seconds: float) -> bool:
        changed = self.board.update(seconds) | self._roles.update(seconds)
        self._due += seconds
        while (event := self.event) and not self.ending:
            if self._due < (wait := _FALLING if self._falling else _SECONDS[event.kind]):
                break
            self._due, changed = self._due - wait, True
            self._go_to(self._shown + 1)
        return changed

    def draw(self, canvas: Canvas, box: Box, stack: Box, *, in_words: bool) -> None:
        tr, event = self._ctx.tr, self.event
        code, rest = box.cut_top(listing.panel_height(tr, min(216, box.h * 0.5)), SMALL)
        canvas.panel(code, canvas.theme.panel)
        failed = self.ending == TrialEnding.REFUSED
        self._draw_function(canvas, code.inset(GAP, TIGHT), failed=failed, in_words=in_words)
        roles, table = rest.cut_bottom(28, HAIR)
        table = table.centred(min(table.w, 3 * table.h), table.h)
        move = event.move if event and failed else None
        out_of_reach = [move.disc] if move and not self.board.held else []
        refused = move.target if move and self.board.held else None
        self.board.draw(canvas, table, Marks(None, _OUTER.target, out_of_reach, refused=refused))
        self._roles.draw(canvas, roles._replace(x=table.x, w=table.w), tr)
        draw_stack(canvas, stack.inset(0, PAD), event.stack if event else (), tr, spills=True)

    def draw_choices(self, canvas: Canvas, box: Box) -> None:
        """What can go in the chosen blank."""
        fills = self._fills()
        widths = [canvas.width_of(action.label or "", Size.BIG, bold=True) + 40 for action in fills]
        # Kept narrow: spread under the pegs, they would be taken for the pegs' roles.
        spare = min(GAP, (box.w - sum(widths) - SMALL * (len(fills) - 1)) / len(fills))
        for action, width in zip(fills, widths, strict=True):
            place, box = box.cut_left(width + spare, SMALL)
            draw_button(canvas, place, action, action.label or "", self._ctx.key_of(action))

    def _fills(self) -> list[Action]:
        enabled = self.chosen is not None
        return [
            Action(f"fill_{n}", (str(n),), partial(self.fill, value), enabled, self._label(value))
            for n, value in enumerate(CHOICES[self.chosen or 0], 1)
        ]

    def _label(self, value: int) -> str:
        tr = self._ctx.tr
        if self.chosen:
            return role_names(tr)[value]
        return tr("blank.no_base") if value == NO_BASE_CASE else f"n == {value}"

    def _draw_function(self, canvas: Canvas, box: Box, *, failed: bool, in_words: bool) -> None:
        tr, theme, event = self._ctx.tr, canvas.theme, self.event
        shape = listing.shape_of(tr, in_words=in_words)
        # The line that prints an illegal move is seldom the one to mend.
        lit = self._to_run.first_wrong_part if failed else event.part if event else self.pointed_at
        if event and not failed:
            has_base, moves = self.draft.blanks[0] != NO_BASE_CASE, self.draft.base_moves
            listing.draw_trail(canvas, box, shape, event, tr, has_base=has_base, base_moves=moves)
        listing.draw_lit_line(canvas, box, shape, lit, at_fault=failed)
        names_missing_base = not self._half_written and (self.chosen == 0 or self.ending)
        size = listing.text_size(box, shape, _LONGEST_LINE)
        lines = filled_lines(tr, self.draft, in_words=in_words)
        for (line, blanks), row in zip(lines, box.rows(shape.rows), strict=True):
            if tr("blank.no_base") in line and not names_missing_base:
                continue
            for index, piece in blanks.items():
                place = listing.piece_box(canvas, row, piece, size).inset(0, HAIR / 2)
                place = place._replace(x=place.x - 2, w=place.w + 1)
                edge = theme.accent if index == self.chosen and not event else theme.line
                canvas.panel(place, theme.background, 5, border=edge)
                canvas.on_click(place.inset(-HAIR), partial(self._click, index))
            listing.draw_line(canvas, row, line, size, tr)

    @property
    def _falling(self) -> bool:
        """Below the last disc, with no base case to stop it."""
        endless = self.trial and self.trial.ending == TrialEnding.OVERFLOW
        return bool(endless and self.event and self.event.stack[-1].discs < 1)

    @property
    def _to_run(self) -> Draft:
        return self.draft.completed() if self._half_written else self.draft

    def _step(self, step: int) -> None:
        first = int(self._half_written)
        place = 0 if self.chosen is None else self.chosen - first + step
        self.choose(first + place % (len(CHOICES) - first))

    def _click(self, index: int) -> None:
        """A second click on a blank gives it its next value."""
        if index == self.chosen and not self.trial:
            choices, value = CHOICES[index], self.draft.blanks[index]
            following = 0 if value is None else (choices.index(value) + 1) % len(choices)
            self.draft = self.draft.with_blank(index, choices[following])
        self.choose(index)

    def _go_to(self, index: int) -> None:
        assert self.trial
        self._shown, (event, towers) = index, self.trial.moments[index]
        self._show(towers, event)
        ending, move = self.ending, event.move
        if ending == TrialEnding.REFUSED and move and towers[move.source][-1:] == (move.disc,):
            self.board.show(towers, move.source, towers.pegs.index(move.target))
            self.board.refuse(move.target)
        elif ending:
            self._ctx.happened(What.SOLVED if ending == TrialEnding.SOLVED else What.REFUSED)

    def _show(self, towers: Towers, event: Event | None = None) -> None:
        self.board.show(towers)
        call = event.stack[-1] if event and event.stack else _OUTER
        self._roles.show(call, at_once=self.board.still or self._falling)


def filled_lines(
    tr: Translator, draft: Draft, *, in_words: bool = False
) -> list[tuple[str, dict[int, Piece]]]:
    """Each line, with where its blanks are."""
    names = role_names(tr)
    indexes, base = iter(range(1, len(draft.blanks))), draft.blanks[0]
    lines, shape = [], listing.shape_of(tr, in_words=in_words)
    comment = "    # " if in_words or tr.code == CodeLanguage.PYTHON else "  // "
    plain = listing.lines_of(tr, in_words=in_words, base_moves=draft.base_moves)
    for number, line in enumerate(plain):
        if number >= shape.first:
            lines.append(_with_pegs(line, names, draft, indexes))
        elif number >= shape.test and base == NO_BASE_CASE:
            text = comment + tr("blank.no_base") if number == shape.test else ""
            blank = Piece(len(text) - len(text.lstrip()), text.lstrip())
            lines.append((text, {0: blank} if text else {}))
        elif number >= shape.test and "1" in line:
            shown = "?" if base is None else str(base)
            blanks = {0: Piece(line.index("1"), shown)} if number == shape.test else {}
            lines.append((line.replace("1", shown), blanks))
        else:
            lines.append((line, {}))
    return lines


def _with_pegs(
    line: str, names: tuple[str, ...], draft: Draft, indexes: Iterator[int]
) -> tuple[str, dict[int, Piece]]:
    first, *rest = re.split(rf"\b(?:{'|'.join(names)})\b", line)
    text, blanks = first, {}
    for after in rest:
        index = next(indexes)
        value = draft.blanks[index]
        blanks[index] = Piece(len(text), _EMPTY if value is None else names[value])
        text += blanks[index].text + after
    return text, blanks
