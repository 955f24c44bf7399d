"""The keys of play, for each side, to change."""

from functools import partial

from hanoi.ui.stage.draw.theme import GAP, HAIR, SMALL, TIGHT, WIDE, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import action_label, draw_actions, draw_key_cap
from hanoi.ui.widgets.cards import dialog
from hanoi.ui.widgets.key_choice import LEFT, RIGHT, TURN, KeyChoice

_COLUMNS = {"left": LEFT, "right": RIGHT, "turn": TURN}


class PlayKeysScene(Scene):
    overlay = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._choice, self.focus = KeyChoice(self), "left peg_A"

    def actions(self) -> list[Action]:
        return [self._choice.restore_action()]

    def draw(self, canvas: Canvas, area: Box) -> None:
        theme, tr = canvas.theme, self.tr
        body, footer = dialog(canvas, area, tr("action.keys"), 780, 480)
        words, body = body.cut_bottom(40, TIGHT)
        for (name, actions), column in zip(_COLUMNS.items(), body.columns(3, WIDE), strict=True):
            heading, column = column.cut_top(26, TIGHT)
            with canvas.hushed():
                canvas.text(
                    tr(f"keys.{name}"), heading.inset(SMALL, 0), Size.LEAD, theme.muted, bold=True
                )
            for action, row in zip(actions, column.rows(len(actions), HAIR), strict=True):
                self._draw_row(canvas, row, f"{name} {action.name}", action)
        ink = theme.accent if self._choice.words else theme.muted
        canvas.text(
            self._choice.words or tr("keys.others"),
            words,
            Size.LEAD,
            ink,
            align="centre",
            wrap=True,
        )
        draw_actions(self.ctx, canvas, footer, self.pick("restore_keys", "back"))

    def _draw_row(self, canvas: Canvas, box: Box, name: str, action: Action) -> None:
        theme, asked = canvas.theme, action is self._choice.action
        if canvas.choice(name, box, partial(self._choice.begin, action)) or asked:
            canvas.panel(box, theme.highlight, 10, border=theme.accent)
        cap, label = box.inset(SMALL, TIGHT).cut_left(58, GAP)
        key = self.ctx.key_label(self._choice.key_of(action))
        draw_key_cap(canvas, cap, "…" if asked else key, down=asked)
        short = f"keys.{action.name}" if action.name.startswith("peg_") else ""
        with canvas.hushed():
            canvas.text(
                self.tr(short) if short else action_label(self.ctx, action), label, Size.BODY
            )
        canvas.note(f"{self._choice.label(action)}: {key}", box)
