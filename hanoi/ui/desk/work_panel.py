"""One pupil's work: their code, the sizes that pass, the first wrong move, and what to mend."""

from functools import partial

from hanoi.homework.work import Tried, Work
from hanoi.printable import printable
from hanoi.rules.towers import PEGS, towers_from
from hanoi.text.spoken import code_in_words
from hanoi.ui.classroom.own_code import CodeView
from hanoi.ui.desk.marks import GREEN, RED
from hanoi.ui.stage.draw.theme import GAP, HAIR, SMALL, SNUG, TIGHT, WHITE, Size, mix
from hanoi.ui.stage.scene import Box, Canvas, Context
from hanoi.ui.widgets import toy
from hanoi.ui.widgets.board import Board

_FINDINGS, _BOARD, _CHIP = 150, 190, 42


class WorkPanel:
    def __init__(self, ctx: Context, work: Work) -> None:
        self._tr, self._work, self.code = ctx.tr, work, CodeView(ctx.tr, work)
        replayed = None if work.sizes else work.replayed()
        self._sizes = work.sizes
        if replayed and replayed[0].towers:  # an output has only the one
            self._sizes = (Tried.of(replayed[0], replayed[0].towers.discs),)
        failing = (place for place, size in enumerate(self._sizes) if not size.passes)
        self._chosen = next(failing, max(0, len(self._sizes) - 2))  # or else the size that was set

    def choose(self, place: int) -> None:
        self._chosen = place

    def step(self, places: int) -> None:
        self._chosen = (self._chosen + places) % (len(self._sizes) or 1)

    def draw(self, canvas: Canvas, box: Box) -> None:
        theme, work = canvas.theme, self._work
        if not work.file:
            note = self._tr("work.missing.note")
            return canvas.text(note, box, Size.BODY, theme.muted, align="centre", wrap=True)
        findings = box
        if work.code or work.output.strip():
            findings, code = box.cut_bottom(_FINDINGS if self._sizes else 100, SNUG)
            canvas.panel(code, theme.background, 10)
            self.code.draw(canvas, code.inset(SNUG, SMALL), Size.NOTE)
        if self._sizes:
            board, findings = findings.cut_right(_BOARD, GAP)
            chips, findings = findings.cut_top(26, SMALL)
            self._draw_board(canvas, board, self._sizes[self._chosen])
            self._draw_sizes(canvas, chips)
        return self._draw_advice(canvas, findings)

    def _draw_sizes(self, canvas: Canvas, box: Box) -> None:
        theme, words = canvas.theme, self._tr("column.discs")
        label, box = box.cut_left(canvas.width_of(words, Size.NOTE) + HAIR, SMALL)
        canvas.text(words, label, Size.NOTE, theme.muted)
        places = box.cut_left(min(box.w, _CHIP * len(self._sizes)))[0].columns(
            len(self._sizes), HAIR
        )
        for index, (size, place) in enumerate(zip(self._sizes, places, strict=True)):
            colour, ink = (GREEN, theme.good) if size.passes else (RED, theme.bad)
            chosen = index == self._chosen
            canvas.on_click(place, partial(self.choose, index))
            face = (
                mix(colour, (0, 0, 0), 0.3 * size.passes)
                if chosen
                else mix(theme.panel, colour, 0.2)
            )
            canvas.panel(place, face, 8)
            sign = " ✓" if size.passes else " ✗"
            words = f"{len(size.towers)}{sign if place.w > 30 else ''}"
            with canvas.hushed():
                canvas.text(
                    words, place, Size.NOTE, WHITE if chosen else ink, bold=True, align="centre"
                )
            verdict = self._tr("spoken.passes" if size.passes else "speech.wrong")
            canvas.note(f"{len(size.towers)} {verdict}", place)

    def _draw_advice(self, canvas: Canvas, box: Box) -> None:
        theme, work = canvas.theme, self._work
        icon, box = box.cut_left(24, SMALL)
        if work.mended:
            line, box = box.cut_bottom(26, TIGHT)
            line = line._replace(x=icon.x, w=line.right - icon.x)
            canvas.panel(line, mix(theme.panel, GREEN, 0.2), 8)
            mended = printable(work.mended)
            with canvas.hushed():
                canvas.text(mended, line.inset(SMALL, 0), Size.NOTE, mono=True, elide=True)
            canvas.note(self._tr("spoken.mended", code=code_in_words(self._tr, mended)), line)
        elif work.error:
            line, box = box.cut_bottom(34, TIGHT)
            error = printable(work.error)
            canvas.text(error, line, Size.NOTE, theme.bad, bold=True, wrap=True, elide=True)
        art = "icons/advice" if work.advice or not work.verdict.passes else "icons/done"
        canvas.art(art, icon._replace(h=box.h).centred(24, 24))
        words = self._tr.say(work.advice) if work.advice else work.said(self._tr)
        canvas.text(words, box, Size.NOTE, wrap=True, elide=True)

    def _draw_board(self, canvas: Canvas, box: Box, size: Tried) -> None:
        """With the wrong move in red, and the right one in green."""
        theme, names = canvas.theme, dict(zip(PEGS, size.labels, strict=False))
        caption, box = box.cut_bottom(34)
        letters, box = box.cut_bottom(14)
        shape = Board(towers_from(size.towers)).draw(canvas, box.cut_top(GAP)[1])
        for number, name in enumerate(size.labels[: len(PEGS)]):
            place = letters._replace(x=shape.peg_x(number) - 30, w=60)
            with canvas.hushed():
                canvas.text(
                    printable(name), place, Size.NOTE, theme.muted, align="centre", elide=True
                )
        arrows = {
            pair: ink for pair, ink in ((size.due, GREEN), (size.made, RED)) if len({*pair}) == 2
        }
        for rise, (pair, ink) in zip((22, 10), arrows.items(), strict=False):
            start, end = (shape.peg_x(PEGS.index(peg)) for peg in pair[:2])
            arc = Box(min(start, end), shape.tip - rise - TIGHT, abs(end - start), rise)
            heads = end < start, end > start
            toy.draw_arc(
                canvas,
                arc.inset(TIGHT, 0),
                mix(ink, WHITE, 0.3 * (not theme.pale)),
                2.5,
                heads=heads,
            )
        made, due = ("→".join(names.get(p, "?") for p in pair) for pair in (size.made, size.due))
        key = "wrong_disc" if made == due else "wrong_move"
        words = self._tr(f"work.{key}", k=size.moves + 1, made=made or "?", due=due)
        if not due:
            key = "work.solves" if size.passes else "work.stops" if size.moves else "run.no_move"
            words = self._tr("work.goes_on" if made and not size.passes else key, n=size.moves)
        ink = theme.good if size.passes else theme.bad
        canvas.text(
            words, caption, Size.NOTE, ink, bold=True, align="centre", wrap=True, elide=True
        )
