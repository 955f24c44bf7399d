"""F1: the keys of the screen beneath. A click on a line does what its key does."""

from collections.abc import Callable
from functools import partial

from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas, Hotspot
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.dialogs import DISMISS_KEYS
from hanoi.ui.stage.geometry import Box, Point
from hanoi.ui.stage.scene import Scene
from hanoi.ui.stage.theme import GAP, SNUG
from hanoi.ui.widgets.buttons import action_label, draw_actions, key_label
from hanoi.ui.widgets.cards import dialog

_ROW = 28


class KeyListScene(Scene):
    overlay = True

    def __init__(self, ctx: Context, about: Callable[[], list[Action]]) -> None:
        super().__init__(ctx)
        self._about = about

    def actions(self) -> list[Action]:
        return [Action("close", (*DISMISS_KEYS, "f1", "enter"), self.back)]

    def draw(self, canvas: Canvas, area: Box) -> None:
        listed = self._listed()
        per_column = -(-len(listed) // 2)
        height = min(area.h - 8, 124 + _ROW * per_column)
        body, footer = dialog(canvas, area, self.tr("action.keys"), 790, height)
        rows = [row for column in body.columns(2, SNUG) for row in column.rows(per_column)]
        for action, row in zip(listed, rows, strict=False):
            if action.enabled:
                canvas.hotspots.append(Hotspot(row, partial(self._run, action)))
                if row.contains(canvas.pointer):
                    canvas.panel(row, canvas.theme.raised, 7)
            keys, label = row.cut_left(128, GAP)
            names = " / ".join(key_label(self.ctx, key) for key in action.keys[:2])
            if canvas.width_of(names, 14, bold=True) > keys.w:
                names = key_label(self.ctx, action.keys[0])
            canvas.text(names, keys, 16, canvas.theme.accent, bold=True, align="right")
            ink = canvas.theme.text if action.enabled else canvas.theme.muted
            canvas.text(action_label(self.ctx, action), label, 16, ink, elide=bool(action.label))
        draw_actions(self.ctx, canvas, footer, self.actions())

    def _listed(self) -> list[Action]:
        """Without the actions whose key belongs to an earlier one."""
        listed, taken = [], {"f1"}
        for action in self._about():
            if action.keys and action.keys[0] not in taken:
                listed.append(action)
                taken.update(action.keys if action.enabled else ())
        return listed

    def _run(self, action: Action, _: Point) -> None:
        self.ctx.back()
        action.run()
