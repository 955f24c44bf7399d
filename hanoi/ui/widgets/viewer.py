"""Plays any track on a board, beside a panel: for the demo, the review and a pupil's list."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import Towers
from hanoi.rules.variants import Rules
from hanoi.solver.tracks import Track, moved_block
from hanoi.text.message import Problem
from hanoi.ui.stage.draw.theme import BUTTON_HEIGHT, GAP, HAIR, PAD, SNUG, TIGHT, Colour, Size
from hanoi.ui.stage.input.actions import Prompt
from hanoi.ui.stage.scene import Action, Box, Canvas, Context
from hanoi.ui.widgets.board import Board, Marks
from hanoi.ui.widgets.board_shape import BoardShape
from hanoi.ui.widgets.buttons import draw_button
from hanoi.ui.widgets.goal import draw_goal
from hanoi.ui.widgets.playback import Playback

_TALL = 400
_LONG_COUNT = 10**12
_FASTEST_AUDIBLE = 10  # moves a second
_BIG_NUMBER = re.compile(r"(\d{1,30})(?:(?:\^|\*\*)(\d{1,2}))?(?:([-+−])(\d{1,30}))?")


class View(StrEnum):
    """The panel beside the board. `TOWERS` has none."""

    CODE = auto()
    TREE = auto()
    BINARY = auto()
    GRAPH = auto()
    GROWTH = auto()
    DISTANCE = auto()
    TOWERS = auto()


class Pose(NamedTuple):
    """What the board shows: a position, perhaps with a disc in the air over some peg."""

    towers: Towers
    held: str | None = None
    over: str | None = None


class Viewer:
    def __init__(
        self,
        ctx: Context,
        rules: Rules,
        track: Track,
        speed: float,
        views: tuple[View, ...] = (View.TOWERS,),
    ) -> None:
        self._ctx, self._tr, self._rules, self._views = ctx, ctx.tr, rules, views
        self.playback = Playback(track, speed)
        self.view = views[0]
        self.goal: Puzzle | None = None  # whose goal to show
        self.board = Board(track.towers_at(0), rules=rules, life=ctx.life)
        self.board.labels = rules.pegs
        self._pose = Pose(self.board.towers)
        self._moves_shown = 0

    @property
    def towers(self) -> Towers:
        return self.playback.track.towers_at(self.playback.moves_done)

    def offer(self, views: tuple[View, ...]) -> None:
        self._views, self.view = views, self.view if self.view in views else views[0]

    def actions(self) -> list[Action]:
        prompt = Prompt(self._tr("action.jump"), self._move_number, self.playback.seek_move)
        return [
            *self.playback.actions(),
            Action("jump", ("j",), lambda: self._ctx.go(prompt)),
            Action("next_view", ("tab",), self._next_view, len(self._views) > 1),
        ]

    def update(self, seconds: float) -> bool:
        was_playing, position = self.playback.playing, self.playback.position
        self.playback.update(seconds)
        changed = (was_playing, position) != (self.playback.playing, self.playback.position)
        return self.board.update(seconds) or changed

    def show(self, pose: Pose | None = None) -> None:
        """Start the board on its way to `pose`, by default the playback's position."""
        pose, moves = pose or Pose(self.towers), self.playback.moves_done
        if pose == self._pose:
            return
        over = self._rules.pegs.index(pose.over) if pose.over else None
        self.board.quiet = self.playback.playing and self.playback.speed > _FASTEST_AUDIBLE
        # A leap over a whole smaller tower's moves is shown as the one move that it stands for.
        leapt = abs(moves - self._moves_shown) > 1 and not (self.playback.playing or pose.held)
        same_discs = pose.towers.discs == self.board.towers.discs
        block = moved_block(self.board.towers, pose.towers) if leapt and same_discs else 0
        self.board.show(pose.towers, pose.held, over, block=block)
        if pose.over:
            self.board.refuse(pose.over)
        self._pose, self._moves_shown = pose, moves

    def draw_board(self, canvas: Canvas, box: Box, *, outline: int = 0) -> BoardShape:
        if self.goal and not self.goal.home:
            top, box = box.cut_top(min(120, box.h * 0.34), TIGHT)
            draw_goal(canvas, top.cut_right(min(top.w, 230))[0], self.goal, self._tr)
        home = self.goal.home if self.goal else None
        marks = Marks(home=home, framed=outline, refused=self._pose.over)
        return self.board.draw(canvas, box.inset(0, HAIR), marks)

    def draw_frame(
        self,
        canvas: Canvas,
        area: Box,
        words: tuple[str, Colour],
        table: dict[str, Action],
        extra: Action,
        panel_width: float = 0,
        *,
        own_code: bool = False,
    ) -> tuple[Box, Box, Box | None]:
        """Draws the caption and the controls, with one `extra` button, for the scene's `table`.

        Returns the room for the title, for the board and, if the view has one, for the panel.
        A pupil's `own_code` may be long, and so may its names in the caption.
        """
        theme, playback = canvas.theme, self.playback
        header, rest = area.inset(PAD, SNUG).cut_top(28)
        caption, rest = rest.cut_top(52, TIGHT)
        controls, rest = rest.cut_bottom(BUTTON_HEIGHT)
        timeline, body = rest.cut_bottom(26)
        count = self._tr("watch.count", k=playback.moves_done, total=playback.moves)
        if playback.moves > _LONG_COUNT:
            count = f"{self._tr.number(playback.moves_done)} / {self._tr.number(playback.moves)}"
        counter, title = header.cut_right(canvas.width_of(count, Size.BIG), GAP)
        if playback.moves or not own_code:
            canvas.text(count, counter, Size.BIG, theme.muted, align="right")
        canvas.text(words[0], caption, Size.HEAD, words[1], wrap=True, elide=own_code)
        inside = None
        if self.view != View.TOWERS or panel_width:
            least, share = (452, 0.52) if canvas.least_text else (400, 0.46)
            # Beside so wide a panel, the board is tiny.
            if panel_width and body.h > _TALL and not own_code:
                panel, body = body.cut_top(_TALL * 0.56, TIGHT)
            else:
                panel, body = body.cut_right(max(panel_width or least, body.w * share), GAP)
            canvas.panel(panel, theme.panel)
            inside = panel.inset(GAP, SNUG)
        playback.draw_timeline(canvas, timeline)
        self._draw_controls(canvas, controls, table, extra)
        return title, body, inside

    def _draw_controls(
        self, canvas: Canvas, box: Box, table: dict[str, Action], action: Action
    ) -> None:
        rest = self.playback.draw_buttons(canvas, box, self._tr, table)
        leave, rest = rest.cut_right(38, TIGHT)
        keys, rest = rest.cut_right(38, TIGHT)
        extra, view = rest.cut_right(rest.w * 0.5, TIGHT)
        draw_button(canvas, leave, table["back"], "✕", size=Size.LEAD)
        draw_button(canvas, keys, table["keys"], "?", size=Size.LEAD)
        label = self._tr(f"button.{action.name}")
        draw_button(canvas, extra, action, label, self._ctx.key_of(action))
        if len(self._views) > 1:
            label, change = self._tr(f"view.{self.view}"), table["next_view"]
            draw_button(canvas, view, change, label, self._ctx.key_of(change))

    def _next_view(self) -> None:
        self.view = self._views[(self._views.index(self.view) + 1) % len(self._views)]

    def _move_number(self, text: str) -> int:
        number = _big_number(text)
        if number is None or not 0 <= number <= self.playback.moves:
            raise Problem("watch.bad_number", last=self.playback.moves)
        return number


def draw_viewer_title(canvas: Canvas, box: Box, title: str) -> None:
    canvas.text(title, box, Size.BIG, canvas.theme.accent, bold=True, elide=True)


def _big_number(text: str) -> int | None:
    """As people type one: 1,000,000 or 2^64 - 1."""
    tidy = "".join(re.sub(r"[.,\s](?=\d{3})", "", text.strip()).split())
    if not (found := _BIG_NUMBER.fullmatch(tidy)):
        return None
    base, power, sign, offset = found.groups()
    value: int = int(base) ** int(power or 1)
    return value + int(offset or 0) * (1 if sign == "+" else -1)
