"""The one playback control, for the demo, the review and a pupil's list."""

from functools import partial

from hanoi.solver.tracks import Track
from hanoi.text.translator import Translator
from hanoi.ui.stage.draw.canvas import Hotspot
from hanoi.ui.stage.draw.geometry import Point, clamp
from hanoi.ui.stage.draw.theme import GAP, TIGHT, Size
from hanoi.ui.stage.scene import Action, Box, Canvas
from hanoi.ui.widgets.buttons import draw_button, draw_stepper

# Moves a second. The last plays the 20-disc solution in under seven seconds.
SPEEDS = (0.125, 0.25, 0.5, 1, 2, 4, 10, 40, 200, 1000, 5000, 30_000, 160_000)
_TIMELINE_STEPS = 1 << 20
_BUTTON_WIDTH = 38


class Playback:
    def __init__(self, track: Track, speed: float) -> None:
        self.track = track
        self.position = 0
        self.playing = False
        self._speed = SPEEDS.index(speed)
        self._due = 0.0

    @property
    def speed(self) -> float:
        return SPEEDS[self._speed]

    @property
    def moves_done(self) -> int:
        return self.track.moves_done(self.position)

    @property
    def moves(self) -> int:
        return self.track.moves_done(self.track.length)

    @property
    def at_end(self) -> bool:
        return self.position == self.track.length

    def load(self, track: Track, position: int = 0) -> None:
        self.track, self.position = track, position

    def seek(self, position: int) -> None:
        self.position = clamp(position, 0, self.track.length)
        self.playing = False

    def seek_move(self, k: int) -> None:
        self.seek(self.track.length if k >= self.moves else self.track.position_of(max(k, 0)))

    def step(self, positions: int) -> None:
        self.seek(self.position + positions)

    def toggle(self) -> None:
        if self.at_end:
            self.position = 0
        self.playing, self._due = not self.playing and self.track.length > 0, 0.8

    def change_speed(self, steps: int) -> None:
        self._speed = clamp(self._speed + steps, 0, len(SPEEDS) - 1)

    def update(self, seconds: float) -> None:
        if self.playing:
            self._due += seconds * self.speed * self.track.positions_per_move
            whole = int(self._due)
            self._due -= whole
            self.position = min(self.position + whole, self.track.length)
            self.playing = not self.at_end

    def actions(self) -> list[Action]:
        faster, slower = partial(self.change_speed, 1), partial(self.change_speed, -1)
        return [
            Action("play", ("space", "f5"), self.toggle),
            Action("step", ("right", "pagedown"), partial(self.step, 1)),
            Action("step_back", ("left", "pageup"), partial(self.step, -1)),
            Action("faster", ("up",), faster, self._speed < len(SPEEDS) - 1),
            Action("slower", ("down",), slower, self._speed > 0),
            Action("to_start", ("home",), partial(self.seek, 0)),
            Action("to_end", ("end",), partial(self.seek, self.track.length)),
        ]

    def draw_timeline(self, canvas: Canvas, box: Box) -> None:
        theme, bar = canvas.theme, box.centred(box.w - 18, 6)
        reached = bar.w * (self.position / self.track.length if self.track.length else 0)
        canvas.fill(bar._replace(w=reached), theme.accent)
        canvas.fill(bar.cut_left(reached)[1], theme.line)
        canvas.dot((bar.x + reached, bar.centre[1]), 9, theme.accent)
        canvas.hotspots.append(self.seeking_spot(box, bar))

    def seeking_spot(self, box: Box, scale: Box) -> Hotspot:
        """Clicking or dragging in `box` seeks; `scale` spans the first move to the last."""

        def seek(point: Point) -> None:
            share = round((point[0] - scale.x) / scale.w * _TIMELINE_STEPS)
            self.seek_move((self.moves * share + _TIMELINE_STEPS // 2) // _TIMELINE_STEPS)

        return Hotspot(box, seek, seek)

    def draw_buttons(
        self, canvas: Canvas, box: Box, tr: Translator, table: dict[str, Action]
    ) -> Box:
        """Buttons for the scene's own `table`, which may override ours. Returns the room left."""
        signs = {"to_start": "⇤", "step_back": "←", "play": "▮▮" if self.playing else "▶"}
        for name, sign in (signs | {"step": "→", "to_end": "⇥"}).items():
            place, box = box.cut_left(_BUTTON_WIDTH, TIGHT)
            draw_button(
                canvas,
                place,
                table[name],
                sign,
                style="main" if name == "play" else "plain",
                size=Size.BIG,
            )
        place, box = box.cut_left(6)[1].cut_left(192, GAP)
        label = tr("speed.fast", n=int(self.speed))
        if self.speed < 1:
            label = tr("speed.slow", n=round(1 / self.speed))
        draw_stepper(canvas, place, table["slower"], table["faster"], label, Size.LEAD)
        return box
