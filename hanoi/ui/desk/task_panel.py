"""Beside the class: a task's commonest mistake and who made it, or else how pupils begin."""

from collections.abc import Sequence
from functools import partial

from hanoi.people.marks import Markbook, Mistake, common_mistake
from hanoi.people.tasks import Task
from hanoi.text.tasks import short_names
from hanoi.ui.stage.background import Pending
from hanoi.ui.stage.draw.theme import BUTTON_HEIGHT, GAP, GOLD, HAIR, SMALL, SNUG, TIGHT, Size, mix
from hanoi.ui.stage.scene import Action, Box, Canvas, Context
from hanoi.ui.widgets.board import Board, Marks
from hanoi.ui.widgets.buttons import draw_action
from hanoi.ui.widgets.cards import draw_card
from hanoi.ui.widgets.faces import draw_face

_Found = list[Mistake]  # the example first; empty is "none", which is not "not yet"
_FACE_HEIGHT, _FACES_ACROSS = 44, 3


class TaskPanel:
    def __init__(self, ctx: Context) -> None:
        self._ctx, self._tr = ctx, ctx.tr
        self._book: Markbook | None = None
        self._reading = object()  # stands for the book in a picture's key, without keeping it
        self._task: Task | None = None
        self._studying: tuple[Task, Pending[_Found]] | None = None
        self._mistakes: dict[Task, _Found] = {}  # an earlier reading's stay until they are replaced
        self._studied: set[Task] = set()  # in this reading

    def take(self, book: Markbook, task: Task | None) -> None:
        """One study at a time, so that scrolling past thirty tasks does not start thirty."""
        if book is not self._book:
            self._reading, self._studied = object(), set()
        self._book, self._task = book, task
        if self._studying and (found := self._studying[1].value) is not None:
            self._mistakes[self._studying[0]], self._studying = found, None
            self._reading = object()
        if task and task not in self._studied and not self._studying:
            self._studied.add(task)
            study = partial(common_mistake, task, [*book.column(task).values()])
            self._studying = task, self._ctx.background.later(study)

    def draw(self, canvas: Canvas, box: Box, advice: str, buttons: Sequence[Action]) -> None:
        """The `advice` stands there until there is a mistake to show."""
        draw_card(canvas, box)
        box = box.inset(GAP)
        for action in reversed(buttons):
            button, box = box.cut_bottom(BUTTON_HEIGHT - TIGHT, SMALL)
            draw_action(self._ctx, canvas, button, action._replace(keys=()))
        if self._task and (found := self._mistakes.get(self._task)):
            key = box, self._reading, self._task, self._tr.language
            canvas.reuse(key, partial(self._draw_mistake, canvas, box, found))
        else:
            picture, words = box.centred(box.w, 260).cut_top(64, SNUG)
            canvas.art("satchel", picture.centred(64, 64))
            ink = canvas.theme.muted
            canvas.text(advice, words, Size.BODY, ink, align="centre", wrap=True, elide=True)

    def _draw_mistake(self, canvas: Canvas, box: Box, found: _Found) -> None:
        tr, theme, mistake = self._tr, canvas.theme, found[0]
        heading, box = box.cut_top(22, SMALL)
        canvas.text(tr("desk.mistake"), heading, Size.BODY, bold=True, align="centre")
        if mistake.towers and (move := mistake.move):
            picture, box = box.cut_top(min(box.w * 0.6, 110))
            picture = picture.centred(min(picture.w, 230), picture.h)
            board = Board(mistake.towers, rules=mistake.turn.puzzle.rules)
            shape = board.draw(canvas, picture, Marks(arrow=move))
            letters, box = box.cut_top(14, TIGHT)
            for number, peg in enumerate(mistake.towers.pegs):
                place = letters._replace(x=shape.peg_x(number) - 10, w=20)
                with canvas.hushed():
                    canvas.text(peg, place, Size.NOTE, theme.muted, bold=True, align="centre")
        words, box = box.cut_top(36, TIGHT)
        said = tr(f"mistake.{mistake.kind}")
        canvas.text(said, words, Size.NOTE, theme.bad, bold=True, align="centre", wrap=True)
        if better := mistake.better:
            advice, box = box.cut_top(30, SNUG)
            canvas.panel(advice, mix(theme.panel, GOLD, 0.22 if theme.pale else 0.14), 9)
            lamp, advice = advice.inset(SMALL, HAIR).cut_left(20, TIGHT)
            canvas.art("icons/advice", lamp.centred(20, 20))
            canvas.text(tr("desk.better", disc=better.disc, peg=better.target), advice, Size.NOTE)
        count, box = box.cut_top(20, HAIR)
        canvas.text(tr("list.ticked", n=len(found)), count, Size.BODY, bold=True)
        present = self._book.present if self._book else []
        names = dict(zip((pupil.id for pupil in present), short_names(present), strict=True))
        rows = box.cut_top(box.h // _FACE_HEIGHT * _FACE_HEIGHT)[0].rows(
            int(box.h // _FACE_HEIGHT) or 1
        )
        places = [place for row in rows for place in row.columns(_FACES_ACROSS)]
        for one, place in zip(found, places, strict=False):
            name, face = place.cut_bottom(16)
            draw_face(self._ctx, canvas, face, one.turn.who)
            words_under = names.get(str(one.turn.who), "")
            canvas.text(words_under, name, Size.NOTE, align="centre", elide=True)
