"""What makes a classroom scene safe under any button of a clicker."""

from hanoi.storage.bundled import save_for_pupils, save_starter
from hanoi.text.message import Message, message
from hanoi.ui import destinations as to
from hanoi.ui.stage.input.actions import DISMISS_KEYS
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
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


def save_action(ctx: Context, *, for_pupil: bool = False) -> Action:
    """A pupil must not get the answer."""
    for_pupil = for_pupil or ctx.stores.home.is_a_pupils

    def save() -> list[Message]:
        starter = save_starter(ctx.tr.language)
        if for_pupil:
            return [message("lesson.saved_starter", starter=starter.name, path=starter.parent)]
        answer = save_for_pupils(ctx.tr.language)
        return [
            message("lesson.saved", starter=starter.name, answer=answer.name, path=answer.parent)
        ]

    name = "save_starter" if for_pupil else "save_code"
    return Action(name, ("s",), lambda: ctx.write_later(save))
