"""What makes a classroom scene safe under any button of a clicker."""

from functools import partial

from hanoi.people.class_changes import ChooseCode
from hanoi.people.coding import CodeLanguage
from hanoi.storage.bundled import save_for_pupils, save_starter
from hanoi.text.message import Message, message
from hanoi.ui import destinations as to
from hanoi.ui.stage.input.actions import DISMISS_KEYS, Menu
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.changing import submit
from hanoi.ui.widgets.playback import Playback


class BlankScene(Scene):
    """A black screen, so that the class looks at the teacher."""

    projector = True

    def actions(self) -> list[Action]:
        keys = (".", "b", "space", "enter", "left", "right", *DISMISS_KEYS)
        return [Action("close", keys, self.back)]

    def draw(self, canvas: Canvas, area: Box) -> None:
        canvas.fill(area, (0, 0, 0))
        canvas.on_click(area, self.back)


def projector_actions(ctx: Context) -> list[Action]:
    return [
        Action("blank", (".", "b"), lambda: ctx.go(to.Blank())),
        Action("theme", ("t",), ctx.switch_theme),
    ]


def pause_or_leave(ctx: Context, playback: Playback) -> None:
    """A clicker's play button sends F5 and Esc in turn, so Esc first pauses."""
    if playback.playing:
        playback.playing = False
    else:
        ctx.back()


def code_action(ctx: Context) -> Action:
    """In a class the choice is the class's, and its teacher's. Elsewhere it is a setting."""

    def choose(code: CodeLanguage) -> None:
        if ctx.in_class:
            submit(ctx, ChooseCode(code))
        else:
            ctx.change_settings(code_language=code)

    def label(code: CodeLanguage) -> str:
        return "✓ " * (code == ctx.tr.code) + code.label

    def offer() -> None:
        choices = [
            Action(f"code {code}", (str(n),), partial(choose, code), label=label(code))
            for n, code in enumerate(CodeLanguage, 1)
        ]
        note = ctx.tr("code.of_class" if ctx.in_class else "code.of_computer")
        ctx.go(Menu(ctx.tr("code.choose"), choices, note))

    return Action("code_language", ("j",), offer, not ctx.stores.ranking.is_notice)


def save_action(ctx: Context, *, for_pupil: bool = False) -> Action:
    """A pupil must not get the answer."""
    for_pupil = for_pupil or ctx.stores.home.is_a_pupils
    language, code = ctx.tr.language, ctx.tr.code

    def save() -> list[Message]:
        starter = save_starter(language, code)
        if for_pupil:
            return [message("lesson.saved_starter", starter=starter.name, path=starter.parent)]
        answer = save_for_pupils(language, code)
        return [
            message("lesson.saved", starter=starter.name, answer=answer.name, path=answer.parent)
        ]

    name = "save_starter" if for_pupil else "save_code"
    return Action(name, ("s",), lambda: ctx.write_later(save))
