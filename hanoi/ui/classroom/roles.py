"""The labels source, spare and target, which slide from peg to peg as calls begin and end."""

from hanoi.rules.towers import PEGS
from hanoi.solver.recursion import Call
from hanoi.text.translator import Translator
from hanoi.ui.stage.draw.geometry import around
from hanoi.ui.stage.draw.theme import Colour, Size, Theme
from hanoi.ui.stage.scene import Box, Canvas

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
        theme, column, taken = canvas.theme, box.w / 3, set()
        for name, place, ink in zip(role_names(tr), self._places, role_inks(theme), strict=True):
            if place in taken:  # a wrong call can give one peg two roles
                continue
            taken.add(place)
            centre = box.x + column * (place + 0.5), box.centre[1]
            pill = around(centre, min(column - 2, 130), box.h)
            canvas.panel(pill, theme.panel, box.h / 2, border=ink)
            canvas.text(name, pill, Size.BIG, ink, bold=True, align="centre")


def role_names(tr: Translator) -> tuple[str, ...]:
    """In the order of a call's pegs."""
    return tr("role.source"), tr("role.target"), tr("role.spare")


def role_inks(theme: Theme) -> tuple[Colour, ...]:
    """The same under the pegs and in the code."""
    return theme.info, theme.good, theme.readable((255, 150, 200))


def _pegs_of(call: Call) -> list[float]:
    return [PEGS.index(peg) for peg in call[1:]]
