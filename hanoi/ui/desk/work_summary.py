"""A homework beside the markbook: how far the marking is, and the class's commonest faults."""

from collections import Counter
from collections.abc import Sequence

from hanoi.homework.work import Column, Work
from hanoi.text.tasks import short_names
from hanoi.ui.desk.marks import draw_progress, draw_task_icon
from hanoi.ui.stage.draw.theme import BUTTON_HEIGHT, GAP, HAIR, SMALL, SNUG, TIGHT, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context
from hanoi.ui.widgets.buttons import draw_action
from hanoi.ui.widgets.cards import draw_card

_LINE = 17


def draw_summary(
    ctx: Context, canvas: Canvas, box: Box, column: Column, tools: Sequence[Action]
) -> None:
    tr, theme, pupils = ctx.tr, canvas.theme, ctx.stores.ranking.marks.present
    draw_card(canvas, box)
    box = box.inset(GAP)
    for action in reversed(tools):
        button, box = box.cut_bottom(BUTTON_HEIGHT - TIGHT, SMALL)
        draw_action(ctx, canvas, button, action._replace(keys=()))
    head, box = box.cut_top(40, TIGHT)
    icon, head = head.cut_left(36, SMALL)
    draw_task_icon(canvas, icon, None)
    title, note = head.cut_top(22)
    canvas.text(column.title(tr), title, Size.LEAD, bold=True)
    canvas.text(tr("marks.most", n=column.homework.out_of), note, Size.NOTE, theme.muted)
    count, box = box.cut_top(20)
    bar, box = box.cut_top(7, SNUG)
    marked = column.count_marked(pupils)
    canvas.text(tr("homework.progress", n=marked, total=len(pupils)), count, Size.BODY, bold=True)
    draw_progress(canvas, bar, marked / (len(pupils) or 1))
    works = {
        name: column.work.get(p, Work())
        for name, p in zip(short_names(pupils), pupils, strict=True)
    }
    faults = Counter(w.cause for w in works.values() if w.cause and w.score is not None)
    for key, ink, lines in (
        ("look", theme.accent, [name for name, work in works.items() if work.is_undecided]),
        ("missing", theme.info, [name for name, work in works.items() if not work.file]),
        (
            "faults",
            theme.bad,
            [f"{n} × {tr(f'work.{cause}')}" for cause, n in faults.most_common()],
        ),
    ):
        if lines and box.h > 2 * _LINE:
            heading, box = box.cut_top(_LINE)
            canvas.text(tr(f"homework.{key}", n=len(lines)), heading, Size.NOTE, ink, bold=True)
            for words in lines if key == "faults" else [", ".join(lines)]:
                box = _draw_lines(canvas, box, words) if box.h > _LINE else box


def _draw_lines(canvas: Canvas, box: Box, words: str) -> Box:
    """As many as three lines hold. Returns the room below them."""
    lines = min(3, box.h // _LINE, 1 + int(1.1 * canvas.width_of(words, Size.NOTE) / box.w))
    place, rest = box.cut_top(lines * _LINE + HAIR, TIGHT)
    canvas.text(words, place, Size.NOTE, wrap=True, elide=True)
    return rest
