"""A class list as it was read, to be checked and mended before anything is kept."""

import codecs
from functools import partial
from itertools import permutations
from pathlib import PurePath

from hanoi.formats.class_list import AmbiguousColumn, ClassList
from hanoi.formats.spreadsheet import is_workbook
from hanoi.people.who import Name, numbered
from hanoi.storage.roster import parse_roster
from hanoi.text.message import Problem
from hanoi.ui import destinations as to
from hanoi.ui.setup.player_cards import card_name, draw_tick
from hanoi.ui.stage.draw.theme import GAP, HAIR, PAD, SMALL, SNUG, TIGHT, Colour, Size, Theme
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions, draw_stepper
from hanoi.ui.widgets.cards import draw_card, page

# By the names that a spreadsheet's Save As gives them.
_ENCODINGS = {
    "utf-8": "UTF-8",
    "cp1252": "Windows",
    "mac_roman": "Macintosh",
    "cp850": "MS-DOS",
    "cp1250": "Windows 1250",
    "cp1251": "Windows 1251",
    "cp1253": "Windows 1253",
    "cp1254": "Windows 1254",
}
_MOST_JOINED = 3  # columns, of which any two may be the first name and the surname
_LINES = 14


class ListPreviewScene(Scene):
    plain = True

    def __init__(self, ctx: Context, asked: to.ListPreview) -> None:
        super().__init__(ctx)
        self._asked, self._name = asked, asked.name or self.tr("list.pasted")
        self._column: str | None = None
        self._encoding: str | None = None
        self._list: ClassList | None = None
        self._columns: list[str | None] = []
        self._fault = ""
        self._unticked: set[int] = set()
        if isinstance(asked.first, AmbiguousColumn):
            choices = asked.first.choices
        else:
            self._list, choices, self._columns = asked.first, asked.first.columns.choices, [None]
        numbers = [str(number) for number, _ in choices]
        pairs = ["+".join(pair) for pair in permutations(numbers[:_MOST_JOINED], 2)]
        self._columns += (numbers + pairs) * (len(numbers) > 1)
        if not self._list:
            self._column = numbers[0]
            self._read()
        detected = self._list.code_page if self._list else None
        self._detected = next((name for name in _ENCODINGS if _same(name, detected)), "utf-8")

    @property
    def _pupils(self) -> list[Name]:
        return self._list.pupils if self._list else []

    @property
    def _ticked(self) -> list[Name]:
        return [pupil for index, pupil in enumerate(self._pupils) if index not in self._unticked]

    def actions(self) -> list[Action]:
        uses, book, ticked = [*self._asked.uses], self._asked.book, self._ticked
        # A list of strangers is more likely another class than this one's next term.
        if (
            book
            and book.people
            and 2 * book.find_listed(ticked, whole=True).count(None) > len(ticked)
        ):
            uses.reverse()
        several = len(self._columns) > 1
        is_text = bool(self._asked.name) and not is_workbook(self._asked.data)
        return [
            *(
                Action(use.name, (key,), partial(self._use, use), bool(ticked))
                for use, key in zip(uses, ("enter", "o"), strict=False)
            ),
            Action("cancel", ("escape",), self.back),
            Action("previous_column", (), partial(self._step_column, -1), several),
            Action("next_column", ("c",), partial(self._step_column, 1), several),
            Action("previous_encoding", (), partial(self._step_encoding, -1), is_text),
            Action("next_encoding", ("e",), partial(self._step_encoding, 1), is_text),
        ]

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, theme = self.tr, canvas.theme
        header, body, footer = page(area, 34)
        count, title = header.inset(TIGHT, 0).cut_right(170, GAP)
        canvas.text(self._name, title, Size.HEAD, bold=True, elide=True)
        words = tr("list.ticked", n=len(self._ticked))
        canvas.text(words, count, Size.LEAD, theme.accent, bold=True, align="right")
        side, names = body.cut_right(244, GAP)
        draw_card(canvas, names)
        if self._list:
            self._draw_names(canvas, names.inset(SNUG))
        else:
            canvas.text(
                self._fault, names.inset(PAD), Size.LEAD, theme.bad, align="centre", wrap=True
            )
        draw_card(canvas, side)
        self._draw_reading(canvas, side.inset(PAD, GAP))
        buttons = self.actions()[: len(self._asked.uses) + 1]
        draw_actions(self.ctx, canvas, footer, buttons, main=buttons[0].name)

    def _draw_names(self, canvas: Canvas, box: Box) -> None:
        theme, pupils, book = canvas.theme, numbered(self._pupils), self._asked.book
        known = book.find_listed(pupils, whole=True) if book and book.people else None
        columns = box.columns(max(2, -(-len(pupils) // _LINES)), TIGHT)
        cells = [cell for column in columns for cell in column.rows(_LINES)]
        for index, (pupil, cell) in enumerate(zip(pupils, cells, strict=False)):
            ticked = index not in self._unticked
            if canvas.choice(card_name(index), cell, partial(self._tick, index)):
                canvas.panel(cell, theme.highlight, 8, border=theme.accent)
            tick, name = cell.inset(TIGHT, 0).cut_left(18, SMALL)
            draw_tick(canvas, tick.centred(18, 18), on=ticked)
            is_new = ticked and known is not None and not known[index]
            ink = theme.good if is_new else theme.text if ticked else theme.muted
            canvas.text(pupil.label, name, Size.BODY, ink, bold=is_new, elide=True)

    def _draw_reading(self, canvas: Canvas, box: Box) -> None:
        tr, muted, table, read = self.tr, canvas.theme.muted, self.actions_by_name(), self._list
        values = {
            "column": " + ".join(read.columns.names) if read else "…",
            "encoding": _ENCODINGS[self._encoding or self._detected],
        }
        for name, value in values.items():
            less, more = table[f"previous_{name}"], table[f"next_{name}"]
            if more.enabled:
                heading, box = box.cut_top(20, HAIR)
                stepper, box = box.cut_top(28, SNUG)
                canvas.text(tr(f"list.{name}"), heading, Size.NOTE, muted, bold=True)
                draw_stepper(canvas, stepper, less, more, value, Size.BODY, "‹›")
        notes = self._notes(canvas.theme)
        for index, (words, ink) in enumerate(notes):
            wanted = 19 * (1 + canvas.width_of(words, Size.NOTE) // (0.85 * box.w))
            place, box = box.cut_top(min(wanted, box.h / (len(notes) - index)), SMALL)
            canvas.text(words, place, Size.NOTE, ink, wrap=True, elide=True)

    def _notes(self, theme: Theme) -> list[tuple[str, Colour]]:
        tr, read, book = self.tr, self._list, self._asked.book
        if not read:
            return []
        ids = read.columns.ids
        notes = [(tr("list.ids", column=ids) if ids else tr("list.no_ids"), theme.muted)]
        if read.skipped:
            notes.append((tr("roster.skipped", lines="; ".join(read.skipped[:10])), theme.muted))
        if book and book.people:
            known = book.find_listed(self._ticked, whole=True)
            leavers = [person.label for person in book.present if person not in known]
            notes.append((tr("list.new", n=known.count(None)), theme.good))
            if leavers:
                notes.append(
                    (tr("list.leaving", n=len(leavers), names=", ".join(leavers)), theme.bad)
                )
        return notes

    def _tick(self, index: int) -> None:
        self._unticked ^= {index}

    def _step_column(self, step: int) -> None:
        place = self._columns.index(self._column) + step
        self._column = self._columns[place % len(self._columns)]
        self._read()

    def _step_encoding(self, step: int) -> None:
        names = [*_ENCODINGS]
        name = names[(names.index(self._encoding or self._detected) + step) % len(names)]
        self._encoding = None if name == self._detected else name
        self._read()

    def _read(self) -> None:
        asked, before = self._asked, len(self._pupils)
        try:
            self._list = parse_roster(asked.data, self._name, self._column, self._encoding)
        except Problem as problem:
            self._list, self._fault = None, self.tr.say(problem.message)
        if self._list and before and len(self._pupils) != before:
            self._unticked = set()

    def _use(self, use: to.ListUse) -> None:
        self.ctx.back()
        use.then(PurePath(self._asked.name).stem, self._ticked)


def _same(encoding: str, other: str | None) -> bool:
    return other is not None and codecs.lookup(encoding).name == codecs.lookup(other).name
