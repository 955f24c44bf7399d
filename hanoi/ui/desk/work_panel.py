"""A homework beside the markbook: how the class did, or one pupil's code and first wrong move."""

from collections import Counter
from collections.abc import Sequence

from hanoi.homework.verdict import Grade, Verdict
from hanoi.homework.work import Column, Work
from hanoi.people.who import Person
from hanoi.printable import printable
from hanoi.rules.towers import Move
from hanoi.solver.tracks import Recording
from hanoi.text.tasks import short_names
from hanoi.ui.classroom.own_code import CodeView
from hanoi.ui.desk.marks import draw_label, draw_progress, draw_task_icon, label_width
from hanoi.ui.stage.draw.theme import BUTTON_HEIGHT, GAP, HAIR, SMALL, SNUG, TIGHT, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context
from hanoi.ui.widgets.board import Board, Marks
from hanoi.ui.widgets.buttons import draw_action, draw_actions
from hanoi.ui.widgets.cards import draw_card
from hanoi.ui.widgets.faces import draw_face

_WORDS, _BUTTONS, _LINE = 42, 26, 17


class WorkPanel:
    def __init__(self, ctx: Context) -> None:
        self._ctx, self._tr = ctx, ctx.tr
        self._work = Work()
        self._code = CodeView(self._work)
        self._replayed: tuple[Verdict, Recording] | None = None

    def take(self, work: Work) -> None:
        if work != self._work:
            self._work, self._code = work, CodeView(work)
            self._replayed = work.replayed()

    def draw_pupil(self, canvas: Canvas, box: Box, pupil: Person, rulings: list[Action]) -> None:
        tr, theme, work = self._tr, canvas.theme, self._work
        canvas.panel(box, theme.panel, border=theme.accent)
        head, box = box.inset(GAP, SNUG).cut_top(36, SMALL)
        face, head = head.cut_left(head.h, SMALL)
        draw_face(self._ctx, canvas, face, pupil.id)
        name, file = head.cut_top(20)
        if work != Work():
            label, name = name.cut_right(label_width(tr, canvas, work), TIGHT)
            draw_label(tr, canvas, work, label)
        canvas.text(pupil.label, name, Size.LEAD, bold=True, elide=True)
        notes = [
            printable(work.file.rpartition("/")[2]),
            tr("work.by_hand") * (work.ruling is not None),
        ]
        canvas.text(" · ".join(filter(None, notes)), file, Size.NOTE, theme.muted, elide=True)
        buttons, box = box.cut_bottom(_BUTTONS, SMALL)
        draw_actions(self._ctx, canvas, buttons, rulings)
        if not work.file:
            canvas.text(
                tr("work.missing.note"), box, Size.BODY, theme.muted, align="centre", wrap=True
            )
            return
        if self._replayed and not work.ruling and work.verdict != Grade.OPTIMAL:
            picture, box = box.cut_bottom(min(170, box.h * 0.38), SNUG)
            self._draw_board(canvas, picture, *self._replayed)
        words, code = box.cut_bottom(_WORDS, TIGHT)
        if work.error and not work.ruling:
            error, code = code.cut_bottom(30, TIGHT)
            canvas.text(
                printable(work.error), error, Size.NOTE, theme.bad, bold=True, wrap=True, elide=True
            )
        if work.code or work.output.strip():
            canvas.panel(code, theme.background, 10)
            size = min(Size.NOTE, code.w / 28)  # so that a call's three pegs fit on its line
            self._code.draw(canvas, code.inset(SMALL, TIGHT), size)
        icon, words = words.cut_left(24, SMALL)
        canvas.art("icons/done" if work.is_right else "icons/advice", icon.centred(24, 24))
        said = tr("work.overruled") if work.ruling and not work.verdict.passes else work.said(tr)
        canvas.text(
            tr.say(work.advice) if work.advice else said, words, Size.NOTE, wrap=True, elide=True
        )

    def _draw_board(self, canvas: Canvas, box: Box, verdict: Verdict, moves: Recording) -> None:
        """At the first wrong move, or else where the moves end."""
        caption, box = box.cut_bottom(16, HAIR)
        k = verdict.first_wrong_move or verdict.moves + 1
        towers, words, marks = moves.towers_at(k - 1), self._work.said(self._tr), Marks()
        made = moves.pair_at(k) if k <= verdict.moves else verdict.refused
        if made and (right := verdict.expected):
            source, target = made
            arrow = Move(towers[source][-1] if towers[source] else 1, source, target)
            marks = Marks(arrow=arrow if source != target else None, refused=target)
            route, due = (
                "→".join(verdict.labels[peg] for peg in pair) for pair in (made, right[1:])
            )
            key = "work.wrong_disc" if route == due else "work.wrong_move"
            words = self._tr(key, k=k, made=route, due=due)
        board = Board(towers)
        board.labels = tuple(verdict.labels.values())
        board.draw(canvas, box.centred(min(box.w, 3.4 * box.h), box.h), marks)
        canvas.text(
            words, caption, Size.NOTE, canvas.theme.bad, bold=True, align="centre", elide=True
        )

    def draw_class(
        self,
        canvas: Canvas,
        box: Box,
        column: Column,
        pupils: list[Person],
        tools: Sequence[Action],
    ) -> None:
        tr, theme = self._tr, canvas.theme
        draw_card(canvas, box)
        box = box.inset(GAP)
        for action in reversed(tools):
            button, box = box.cut_bottom(BUTTON_HEIGHT - TIGHT, SMALL)
            draw_action(self._ctx, canvas, button, action._replace(keys=()))
        head, box = box.cut_top(40, TIGHT)
        icon, head = head.cut_left(36, SMALL)
        draw_task_icon(canvas, icon, None)
        title, note = head.cut_top(22)
        canvas.text(column.title(tr), title, Size.LEAD, bold=True)
        canvas.text(tr("discs", n=column.homework.discs), note, Size.NOTE, theme.muted)
        named = dict(zip(short_names(pupils), map(column.work.get, pupils), strict=True))
        right = sum(bool(work and work.is_right) for work in named.values())
        count, box = box.cut_top(20)
        bar, box = box.cut_top(7, SNUG)
        canvas.text(tr("homework.right", n=right, total=len(pupils)), count, Size.BODY, bold=True)
        draw_progress(canvas, bar, right / (len(pupils) or 1))
        for key, ink, names in (
            (
                "look",
                theme.accent,
                [n for n, work in named.items() if work and work.is_right is None],
            ),
            ("missing", theme.info, [name for name, work in named.items() if not work]),
        ):
            if names:
                heading, box = box.cut_top(_LINE)
                canvas.text(tr(f"homework.{key}", n=len(names)), heading, Size.NOTE, ink, bold=True)
                box = _draw_names(canvas, box, names)
        heading, box = box.cut_top(_LINE, HAIR)
        faulty = [work for work in named.values() if work and work.is_right is False]
        rows = box.cut_top(box.h // 24 * 24)[0].rows(max(1, int(box.h // 24)), TIGHT)
        kinds = Counter(work.label.key for work in faulty).most_common()
        if faulty:
            canvas.text(
                tr("homework.wrong", n=len(faulty)), heading, Size.NOTE, theme.bad, bold=True
            )
        for (key, times), place in zip(kinds, rows, strict=False):
            number, row = place.cut_left(28, TIGHT)
            canvas.text(f"{times} ×", number, Size.NOTE, bold=True, align="right")
            draw_label(tr, canvas, next(work for work in faulty if work.label.key == key), row)


def _draw_names(canvas: Canvas, box: Box, names: list[str]) -> Box:
    """As many as three lines hold. Returns the room below them."""
    words = ", ".join(names)
    lines = min(3, 1 + int(1.2 * canvas.width_of(words, Size.NOTE) / box.w))
    place, rest = box.cut_top(lines * _LINE + HAIR, TIGHT)
    canvas.text(words, place, Size.NOTE, wrap=True, elide=True)
    return rest
