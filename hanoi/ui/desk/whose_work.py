"""Asks, one by one, whose the files are that name no pupil of the class."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from hanoi.homework.marking import Marked
from hanoi.homework.matching import likeliest_first
from hanoi.people.who import Person
from hanoi.printable import printable
from hanoi.text.spoken import code_in_words
from hanoi.ui.stage.draw.theme import GAP, HAIR, SMALL, SNUG, TIGHT, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import dialog
from hanoi.ui.widgets.faces import draw_face

_COLUMNS, _ROW, _LINES = 4, 34, 2
_LAST_DAY = 4e9  # a tar may claim any date


class WhoseWork:
    """`done` are those who have work in the column already."""

    def __init__(
        self,
        ctx: Context,
        marked: list[Marked],
        owners: list[list[Person]],
        done: set[Person],
        then: Callable[[list[list[Person]]], None],
    ) -> None:
        self._ctx, self._marked, self._owners, self._done = ctx, marked, owners, done
        self._asked = [index for index, pupils in enumerate(owners) if not pupils]
        self._place, self._finish = 0, partial(then, owners)
        self._several = False

    @property
    def _chosen(self) -> list[Person]:
        return self._owners[self._asked[self._place]]

    def actions(self) -> list[Action]:
        several = Action("several_pupils", ("g",), self._choose_several)
        return [
            Action("previous_file", ("backspace",), self._go_back, self._place > 0),
            Action("done", ("d",), self._go_on, bool(self._chosen)) if self._several else several,
            Action("skip_file", ("s",), self._skip),
            Action("skip_rest", ("escape",), self._finish),
        ]

    def draw(self, canvas: Canvas, area: Box) -> None:
        ctx, theme = self._ctx, canvas.theme
        marked = self._marked[self._asked[self._place]]
        # Pupils often sign at the top.
        text = (marked.code or marked.finding.output)[:400]
        opening = [printable(line).strip() for line in text.split("\n") if line.strip()][:_LINES]
        others = (pupils for pupils in self._owners if pupils is not self._chosen)
        done = self._done.union(*others)
        everyone = sorted(ctx.stores.ranking.marks.present, key=done.__contains__)
        pupils = likeliest_first(" ".join([marked.file, *opening]), everyone)
        count = -(-len(pupils) // _COLUMNS)
        title = ctx.tr("homework.whose", n=self._place + 1, total=len(self._asked))
        body, footer = dialog(canvas, area, title, 770, min(area.h - SNUG, 210 + _ROW * count))
        file, body = body.cut_top(74, SNUG)
        canvas.panel(file, theme.background, 10)
        name, *lines = file.inset(GAP, SMALL).rows(1 + _LINES)
        day, name = name.cut_right(130, SMALL)
        saved = f"{datetime.fromtimestamp(min(max(0, marked.saved_at), _LAST_DAY)):%Y-%m-%d %H:%M}"
        canvas.text(saved * bool(marked.saved_at), day, Size.NOTE, theme.muted, align="right")
        path = printable(marked.file)
        canvas.text(
            path if len(path) < 70 else f"…{path[-68:]}", name, Size.BODY, bold=True, elide=True
        )
        for line, place in zip(opening, lines, strict=False):
            with canvas.hushed():
                canvas.text(line, place, Size.NOTE, theme.muted, mono=True, elide=True)
            canvas.note(code_in_words(ctx.tr, line) if marked.code else line, place)
        places = (
            cell for row in body.rows(count or 1, HAIR) for cell in row.columns(_COLUMNS, TIGHT)
        )
        for pupil, place in zip(pupils, places, strict=False):
            lit = canvas.choice(f"pupil {pupil.id}", place, partial(self._give, pupil))
            chosen = pupil in self._chosen
            ground = theme.highlight if chosen else theme.panel if pupil in done else theme.raised
            canvas.panel(place, ground, 8, border=theme.accent if lit or chosen else theme.raised)
            face, label = place.inset(SMALL, HAIR).cut_left(place.h - TIGHT, SMALL)
            draw_face(ctx, canvas, face, pupil.id)
            canvas.text(pupil.label, label, Size.BODY, bold=pupil not in done, elide=True)
            canvas.note("✓" if chosen else ctx.tr("spoken.has_work") * (pupil in done), label)
        draw_actions(ctx, canvas, footer, self.actions(), main="done")

    def _give(self, pupil: Person) -> None:
        if pupil in self._chosen:
            self._chosen.remove(pupil)
        else:
            self._chosen.append(pupil)
        if not self._several:
            self._go_on()

    def _choose_several(self) -> None:
        self._several = True

    def _skip(self) -> None:
        self._chosen.clear()
        self._go_on()

    def _go_on(self) -> None:
        self._several = False
        if self._place + 1 == len(self._asked):
            self._finish()
        else:
            self._place += 1

    def _go_back(self) -> None:
        self._chosen.clear()
        self._place, self._several = self._place - 1, False
        self._chosen.clear()
