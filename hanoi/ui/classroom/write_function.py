"""A pupil fills in the function's blanks, runs it on the board, and reads what went wrong."""

from hanoi.solver.recipe import Draft
from hanoi.ui.classroom.bench import STACK_WIDTH, Bench
from hanoi.ui.classroom.clicker import projector_actions, save_action
from hanoi.ui.classroom.slide_page import slide_page
from hanoi.ui.stage.draw.theme import PAD, SMALL
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_button

_PART_OF_BLANK = ("base", *["first"] * 3, *["move"] * 2, *["second"] * 3)


class WriteFunctionScene(Scene):
    projector = True
    keeps_awake = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.bench = Bench(ctx, Draft())

    def actions(self) -> list[Action]:
        return [
            *self.bench.actions(arrows=True),
            Action("in_python" if self.bench.in_words else "in_words", ("w",), self._switch_words),
            save_action(self.ctx),
            *projector_actions(self.ctx),
        ]

    def update(self, seconds: float) -> bool:
        return self.bench.update(seconds)

    def draw(self, canvas: Canvas, area: Box) -> None:
        bench, tr, table = self.bench, self.tr, self.actions_by_name()
        stack, area = area.cut_right(STACK_WIDTH + PAD)
        words, ink = bench.caption(canvas.theme) or (
            tr("blank.running" if bench.trial else self._question()),
            None,
        )
        body, footer = slide_page(canvas, area, tr("action.write_function"), words, ink)
        buttons, stack = stack.cut_left(STACK_WIDTH)[0].cut_bottom(area.bottom - footer.y)
        bench.draw(canvas, body, stack)
        bench.draw_choices(canvas, footer)
        leave, rest = buttons._replace(h=footer.h).cut_right(38, SMALL)
        keys, run = rest.cut_right(38, SMALL)
        draw_button(canvas, run, table["run"], tr("action.run"), style="main")
        draw_button(canvas, keys, table["keys"], "?")
        draw_button(canvas, leave, table["back"], "✕")

    def _question(self) -> str:
        if self.bench.draft.recipe and not self.bench.rethinking:
            return "blank.ready"
        return f"blank.ask.{_PART_OF_BLANK[self.bench.chosen or 0]}"

    def _switch_words(self) -> None:
        self.bench.in_words = not self.bench.in_words
