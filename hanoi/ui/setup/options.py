"""The two dialogs of settings: the game's, and how a match is played."""

from functools import partial

from hanoi.storage.settings import SWITCH_PACES, TIME_LIMITS, VOLUMES, stepped
from hanoi.text.translator import clock
from hanoi.ui import destinations as to
from hanoi.ui.setup.opening import ask_for_class
from hanoi.ui.stage.draw.theme import GAP, SNUG, TIGHT, WIDE, Size
from hanoi.ui.stage.life import What
from hanoi.ui.stage.scene import Action, Box, Canvas, Scene
from hanoi.ui.widgets.buttons import draw_actions, draw_button, draw_stepper, draw_switch
from hanoi.ui.widgets.cards import dialog
from hanoi.ui.widgets.dialogs import closing


class OptionsScene(Scene):
    overlay = True

    def actions(self) -> list[Action]:
        ctx, volume, music = self.ctx, self._volume, self.ctx.settings.music
        pace = SWITCH_PACES.index(ctx.settings.switch_pace)
        return [
            Action("language", ("l", "f3"), ctx.switch_language),
            Action("theme", ("t",), ctx.switch_theme),
            Action("quieter", ("-",), partial(self._set_volume, volume - 1), volume > 0),
            Action("louder", ("+",), partial(self._set_volume, volume + 1), volume < VOLUMES[-1]),
            Action("less_music", (), partial(ctx.change_settings, music=music - 1), music > 0),
            Action(
                "more_music", (), partial(ctx.change_settings, music=music + 1), music < VOLUMES[-1]
            ),
            Action("motion", ("r",), partial(self._switch, "reduced_motion")),
            Action("show_clock", ("c",), partial(self._switch, "show_clock")),
            Action("rival_track", ("v",), partial(self._switch, "rival_track")),
            Action("fullscreen", ("f", "f11"), ctx.display.toggle_fullscreen),
            Action("play_keys", ("k",), partial(ctx.go, to.PlayKeys())),
            Action("speech", ("s",), ctx.switch_speech),
            closing(ctx, Action("tutorial", ("f10",), partial(ctx.go, to.Tutorial()))),
            closing(ctx, Action("join_class", (), partial(ask_for_class, ctx), not ctx.room)),
            Action("one_switch", ("o",), partial(self._switch, "one_switch")),
            Action("less_pace", (), partial(self._set_pace, pace - 1), pace > 0),
            Action(
                "more_pace", (), partial(self._set_pace, pace + 1), pace < len(SWITCH_PACES) - 1
            ),
        ]

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, settings, table = self.tr, self.ctx.settings, self.actions_by_name()
        pace = f"{settings.switch_pace:g} s".replace(".", tr("number.decimal"))
        volume, music = (
            f"{100 * step // VOLUMES[-1]} %" if step else tr("options.off")
            for step in (self._volume, settings.music)
        )
        # Words on a button, a switch, or a stepper's two actions and its value.
        rows: dict[str, str | bool | tuple[str, str, str]] = {
            "language": tr("language.name"),
            "theme": tr(f"options.{settings.theme}"),
            "sound": ("quieter", "louder", volume),
            "music": ("less_music", "more_music", music),
            "fullscreen": self.ctx.display.fullscreen,
            "show_clock": settings.show_clock,
            "rival_track": settings.rival_track,
            "play_keys": " ".join(self.ctx.peg_keys()[:3]),
            "motion": settings.reduced_motion,
            "speech": self.ctx.speech,
            "one_switch": settings.one_switch,
        }
        if settings.one_switch:
            rows["switch_pace"] = "less_pace", "more_pace", pace
        body, footer = dialog(canvas, area, tr("action.options"), 760, 440)
        advice, body = body.cut_bottom(36, TIGHT)
        places = (row for column in body.columns(2, 3 * WIDE) for row in column.rows(6, SNUG))
        for (name, value), row in zip(rows.items(), places, strict=False):
            control, label = row.cut_right(156, GAP)
            with canvas.hushed():
                canvas.text(tr(f"action.{name}"), label, Size.LEAD)
            canvas.note(tr(f"action.{name}"), control)
            if isinstance(value, bool):
                draw_switch(self.ctx, canvas, control, table[name], on=value)
            elif isinstance(value, str):
                draw_button(canvas, control, table[name]._replace(label=value), value)
            else:
                draw_stepper(canvas, control, table[value[0]], table[value[1]], value[2], Size.LEAD)
        if settings.one_switch:
            words = tr("switch.advice")
            canvas.text(words, advice, Size.BODY, canvas.theme.muted, align="centre", wrap=True)
        draw_actions(self.ctx, canvas, footer, self.pick("tutorial", "join_class", "back"))

    @property
    def _volume(self) -> int:
        return 0 if self.ctx.settings.muted else self.ctx.settings.volume

    def _set_volume(self, volume: int) -> None:
        self.ctx.change_settings(muted=not volume, volume=volume or self.ctx.settings.volume)
        self.ctx.happened(What.ARRIVED)

    def _set_pace(self, index: int) -> None:
        self.ctx.change_settings(switch_pace=SWITCH_PACES[index])

    def _switch(self, name: str) -> None:
        self.ctx.change_settings(**{name: not getattr(self.ctx.settings, name)})
        if name == "one_switch":  # so that it is lit first, for whoever did not mean it
            self.focus = name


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
            canvas.text(tr(f"terms.{name}"), title, Size.LEAD, bold=True)
            canvas.text(tr(f"terms.{name}.note"), note, Size.BODY, canvas.theme.muted, wrap=True)
            control = control.centred(control.w, 34)
            if name == "time_limit":
                limit = clock(settings.time_limit) if settings.time_limit else tr("terms.no_limit")
                draw_stepper(
                    canvas, control, table["less_time"], table["more_time"], limit, Size.LEAD
                )
            else:
                draw_switch(self.ctx, canvas, control, table[name], on=getattr(settings, name))
        draw_actions(self.ctx, canvas, footer, [table["done"]], main="done")

    def _change_limit(self, step: int) -> None:
        self.ctx.change_settings(
            time_limit=stepped(TIME_LIMITS, self.ctx.settings.time_limit, step)
        )
