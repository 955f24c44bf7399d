"""Plays a pupil's move list on the projector, and stops at its fault."""

import os

from hanoi.homework.verdict import Verdict
from hanoi.rules.variants import CLASSIC
from hanoi.solver.tracks import Recording
from hanoi.ui.classroom.clicker import pause_or_leave, projector_actions
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.scene import Scene
from hanoi.ui.stage.theme import Colour
from hanoi.ui.widgets.viewer import Pose, Viewer, draw_viewer_title


class PupilListScene(Scene):
    projector = True

    def __init__(self, ctx: Context, path: str, recording: Recording, verdict: Verdict) -> None:
        super().__init__(ctx)
        self._name, self._verdict = os.path.basename(path), verdict
        self.viewer = Viewer(
            ctx, verdict.puzzle.rules if verdict.puzzle else CLASSIC, recording, speed=1
        )
        self.viewer.goal = verdict.puzzle
        self.viewer.board.labels = tuple(verdict.labels.values())
        self.playback = self.viewer.playback

    def actions(self) -> list[Action]:
        return [*self.viewer.actions(), *projector_actions(self.ctx)]

    def back(self) -> None:
        pause_or_leave(self.ctx, self.playback)

    def on_wheel(self, rows: int) -> None:
        self.playback.step(rows)

    def update(self, seconds: float) -> bool:
        return self.viewer.update(seconds)

    def prepare(self) -> None:
        towers, refused = self.viewer.towers, self._verdict.refused
        stuck = self.playback.at_end and refused and towers[refused[0]]
        self.viewer.show(Pose(towers, *refused) if stuck and refused else None)

    def draw(self, canvas: Canvas, area: Box) -> None:
        table, caption = self.actions_by_name(), self._caption(canvas)
        title, board, _ = self.viewer.draw_frame(canvas, area, caption, table, table["jump"])
        draw_viewer_title(canvas, title, self._name)
        self.viewer.draw_board(canvas, board)

    def _caption(self, canvas: Canvas) -> tuple[str, Colour]:
        verdict, k, theme = self._verdict, self.playback.moves_done, canvas.theme
        if self.playback.at_end:
            words = self.tr.say(verdict.sentence)
            ink = theme.good if verdict.kind in ("optimal", "solved") else theme.bad
            return words[0].upper() + words[1:], ink
        if k == 0:
            return self.tr("list.start"), theme.text
        move = self.playback.track.move_at(k)
        return self.tr("watch.moved", move=verdict.in_own_words(move)), theme.text
