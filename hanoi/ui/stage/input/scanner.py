"""One switch: whatever can be pressed lights in turn, and any key takes the lit one."""

from functools import partial

from hanoi.ui.stage.context import Context
from hanoi.ui.stage.draw.canvas import Canvas, Hotspot
from hanoi.ui.stage.draw.geometry import Box
from hanoi.ui.stage.draw.painter import Painter
from hanoi.ui.stage.draw.theme import INK, WHITE, Size
from hanoi.ui.stage.scene import Scene, SceneStack

_MORE = 150, 34


class Scanner:
    def __init__(self, stack: SceneStack, painter: Painter, ctx: Context) -> None:
        self._stack, self._painter, self._ctx = stack, painter, ctx
        self._scene: Scene | None = None
        self._stops: list[Hotspot] = []
        self._index, self._waited = 0, 0.0
        self.lit: Box | None = None

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        if self._waited < self._ctx.settings.switch_pace:
            return False
        self._index, self._waited = self._index + 1, 0.0
        return True

    def take(self) -> None:
        """It stays lit for a second press, unless it is a peg: a move needs another."""
        canvas = self._painter.lay_out()
        if self._stops:
            stop, self._waited = self._stops[self._index], 0.0
            self._index *= stop not in canvas.pegs
            stop.press(stop.box.centre)

    def draw(self, canvas: Canvas, area: Box) -> None:
        scene = self._stack.top
        buttons = {s.box: s for s in canvas.hotspots if not s.drag and s.box != canvas.field}
        more = area.cut_top(_MORE[1] + 8)[0].centred(*_MORE)
        self._stops = [*canvas.pegs, *buttons.values()]
        if not scene.overlay:  # the list of keys has all that has no button
            self._stops.append(Hotspot(more, partial(_open_keys, scene)))
        if scene is not self._scene:
            self._scene, self._waited, self._index = scene, 0.0, self._first(canvas)
        self._index %= len(self._stops) or 1
        self.lit = self._stops[self._index].box if self._stops else None
        if self.lit == more:
            canvas.panel(more, WHITE, 10)
            canvas.text(self._ctx.tr("switch.more"), more, Size.BIG, INK, bold=True, align="centre")
        if self.lit:
            _draw_frame(canvas, self.lit)

    def _first(self, canvas: Canvas) -> int:
        """The pegs, or else what Enter would do."""
        focused = (target.box for target in canvas.targets if target.name == canvas.focus)
        boxes, wanted = [stop.box for stop in self._stops], next(focused, None)
        starts = (boxes.index(box) for box in (wanted, canvas.main) if box in boxes)
        return 0 if canvas.pegs else next(starts, 0)


def _open_keys(scene: Scene, _: object) -> None:
    scene.actions_by_name()["keys"].run()


def _draw_frame(canvas: Canvas, box: Box) -> None:
    """In a colour that nothing else has, with a dark edge that shows on any ground."""
    w, h = round(box.w), round(box.h)
    canvas.art(
        "lit", box.inset(-9), across=w + 18, down=h + 18, inner_across=w + 6, inner_down=h + 6
    )
