"""How a match is played: side by side, against a time limit, with a rival on the track."""

from functools import partial

from hanoi.storage.settings import TIME_LIMITS, stepped
from hanoi.text.translator import clock
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.scene import Scene
from hanoi.ui.stage.theme import GAP, SNUG
from hanoi.ui.widgets.buttons import draw_actions, draw_stepper, draw_switch
from hanoi.ui.widgets.cards import dialog


class TermsScene(Scene):
    overlay = True

    def actions(self) -> list[Action]:
        settings, change = self.ctx.settings, self.ctx.change_settings
        return [
            Action("done", ("enter", "escape"), self.back),
            Action("side_by_side", ("s",), partial(change, side_by_side=not settings.side_by_side)),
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
        body, footer = dialog(canvas, area, tr("action.terms"), 620, 350)
        names = "side_by_side", "time_limit", "rival_track"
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
