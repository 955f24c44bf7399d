"""The settings."""

from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.scene import Scene
from hanoi.ui.stage.theme import GAP, SNUG
from hanoi.ui.widgets.buttons import draw_actions, draw_button, key_label
from hanoi.ui.widgets.cards import dialog


class OptionsScene(Scene):
    overlay = True

    def actions(self) -> list[Action]:
        ctx = self.ctx
        return [
            Action("language", ("l", "f3"), ctx.switch_language),
            Action("theme", ("t",), ctx.switch_theme),
            Action("sound", ("m",), ctx.switch_sound),
            Action("motion", ("r",), self._switch_motion),
            Action("rival_track", ("v",), self._switch_track),
            Action("fullscreen", ("f", "f11"), ctx.display.toggle_fullscreen),
        ]

    def draw(self, canvas: Canvas, area: Box) -> None:
        settings = self.ctx.settings
        values = (
            "options.language",
            f"options.{settings.theme}",
            "options.off" if settings.muted else "options.on",
            "options.on" if settings.reduced_motion else "options.off",
            "options.on" if settings.rival_track else "options.off",
            "options.on" if self.ctx.display.fullscreen else "options.off",
        )
        body, footer = dialog(canvas, area, self.tr("action.options"), 500, 390)
        for action, value, row in zip(
            self.actions(), values, body.rows(len(values), SNUG), strict=True
        ):
            button, label = row.cut_right(160, GAP)
            canvas.text(self.tr(f"action.{action.name}"), label, 18)
            draw_button(canvas, button, action, self.tr(value), key_label(self.ctx, action.keys[0]))
        draw_actions(self.ctx, canvas, footer, self.pick("back"))

    def _switch_motion(self) -> None:
        self.ctx.change_settings(reduced_motion=not self.ctx.settings.reduced_motion)

    def _switch_track(self) -> None:
        self.ctx.change_settings(rival_track=not self.ctx.settings.rival_track)
