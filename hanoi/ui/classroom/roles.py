"""The labels source, spare and target, which slide from peg to peg as calls begin and end."""

from hanoi.rules.towers import PEGS
from hanoi.solver.seek import Call
from hanoi.text.translator import Translator
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.geometry import Box, around

_ROLES = ("source", "target", "spare")
_PEGS_A_SECOND = 4.5


class RoleLabels:
    def __init__(self, call: Call) -> None:
        self._wanted = self._places = _pegs_of(call)

    def show(self, call: Call, *, at_once: bool) -> None:
        self._wanted = _pegs_of(call)
        if at_once:
            self._places = self._wanted

    def update(self, seconds: float) -> bool:
        if self._places == self._wanted:
            return False
        reach = seconds * _PEGS_A_SECOND
        self._places = [
            max(place - reach, min(wanted, place + reach))
            for place, wanted in zip(self._places, self._wanted, strict=True)
        ]
        return True

    def draw(self, canvas: Canvas, box: Box, tr: Translator) -> None:
        theme, column = canvas.theme, box.w / 3
        for role, place, ink in zip(
            _ROLES, self._places, (theme.info, theme.good, theme.muted), strict=True
        ):
            centre = box.x + column * (place + 0.5), box.centre[1]
            pill = around(centre, min(column - 6, 130), box.h)
            canvas.panel(pill, theme.panel, box.h / 2, border=ink)
            canvas.text(tr(f"role.{role}"), pill, 19, ink, bold=True, align="centre")


def _pegs_of(call: Call) -> list[float]:
    return [PEGS.index(peg) for peg in call[1:]]
