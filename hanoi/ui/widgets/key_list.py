"""F1's list of a screen's keys, from which any of them can be used or changed."""

from functools import partial

from hanoi.ui.stage.draw.theme import GAP, SNUG, Size
from hanoi.ui.stage.input.actions import DISMISS_KEYS, KeyList
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import action_label, draw_actions
from hanoi.ui.widgets.cards import dialog
from hanoi.ui.widgets.dialogs import closing
from hanoi.ui.widgets.key_choice import KeyChoice

_ROW = 28


class KeyListScene(Scene):
    """A click on a line does what its key does."""

    overlay = True

    def __init__(self, ctx: Context, asked: KeyList) -> None:
        super().__init__(ctx)
        self._about, self._typing = asked
        self._choice, self._changing = KeyChoice(self, typing=asked.typing), False

    def actions(self) -> list[Action]:
        change = Action("change_key", ("c",), self._change)
        return [
            Action("close", (*DISMISS_KEYS, "f1", "enter"), self.back),
            self._choice.restore_action() if self._changing else change,
        ]

    def draw(self, canvas: Canvas, area: Box) -> None:
        theme, listed = canvas.theme, self._listed()
        per_column = -(-len(listed) // 2)
        height = min(area.h - 8, 124 + _ROW * per_column)
        body, footer = dialog(canvas, area, self.tr("action.keys"), 790, height)
        rows = [row for column in body.columns(2, SNUG) for row in column.rows(per_column)]
        for index, (action, row) in enumerate(zip(listed, rows, strict=False)):
            self._draw_row(canvas, row, index, action)
        self.ctx.keyboard.turn_to(self.all_actions)
        if self._changing:
            footer, words = footer.cut_right(270, GAP)
            advice = self._choice.words or self.tr("keys.choose")
            canvas.text(advice, words, Size.BODY, theme.accent, wrap=True, elide=True)
        draw_actions(self.ctx, canvas, footer, self.actions()[::-1])

    def _draw_row(self, canvas: Canvas, row: Box, index: int, action: Action) -> None:
        ctx, theme, waiting = self.ctx, canvas.theme, self._choice.action
        # Esc always leads back, so that nobody is locked in.
        usable = action.keys[0] != "escape" if self._changing else action.enabled
        change = partial(self._choice.begin, action, self._about())
        lit = usable and canvas.choice(
            f"key {index}", row, change if self._changing else closing(ctx, action).run
        )
        if asked := waiting is not None and waiting[:2] == action[:2]:
            canvas.panel(row, theme.highlight, 7, border=theme.accent)
        elif lit:
            canvas.panel(row, theme.raised, 7)
        keys, label = row.cut_left(128, GAP)
        names = " / ".join(map(ctx.key_label, ctx.keyboard.keys_of(action)[:2]))
        if canvas.width_of(names, Size.BODY, bold=True) > keys.w:
            names = ctx.key_of(action)
        canvas.text(
            "…" if asked else names, keys, Size.LEAD, theme.accent, bold=True, align="right"
        )
        ink = theme.text if usable else theme.muted
        canvas.text(action_label(ctx, action), label, Size.LEAD, ink, elide=bool(action.label))

    def _change(self) -> None:
        self._changing = True

    def _listed(self) -> list[Action]:
        """Without the actions whose key, or whose words, belong to an earlier one."""
        keyboard = self.ctx.keyboard
        keyboard.turn_to(self._about, typing=self._typing)
        listed, taken = list[Action](), set[str]()
        for action in (each for each in self._about() if self._changing or each.name != "keys"):
            repeated = any((action.name, action.label) == (a.name, a.label) for a in listed)
            keys = keyboard.keys_of(action)
            if action.keys and not repeated and not taken.intersection(keys[:1]):
                listed.append(action)
                taken.update(keys if action.enabled else ())
        return listed
