"""A shortest solution of any puzzle other than the classic tower, in front of a class."""

from pathlib import Path

from hanoi.people.tasks import FUNCTION_PUZZLE
from hanoi.solver.guide import guide_for
from hanoi.text.choices import table_name
from hanoi.ui import destinations as to
from hanoi.ui.classroom.clicker import pause_or_leave, projector_actions
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.viewer import Viewer, draw_viewer_title


class PuzzleDemoScene(Scene):
    projector = True
    keeps_awake = True

    def __init__(self, ctx: Context, asked: to.Demo) -> None:
        super().__init__(ctx)
        self._puzzle = asked.puzzle
        self.viewer = Viewer(ctx, asked.puzzle.rules, guide_for(asked.puzzle).track(), speed=1)
        self.viewer.goal = asked.puzzle
        self.on_wheel = self.viewer.playback.step

    def actions(self) -> list[Action]:
        return [*self.viewer.actions(), *projector_actions(self.ctx)]

    def back(self) -> None:
        pause_or_leave(self.ctx, self.viewer.playback)

    def on_file(self, path: str) -> None:
        self.ctx.go(to.Demo(FUNCTION_PUZZLE, to.Program(Path(path))))

    def update(self, seconds: float) -> bool:
        return self.viewer.update(seconds)

    def prepare(self) -> None:
        self.viewer.show()

    def draw(self, canvas: Canvas, area: Box) -> None:
        table, words = self.actions_by_name(), (self._caption(), canvas.theme.text)
        title, board, _ = self.viewer.draw_frame(canvas, area, words, table, table["jump"])
        draw_viewer_title(canvas, title, self.tr.say(table_name(self._puzzle)))
        self.viewer.draw_board(canvas, board)

    def _caption(self) -> str:
        tr, playback = self.tr, self.viewer.playback
        if playback.at_end:
            return tr("say.shortest", n=playback.moves)
        if k := playback.moves_done:
            return tr("watch.moved", move=playback.track.move_at(k))
        return f"{tr(f'rule.{self._puzzle.rules.name}')} {tr('say.keys')}"
