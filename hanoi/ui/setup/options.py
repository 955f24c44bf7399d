"""The two dialogs of settings: the game's, and how a match is played."""

from functools import partial

from hanoi.storage.settings import TIME_LIMITS, stepped
from hanoi.text.translator import clock
from hanoi.ui.stage.draw.theme import GAP, SNUG
from hanoi.ui.stage.scene import Action, Box, Canvas, Scene
from hanoi.ui.widgets.buttons import draw_actions, draw_button, draw_stepper, draw_switch, key_label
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
            "language.name",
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


class TermsScene(Scene):
    overlay = True

    def actions(self) -> list[Action]:
        settings, change = self.ctx.settings, self.ctx.change_settings
        return [
            Action("done", ("enter", "escape"), self.back),
            Action("rival_track", ("r",), partial(change, rival_track=not settings.rival_track)),
            Action("less_time", ("-",), partial(self._change_limit, -1), bool(settings.time_limit)),
            Action(
                "more_time",
                ("+",),
                partial(self._change_limit, 1),
                (settings.time_limit or 0) < (TIME_LIMITS[-1] or 0),
            ),
        ]

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, settings, table = self.tr, self.ctx.settings, self.actions_by_name()
        body, footer = dialog(canvas, area, tr("action.terms"), 620, 270)
        names = "time_limit", "rival_track"
        for name, row in zip(names, body.rows(len(names), SNUG), strict=True):
            control, words = row.cut_right(180, GAP)
            title, note = words.cut_top(28)
            canvas.text(tr(f"terms.{name}"), title, 18, bold=True)
            canvas.text(tr(f"terms.{name}.note"), note, 14, canvas.theme.muted, wrap=True)
            control = control.centred(control.w, 34)
            if name == "time_limit":
                limit = clock(settings.time_limit) if settings.time_limit else tr("terms.no_limit")
                draw_stepper(canvas, control, table["less_time"], table["more_time"], limit, 16)
            else:
                draw_switch(self.ctx, canvas, control, table[name], on=getattr(settings, name))
        draw_actions(self.ctx, canvas, footer, [table["done"]], main="done")

    def _change_limit(self, step: int) -> None:
        self.ctx.change_settings(
            time_limit=stepped(TIME_LIMITS, self.ctx.settings.time_limit, step)
        )
