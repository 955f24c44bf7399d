"""The function with blanks, and the board on which what is filled in is run."""

from functools import partial

from hanoi.rules.towers import Towers
from hanoi.solver.recipe import CHOICES, NO_BASE_CASE, Draft, Event, Trial, try_recipe
from hanoi.solver.recursion import outer_call
from hanoi.text.advice import trial_message
from hanoi.ui.classroom.blanks import Emphasis, draw_blanks, filled_lines
from hanoi.ui.classroom.roles import ROLE_NAMES, RoleLabels
from hanoi.ui.classroom.stack_view import draw_stack
from hanoi.ui.stage.draw.theme import GAP, HAIR, PAD, SMALL, TIGHT, Colour, Theme
from hanoi.ui.stage.platform.sound import TUNES
from hanoi.ui.stage.scene import Action, Box, Canvas, Context
from hanoi.ui.widgets.board import Board, Marks, disc_tune
from hanoi.ui.widgets.buttons import draw_button

STACK_WIDTH = 212

_OUTER = outer_call(3, "A", "C")
_SECONDS = {"call": 0.4, "move": 0.8, "return": 0.2, "overflow": 0.0}
_FALLING = 0.11  # seconds for a call below the last disc: by then, the class has seen the point


class Bench:
    def __init__(
        self, ctx: Context, draft: Draft, *, chosen: int | None = 0, trusting: bool = False
    ) -> None:
        """A `trusting` bench runs a half-written function, and keeps its base case a secret."""
        self._trusting = trusting
        self._ctx, self.draft, self.chosen = ctx, draft, chosen
        self.in_words = False
        self.rethinking = False  # a blank was chosen again, after all were filled
        self.trial: Trial | None = None
        self._shown, self._due = 0, 0.0
        self._incomplete = False
        self.board = Board(Towers.start(_OUTER.discs))
        self.board.still = ctx.settings.reduced_motion
        self._roles = RoleLabels(_OUTER)

    @property
    def event(self) -> Event | None:
        return self.trial.moments[self._shown][0] if self.trial else None

    @property
    def ended(self) -> bool:
        return self.trial is not None and self._shown == len(self.trial.moments) - 1

    def caption(self, theme: Theme) -> tuple[str, Colour] | None:
        """How the run ended, once it has."""
        tr = self._ctx.tr
        if self._incomplete:
            return tr("trial.incomplete"), theme.bad
        if not (self.trial and self.ended):
            return None
        ink = theme.good if self.trial.ending == "solved" else theme.bad
        return tr.say(trial_message(self.trial, _OUTER)), ink

    def actions(self, *, arrows: bool) -> list[Action]:
        """A clicker may send Left and Right, so a lesson takes the blanks by Tab alone."""
        following, previous = ("tab", *["right"] * arrows), ("shift+tab", *["left"] * arrows)
        choices = CHOICES[self.chosen or 0]
        return [
            Action("run", ("enter", "r", *["space"] * arrows), self.run),
            Action("next_blank", following, partial(self._step, 1)),
            Action("previous_blank", previous, partial(self._step, -1)),
            *(
                Action(
                    f"fill_{n}",
                    (str(n),),
                    partial(self.fill, value),
                    self.chosen is not None,
                    self.label(value),
                )
                for n, value in enumerate(choices, 1)
            ),
        ]

    def label(self, value: int) -> str:
        tr = self._ctx.tr
        if self.chosen:
            return tr(f"role.{ROLE_NAMES[value]}")
        return tr("blank.no_base") if value == NO_BASE_CASE else f"n == {value}"

    def fill(self, value: int) -> None:
        """And on to the next empty blank, if there is one."""
        self.draft = self.draft.with_blank(self.chosen or 0, value)
        self.choose(
            next((n for n, v in enumerate(self.draft.blanks) if v is None), self.chosen or 0)
        )
        self.rethinking = False

    def choose(self, index: int) -> None:
        self.chosen, self.trial, self._incomplete = index, None, False
        self.rethinking = True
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
        while (event := self.event) and not self.ended:
            falling = event.stack and event.stack[-1].discs < 1
            if self._due < (wait := _FALLING if falling else _SECONDS[event.kind]):
                break
            self._due, changed = self._due - wait, True
            self._go_to(self._shown + 1)
        return changed

    def draw(self, canvas: Canvas, box: Box, stack: Box) -> None:
        tr, event = self._ctx.tr, self.event
        code, rest = box.cut_top(min(216, max(176, box.h * 0.5)), SMALL)
        canvas.panel(code, canvas.theme.panel)
        failed = self.ended and self.trial is not None and self.trial.ending == "refused"
        chosen, lit = None if event else self.chosen, event.part if event else None
        if failed:  # the line that prints the illegal move is seldom the one to mend
            lit = self._to_run.first_wrong_part
        names_base = not self._trusting and (self.chosen == 0 or self.ended)
        emphasis = Emphasis(chosen, lit, failed, names_base)
        lines = filled_lines(tr, self.draft, in_words=self.in_words)
        draw_blanks(canvas, code.inset(GAP, TIGHT), tr, lines, emphasis, self._click)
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
        fills = [action for action in self.actions(arrows=False) if action.name.startswith("fill")]
        widths = [canvas.width_of(action.label or "", 19, bold=True) + 40 for action in fills]
        # Kept narrow: spread under the pegs, they would be taken for the pegs' roles.
        spare = min(GAP, (box.w - sum(widths) - SMALL * (len(fills) - 1)) / len(fills))
        for action, width in zip(fills, widths, strict=True):
            place, box = box.cut_left(width + spare, SMALL)
            draw_button(canvas, place, action, action.label or "", action.keys[0])

    @property
    def _to_run(self) -> Draft:
        return self.draft.completed() if self._trusting else self.draft

    def _step(self, step: int) -> None:
        first = int(self._trusting)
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
        ending, speaker = self.trial.ending if self.ended else None, self._ctx.speaker
        if (
            ending == "refused"
            and (move := event.move)
            and towers[move.source][-1:] == (move.disc,)
        ):
            self.board.show(towers, move.source, towers.pegs.index(move.target))
            self.board.refuse()
        if ending:
            speaker.play(TUNES["triumph" if ending == "solved" else "refuse"])
        elif event.move:
            speaker.play(disc_tune(event.move.disc))

    def _show(self, towers: Towers, event: Event | None = None) -> None:
        self.board.show(towers)
        call = event.stack[-1] if event and event.stack else _OUTER
        self._roles.show(call, at_once=self.board.still or call.discs < 1)
