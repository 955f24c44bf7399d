"""What the demo, the review and a pupil's list share: a board, a panel and the playback."""

import re
from abc import abstractmethod
from typing import NamedTuple

from hanoi.rules.towers import PEGS, Towers
from hanoi.solver.tracks import Track
from hanoi.text.message import Problem
from hanoi.ui.app import App
from hanoi.ui.canvas import Canvas
from hanoi.ui.geometry import Box
from hanoi.ui.scene import Action, Scene
from hanoi.ui.scenes.prompt import PromptScene
from hanoi.ui.sound import TUNES, disc_tune
from hanoi.ui.theme import BUTTON_HEIGHT, GAP, Colour
from hanoi.ui.widgets.board import Board
from hanoi.ui.widgets.buttons import draw_button
from hanoi.ui.widgets.playback import Playback

NO_PANEL = "towers"
_LONG_COUNT = 10**12
_FASTEST_AUDIBLE = 10  # moves a second


class Pose(NamedTuple):
    """What the board shows: a position, perhaps with a disc in the air over some peg."""

    towers: Towers
    held: str | None = None
    over: str | None = None


class WatchScene(Scene):
    views: tuple[str, ...] = (NO_PANEL,)
    labels: tuple[str, ...] = PEGS

    def __init__(self, app: App, track: Track, speed: float) -> None:
        super().__init__(app)
        self.playback = Playback(track, speed)
        self.view = self.views[0]
        self.board = Board(track.towers_at(0))
        self.board.still = app.settings.reduced_motion
        self._pose = Pose(self.board.towers)
        self._moves_shown = 0

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def caption(self, canvas: Canvas) -> tuple[str, Colour]:
        """One sentence on what is happening."""

    def draw_title(self, canvas: Canvas, box: Box) -> None:
        canvas.text(self.title(), box, 20, canvas.theme.accent, bold=True, elide=True)

    def draw_panel(self, canvas: Canvas, box: Box) -> None:
        return

    def draw_board(self, canvas: Canvas, box: Box) -> None:
        labels, table = box.cut_bottom(28, 2)
        self.board.draw(canvas, table, outline=self.outlined())
        for label, column in zip(self.labels, labels.columns(3), strict=True):
            canvas.text(label, column, 22, bold=True, align="centre", elide=True)

    def outlined(self) -> int:
        """The size of the sub-tower to frame."""
        return 0

    def pose(self) -> Pose:
        return Pose(self.playback.track.towers_at(self.playback.moves_done))

    def extra_button(self) -> Action:
        """The one action of the scene's own that has room for a button."""
        return self.pick("jump")[0]

    def actions(self) -> list[Action]:
        return [
            *self.playback.actions(),
            Action("jump", ("j",), self._ask_move_number),
            Action("next_view", ("tab",), self._next_view, len(self.views) > 1),
        ]

    def on_wheel(self, rows: int) -> None:
        self.playback.step(rows)

    def update(self, seconds: float) -> bool:
        was_playing, position = self.playback.playing, self.playback.position
        self.playback.update(seconds)
        changed = (was_playing, position) != (self.playback.playing, self.playback.position)
        return self.board.update(seconds) or changed

    def prepare(self) -> None:
        pose, moves = self.pose(), self.playback.moves_done
        if pose == self._pose:
            return
        self.board.show(pose.towers, pose.held, PEGS.index(pose.over) if pose.over else None)
        hurried = self.playback.playing and self.playback.speed > _FASTEST_AUDIBLE
        if pose.over:
            self.board.refuse()
            self.app.speaker.play(TUNES["refuse"])
        elif moves == self._moves_shown + 1 and not hurried:
            self.app.speaker.play(disc_tune(self.playback.track.move_at(moves).disc))
        self._pose, self._moves_shown = pose, moves

    def draw(self, canvas: Canvas, area: Box) -> None:
        theme, playback = canvas.theme, self.playback
        header, rest = area.inset(12, 8).cut_top(28)
        caption, rest = rest.cut_top(52, 4)
        controls, rest = rest.cut_bottom(BUTTON_HEIGHT)
        timeline, body = rest.cut_bottom(26)
        count = self.tr("watch.count", k=playback.moves_done, total=playback.moves)
        if playback.moves > _LONG_COUNT:
            count = f"{self.tr.number(playback.moves_done)} / {self.tr.number(playback.moves)}"
        counter, title = header.cut_right(canvas.width_of(count, 19), GAP)
        self.draw_title(canvas, title)
        canvas.text(count, counter, 19, theme.muted, align="right")
        words, ink = self.caption(canvas)
        canvas.text(words, caption, 22, ink, wrap=True)
        if self.view != NO_PANEL:
            panel, body = body.cut_right(max(452, body.w * 0.52), GAP)
            canvas.panel(panel, theme.panel)
            self.draw_panel(canvas, panel.inset(10, 8))
        self.draw_board(canvas, body)
        playback.draw_timeline(canvas, timeline)
        self._draw_controls(canvas, controls)

    def _draw_controls(self, canvas: Canvas, box: Box) -> None:
        table = self.actions_by_name()
        rest = self.playback.draw_buttons(canvas, box, self.tr, table)
        leave, rest = rest.cut_right(38, 4)
        keys, rest = rest.cut_right(38, 4)
        extra, view = rest.cut_right(rest.w * 0.48, 4)
        draw_button(canvas, leave, table["back"], "✕", size=17)
        draw_button(canvas, keys, table["keys"], "F1", size=17)
        action = self.extra_button()
        draw_button(canvas, extra, action, self.tr(f"button.{action.name}"), action.keys[0].upper())
        if len(self.views) > 1:
            draw_button(canvas, view, table["next_view"], self.tr(f"view.{self.view}"), "Tab")

    def _next_view(self) -> None:
        self.view = self.views[(self.views.index(self.view) + 1) % len(self.views)]

    def _ask_move_number(self) -> None:
        prompt = PromptScene(
            self.app, self.tr("action.jump"), self._move_number, self.playback.seek_move
        )
        self.app.push(prompt)

    def _move_number(self, text: str) -> int:
        digits = re.sub(r"[.,\s](?=\d{3})", "", text.strip())
        if not (digits.isdecimal() and int(digits) <= self.playback.moves):
            raise Problem("watch.bad_number", last=self.playback.moves)
        return int(digits)
