"""The settings."""

from hanoi.ui.canvas import Canvas
from hanoi.ui.geometry import Box
from hanoi.ui.scene import Action, Scene
from hanoi.ui.widgets.buttons import draw_actions, draw_button, key_label
from hanoi.ui.widgets.cards import dialog


class OptionsScene(Scene):
    overlay = True

    def actions(self) -> list[Action]:
        app = self.app
        return [
            Action("language", ("l", "f3"), app.switch_language),
            Action("theme", ("t",), app.switch_theme),
            Action("sound", ("m",), app.switch_sound),
            Action("motion", ("r",), self._switch_motion),
            Action("fullscreen", ("f11",), app.window.toggle_fullscreen),
        ]

    def draw(self, canvas: Canvas, area: Box) -> None:
        settings = self.app.settings
        values = (
            "options.language",
            f"options.{settings.theme}",
            "options.off" if settings.muted else "options.on",
            "options.on" if settings.reduced_motion else "options.off",
            "options.on" if self.app.window.fullscreen else "options.off",
        )
        body, footer = dialog(canvas, area, self.tr("action.options"), 480, 350)
        for action, value, row in zip(self.actions(), values, body.rows(5, 8), strict=True):
            button, label = row.cut_right(160, 10)
            canvas.text(self.tr(f"action.{action.name}"), label, 18)
            draw_button(canvas, button, action, self.tr(value), key_label(self.app, action.keys[0]))
        draw_actions(self.app, canvas, footer, self.pick("back"))

    def _switch_motion(self) -> None:
        self.app.change_settings(reduced_motion=not self.app.settings.reduced_motion)
