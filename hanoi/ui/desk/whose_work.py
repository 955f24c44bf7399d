"""Asks, one by one, whose the files are that name no pupil of the class."""

from collections.abc import Callable
from functools import partial

from hanoi.homework.marking import Marked
from hanoi.homework.matching import likeliest_first
from hanoi.people.who import Person
from hanoi.printable import printable
from hanoi.ui.stage.draw.theme import GAP, HAIR, SMALL, SNUG, TIGHT, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import dialog
from hanoi.ui.widgets.faces import draw_face

_COLUMNS, _ROW, _LINES = 4, 34, 2


class WhoseWork:
    def __init__(
        self,
        ctx: Context,
        marked: list[Marked],
        owners: list[Person | None],
        pupils: list[Person],
        then: Callable[[list[Person | None]], None],
    ) -> None:
        self._ctx, self._marked, self._owners, self._pupils = ctx, marked, owners, pupils
        self._asked = [index for index, owner in enumerate(owners) if not owner]
        self._place, self._done = 0, partial(then, owners)

    def actions(self) -> list[Action]:
        return [
            Action("previous_file", ("backspace",), self._go_back, self._place > 0),
            Action("skip_file", ("s",), partial(self._give, None)),
            Action("skip_rest", ("escape",), self._done),
        ]

    def draw(self, canvas: Canvas, area: Box) -> None:
        ctx, theme = self._ctx, canvas.theme
        marked = self._marked[self._asked[self._place]]
        # Pupils often sign at the top.
        text = (marked.code or marked.finding.output)[:400]
        opening = [printable(line).strip() for line in text.split("\n") if line.strip()][:_LINES]
        free = [pupil for pupil in self._pupils if pupil not in self._owners]
        pupils = likeliest_first(" ".join([marked.file, *opening]), free)
        count = -(-len(pupils) // _COLUMNS)
        title = ctx.tr("homework.whose", n=self._place + 1, total=len(self._asked))
        body, footer = dialog(canvas, area, title, 770, min(area.h - SNUG, 210 + _ROW * count))
        file, body = body.cut_top(74, SNUG)
        canvas.panel(file, theme.background, 10)
        name, *lines = file.inset(GAP, SMALL).rows(1 + _LINES)
        path = printable(marked.file)
        canvas.text(
            path if len(path) < 90 else f"…{path[-88:]}", name, Size.BODY, bold=True, elide=True
        )
        for line, place in zip(opening, lines, strict=False):
            canvas.text(line, place, Size.NOTE, theme.muted, mono=True, elide=True)
        places = (
            cell for row in body.rows(count or 1, HAIR) for cell in row.columns(_COLUMNS, TIGHT)
        )
        for pupil, place in zip(pupils, places, strict=False):
            lit = canvas.choice(f"pupil {pupil.id}", place, partial(self._give, pupil))
            canvas.panel(place, theme.raised, 8, border=theme.accent if lit else None)
            face, label = place.inset(SMALL, HAIR).cut_left(place.h - TIGHT, SMALL)
            draw_face(ctx, canvas, face, pupil.id)
            canvas.text(pupil.label, label, Size.BODY, bold=True, elide=True)
        draw_actions(ctx, canvas, footer, self.actions())

    def _give(self, pupil: Person | None) -> None:
        self._owners[self._asked[self._place]] = pupil
        if self._place + 1 == len(self._asked):
            self._done()
        else:
            self._place += 1

    def _go_back(self) -> None:
        self._place -= 1
        self._owners[self._asked[self._place]] = None
