"""A pupil fills in the function's blanks, runs it on the board, and reads what went wrong."""

from functools import partial
from pathlib import Path

from hanoi.homework.endings import PROGRAMS, patterns
from hanoi.homework.performance import Performance
from hanoi.people.sitting import Sitting
from hanoi.people.tasks import FUNCTION_PUZZLE, FunctionReferee
from hanoi.solver.recipe import PART_OF_BLANK, Draft, TrialEnding
from hanoi.text.message import message
from hanoi.ui import destinations as to
from hanoi.ui.classroom.clicker import projector_actions, save_action
from hanoi.ui.classroom.editor import STACK_WIDTH, FunctionEditor
from hanoi.ui.classroom.slide_view import slide_page
from hanoi.ui.stage.draw.theme import BUTTON_HEIGHT, PAD, SMALL, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import action_label, draw_button


class WriteFunctionScene(Scene):
    projector = True
    keeps_awake = True

    def __init__(self, ctx: Context, asked: to.WriteFunction) -> None:
        super().__init__(ctx)
        self._pupil = asked.pupil
        self._referee = FunctionReferee(asked.pupil, ctx.stores.keeper) if asked.pupil else None
        self.editor, self._in_words = FunctionEditor(ctx, Draft()), False
        self._path: Path | None = None  # of a program that was dropped
        self._wrote_it = False  # in that file

    @property
    def sitting(self) -> list[Sitting]:
        pairs = zip(self.editor.draft.blanks, Draft.of().blanks, strict=True)
        left = sum(value != right for value, right in pairs)
        return [Sitting(self._pupil, FUNCTION_PUZZLE, None, "", left)] if self._pupil else []

    def actions(self) -> list[Action]:
        done = self._pupil is not None and (
            self._wrote_it or self.editor.ending == TrialEnding.SOLVED
        )
        pick = to.PickFile("program", self.on_file, patterns=patterns(PROGRAMS))
        return [
            *[Action("next_pupil", ("enter",), self.back)] * done,
            *self.editor.actions(arrows=True),
            Action("in_python" if self._in_words else "in_words", ("w",), self._switch_words),
            Action("own_program", ("o",), partial(self.ctx.go, pick)),
            Action("run_again", ("g",), partial(self.on_file, self._path or ""), bool(self._path)),
            self._save_action,
            *projector_actions(self.ctx),
        ]

    def update(self, seconds: float) -> bool:
        return self.editor.update(seconds)

    def on_file(self, path: str | Path) -> None:
        self._path = Path(path)
        program = to.Program(self._path, ran=self._ran, sitting=self.sitting)
        self.ctx.go(to.Demo(FUNCTION_PUZZLE, program))

    def _ran(self, shown: Performance, seconds: float) -> None:
        if self._referee and shown.is_a_try:
            self._wrote_it |= shown.is_right
            if shown.is_right:
                self.ctx.tell(message("own.done"))
            self._referee.wrote(
                shown.work.code, shown.mistake, self.age + seconds, is_right=shown.is_right
            )

    def prepare(self) -> None:
        if self._referee and self.editor.trial:
            self._referee.ran(self.editor.draft, self.editor.trial, self.age)

    def draw(self, canvas: Canvas, area: Box) -> None:
        editor, tr, table = self.editor, self.tr, self.actions_by_name()
        stack, area = area.cut_right(STACK_WIDTH + PAD)
        prompt = tr("blank.running" if editor.trial else self._question())
        done = (tr("own.done"), canvas.theme.good) if self._wrote_it else None
        words, ink = done or editor.caption(canvas.theme) or (prompt, None)
        title = self.ctx.name(self._pupil) if self._pupil else tr("action.write_function")
        body, footer = slide_page(canvas, area, title, words, ink)
        buttons, stack = stack.cut_left(STACK_WIDTH)[0].cut_bottom(area.bottom - footer.y)
        editor.draw(canvas, body, stack, in_words=self._in_words)
        editor.draw_choices(canvas, footer)
        if not editor.trial:
            self._draw_own_program(canvas, stack.inset(0, PAD), table)
        leave, rest = buttons._replace(h=footer.h).cut_right(38, SMALL)
        keys, run = rest.cut_right(38, SMALL)
        main = table.get("next_pupil") or table["run"]
        draw_button(canvas, run, main, action_label(self.ctx, main), style="main")
        draw_button(canvas, keys, table["keys"], "?")
        draw_button(canvas, leave, table["back"], "✕")

    def _draw_own_program(self, canvas: Canvas, box: Box, table: dict[str, Action]) -> None:
        theme, save = canvas.theme, self._save_action
        button, box = box.cut_top(BUTTON_HEIGHT, SMALL)
        draw_button(canvas, button, save, self.tr("own.starter"), self.ctx.key_of(save))
        own, action = box.cut_top(104)[0], table["run_again" if self._path else "own_program"]
        lit = canvas.choice(action.name, own, action.run)
        canvas.panel(own, theme.panel, border=theme.accent if lit else None)
        words = self.tr("own.again" if self._path else "own.drop")
        canvas.text(words, own.inset(PAD, SMALL), Size.BIG, theme.muted, align="centre", wrap=True)

    @property
    def _save_action(self) -> Action:
        return save_action(self.ctx, for_pupil=bool(self._pupil))

    def _question(self) -> str:
        if self.editor.draft.recipe and self.editor.just_filled:
            return "blank.ready"
        return f"blank.ask.{PART_OF_BLANK[self.editor.chosen or 0]}"

    def _switch_words(self) -> None:
        self._in_words = not self._in_words
