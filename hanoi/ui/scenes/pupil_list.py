"""Plays a pupil's move list on the projector, and stops at its fault."""

import os

from hanoi.formats.verdict import Verdict
from hanoi.solver.tracks import Recording
from hanoi.ui.app import App
from hanoi.ui.canvas import Canvas
from hanoi.ui.scenes.projector import ProjectorScene
from hanoi.ui.scenes.watch import Pose
from hanoi.ui.theme import Colour


class PupilListScene(ProjectorScene):
    def __init__(self, app: App, path: str, recording: Recording, verdict: Verdict) -> None:
        super().__init__(app, recording, speed=1)
        self._name, self._verdict = os.path.basename(path), verdict
        self.labels = verdict.labels

    def title(self) -> str:
        return self._name

    def caption(self, canvas: Canvas) -> tuple[str, Colour]:
        verdict, k, theme = self._verdict, self.playback.moves_done, canvas.theme
        if self.playback.at_end:
            words = self.tr.say(verdict.sentence)
            ink = theme.good if verdict.kind in ("optimal", "solved") else theme.bad
            return words[0].upper() + words[1:], ink
        if k == 0:
            return self.tr("list.start"), theme.text
        move = self.playback.track.move_at(k)
        return self.tr("watch.moved", move=verdict.in_own_words(move)), theme.text

    def pose(self) -> Pose:
        pose, refused = super().pose(), self._verdict.refused
        if self.playback.at_end and refused and pose.towers[refused[0]]:
            return Pose(pose.towers, *refused)
        return pose
