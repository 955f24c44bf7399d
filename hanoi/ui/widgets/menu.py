"""A short list of things to do, over any screen."""

from functools import partial

from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.dialogs import Menu
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.scene import Scene
from hanoi.ui.stage.theme import SMALL
from hanoi.ui.widgets.buttons import draw_action, draw_actions
from hanoi.ui.widgets.cards import dialog

_ROW, _NOTE = 42, 58


class MenuScene(Scene):
    overlay = True

    def __init__(self, ctx: Context, menu: Menu) -> None:
        super().__init__(ctx)
        self._menu = menu
        self.focus = next((action.name for action in menu.actions if action.enabled), None)

    def actions(self) -> list[Action]:
        return [action._replace(run=partial(self._choose, action)) for action in self._menu.actions]

    def draw(self, canvas: Canvas, area: Box) -> None:
        actions, note = self.actions(), self._menu.note
        height = min(
            area.h - SMALL, 74 + 48 * self._menu.has_back + _ROW * len(actions) + _NOTE * bool(note)
        )
        body, footer = dialog(canvas, area, self._menu.title, 520 if note else 420, height)
        if note:
            words, body = body.cut_top(_NOTE - SMALL, SMALL)
            canvas.text(note, words, 14, canvas.theme.muted, align="centre", wrap=True, elide=True)
        if self._menu.has_back:
            draw_actions(self.ctx, canvas, footer, self.pick("back"), style="quiet")
        else:
            body = body._replace(h=footer.bottom - body.y)
        for action, row in zip(
            actions, body.centred(360, body.h).rows(len(actions), SMALL), strict=True
        ):
            draw_action(self.ctx, canvas, row, action, size=17)

    def _choose(self, action: Action) -> None:
        self.ctx.back()
        action.run()
