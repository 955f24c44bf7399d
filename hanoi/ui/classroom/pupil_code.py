"""A pupil's program on the whole screen, with what the checker says of it."""

from functools import partial

from hanoi.ui import destinations as to
from hanoi.ui.classroom.clicker import projector_actions
from hanoi.ui.classroom.own_code import CodeView
from hanoi.ui.stage.draw.theme import BUTTON_HEIGHT, GAP, PAD, SMALL, SNUG, TIGHT, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_button
from hanoi.ui.widgets.viewer import draw_viewer_title

_PAGE = 8


class PupilCodeScene(Scene):
    projector = True

    def __init__(self, ctx: Context, asked: to.PupilWork) -> None:
        super().__init__(ctx)
        self._title, self._work, self._code = (
            asked.title,
            asked.work,
            CodeView(ctx.tr, asked.work, whole_lines=True),
        )
        self.on_wheel = self._code.scroll

    def actions(self) -> list[Action]:
        steps = ("up", -1), ("down", 1), ("pageup", -_PAGE), ("pagedown", _PAGE)
        scroll = self._code.scroll
        return [
            *(Action(f"row_{key}", (key,), partial(scroll, n), repeats=True) for key, n in steps),
            *projector_actions(self.ctx),
        ]

    def draw(self, canvas: Canvas, area: Box) -> None:
        theme, work, table = canvas.theme, self._work, self.actions_by_name()
        header, body = area.inset(PAD, SNUG).cut_top(BUTTON_HEIGHT)
        leave, header = header.cut_right(38, TIGHT)
        keys, title = header.cut_right(38, GAP)
        draw_button(canvas, leave, table["back"], "✕", size=Size.LEAD)
        draw_button(canvas, keys, table["keys"], "?", size=Size.LEAD)
        draw_viewer_title(canvas, title, self._title)
        caption, body = body.cut_top(52, TIGHT)
        ink = theme.good if work.verdict.passes else theme.bad
        canvas.text(
            work.error or work.said(self.tr), caption, Size.HEAD, ink, wrap=True, elide=True
        )
        if work.advice:
            advice, body = body.cut_bottom(52, SMALL)
            canvas.text(
                self.tr.say(work.advice), advice, Size.BIG, theme.accent, wrap=True, elide=True
            )
        canvas.panel(body, theme.panel)
        self._code.draw(canvas, body.inset(GAP, SNUG), Size.BIG)
