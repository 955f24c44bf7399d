"""The labels source, spare and target, which slide from peg to peg as calls begin and end."""

from collections.abc import Sequence

from hanoi.rules.towers import PEGS
from hanoi.solver.recursion import Call
from hanoi.text.translator import Translator
from hanoi.ui.stage.draw.theme import WIDE, Colour, Size, Theme
from hanoi.ui.stage.scene import Box, Canvas

_PEGS_A_SECOND = 4.5
_ROW, _PILL = 30, 130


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

    def height(self, canvas: Canvas, width: float, names: Sequence[str]) -> float:
        """Names too long for a peg's column take two rows."""
        widest = max(canvas.width_of(name, Size.BIG, bold=True) for name in names)
        return _ROW * (1 + (widest > width / 3 - 8))

    def draw(self, canvas: Canvas, box: Box, tr: Translator, names: Sequence[str] = ()) -> None:
        theme, column, taken = canvas.theme, box.w / 3, set()
        drop = box.h - _ROW if box.h >= 2 * _ROW else 0  # of the middle one
        most = box.w / 2 if drop else column
        for name, place, ink in zip(
            names or role_names(tr), self._places, role_inks(theme), strict=False
        ):
            if place in taken:  # a wrong call can give one peg two roles
                continue
            taken.add(place)
            w = min(most - 2, max(_PILL, canvas.width_of(name, Size.BIG, bold=True) + WIDE))
            x = box.x + max(0, min(column * (place + 0.5) - w / 2, box.w - w))
            pill = Box(x, box.y + drop * (1 - abs(place - 1)), w, box.h - drop - bool(drop))
            canvas.panel(pill, theme.panel, pill.h / 2, border=ink)
            canvas.text(name, pill, Size.BIG, ink, bold=True, align="centre", elide=bool(names))


def role_names(tr: Translator) -> tuple[str, ...]:
    """In the order of a call's pegs."""
    return tr("role.source"), tr("role.target"), tr("role.spare")


def role_inks(theme: Theme) -> tuple[Colour, ...]:
    """The same under the pegs and in the code."""
    return theme.info, theme.good, theme.readable((255, 150, 200))


def _pegs_of(call: Call) -> list[float]:
    return [PEGS.index(peg) for peg in call[1:]]
