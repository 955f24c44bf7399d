"""How a task, a pupil and a mark look in the markbook, and wherever else they are shown."""

from functools import partial

from hanoi.homework.verdict import Score
from hanoi.homework.work import Column, Work
from hanoi.people.marks import Mark, Markbook, State
from hanoi.people.tasks import Task, TaskKind
from hanoi.people.who import Person
from hanoi.text.tasks import short_title, why_absent
from hanoi.text.translator import Translator
from hanoi.ui.stage.draw.theme import GOLD, HAIR, SMALL, SNUG, TIGHT, WHITE, Colour, Size, mix
from hanoi.ui.stage.scene import Box, Canvas, Context
from hanoi.ui.widgets.cards import draw_stars
from hanoi.ui.widgets.faces import draw_face
from hanoi.ui.widgets.small_tower import draw_small_tower

GREEN, RED = (34, 160, 106), (176, 26, 36)
_MARK_WIDTH = 30


def draw_heading(
    tr: Translator, canvas: Canvas, box: Box, ground: Colour, book: Markbook, of: Task | Column
) -> None:
    muted, total = canvas.theme.muted, len(book.present)
    if isinstance(of, Column):
        task, name, discs = None, of.title(tr), of.homework.discs
        done = of.count_marked(book.present)
    else:
        task, name, done = of, "", book.done(of)
        discs = of.puzzle.discs * (of.kind == TaskKind.PUZZLE)

    def draw(box: Box) -> None:
        foot, top = box.cut_bottom(14)
        size, title = top.cut_bottom(15)
        icon, size = size.cut_left(size.h, HAIR)
        draw_task_icon(canvas, icon, task)
        if discs:
            canvas.text(tr("discs", n=discs), size, Size.NOTE, muted)
        canvas.text(
            short_title(tr, task) if task else name, title, Size.NOTE, bold=True, elide=True
        )
        count, bar = foot.cut_right(36, HAIR)
        draw_progress(canvas, bar.centred(bar.w, 5), done / (total or 1))
        with canvas.hushed():
            canvas.text(f"{done}/{total}", count, Size.NOTE, muted, align="right")
        canvas.note(tr("desk.sizes", n=done, total=total), count)

    canvas.flat(box, ground, (task, name, discs, done, total, tr.language), draw)


def draw_pupil(
    ctx: Context,
    canvas: Canvas,
    box: Box,
    ground: Colour,
    pupil: Person,
    number: int | None,
    *,
    lit: bool,
) -> None:
    """Whoever has no `number` is not counted, and it says why."""
    theme, note = canvas.theme, "" if number else why_absent(ctx.tr, pupil)

    def draw(box: Box) -> None:
        place, rest = box.cut_left(17, TIGHT)
        face, name = rest.cut_left(box.h, SMALL)
        draw_face(ctx, canvas, face, pupil.id)
        if number:
            canvas.text(str(number), place, Size.NOTE, theme.muted, align="right")
        else:
            aside, name = name.cut_right(canvas.width_of(note, Size.NOTE), TIGHT)
            canvas.text(note, aside, Size.NOTE, theme.muted)
        ink = theme.accent if lit else None if number else theme.muted
        canvas.text(pupil.label, name, Size.BODY, ink, bold=bool(number), elide=True)

    key = pupil.label, ctx.people.look_of(pupil.id), number, note, lit
    canvas.flat(box, ground, key, draw)


def draw_mark(
    tr: Translator, canvas: Canvas, box: Box, ground: Colour, task: Task, mark: Mark
) -> None:
    if mark.state != State.DONE or task.kind == TaskKind.FUNCTION:  # or else its stars say it
        canvas.note(state_in_words(tr, mark), box)
    if mark.state != State.TRIED:
        stars, ticked = mark.stars, task.kind == TaskKind.FUNCTION
        canvas.flat(box, ground, (stars, ticked), partial(_draw_grade, canvas, stars, ticked))
        return
    theme, words = canvas.theme, tr("desk.tries", n=len(mark.tries))
    face, ink = (RED, WHITE) if mark.keeps_failing else (mix(theme.panel, GOLD, 0.22), theme.accent)
    if mark.best:
        words = tr("desk.sizes", n=len(mark.best), total=len(task.puzzles))
        face, ink = mix(theme.panel, theme.info, 0.16), theme.info
    canvas.flat(box, ground, (words, face), partial(_draw_pill, canvas, words, face, ink))


def state_in_words(tr: Translator, mark: Mark) -> str:
    return ", ".join(
        [tr(f"state.{mark.state}"), *[tr("spoken.keeps_failing")] * mark.keeps_failing]
    )


def draw_work(tr: Translator, canvas: Canvas, box: Box, ground: Colour, work: Work | None) -> None:
    """Its mark, and as much of its label as fits."""

    def draw(work: Work, box: Box) -> None:
        number, label = box.cut_left(_MARK_WIDTH, SMALL)
        mark = "–" if work.mark is None else tr.decimal(work.mark)
        canvas.text(mark, number, Size.BODY, bold=True, align="right", elide=True)
        draw_label(tr, canvas, work, label)

    if work:
        canvas.flat(box, ground, (work.label.key, work.mark, tr.language), partial(draw, work))
    else:
        canvas.note(tr("work.missing"), box)
        canvas.fill(box.cut_left(_MARK_WIDTH)[0].cut_right(11)[0].centred(11, 2), canvas.theme.line)


def draw_label(tr: Translator, canvas: Canvas, work: Work, box: Box) -> None:
    """Green, red, blue for a mark of another kind, or amber while there is none."""
    theme, standing = canvas.theme, work.standing
    face, ink, icon = mix(theme.panel, RED, 0.16 if theme.pale else 0.4), theme.bad, "icons/bug"
    if work.mark is None:
        face, ink, icon = (
            mix(theme.panel, GOLD, 0.4 if theme.pale else 0.22),
            theme.accent,
            "icons/look",
        )
    elif standing in (None, Score.NOT_RECURSIVE):
        face, ink = mix(theme.panel, theme.info, 0.16), theme.info
        icon = "icons/look" if standing else "pencil"
    elif standing and standing > Score.SLIP:
        face, ink, icon = mix(theme.panel, GREEN, 0.2), theme.good, "icons/done"
    pill = box.cut_left(min(box.w, label_width(tr, canvas, work)))[0]
    fits = label_width(tr, canvas, work) * 0.9 <= box.w
    canvas.panel(pill if fits else pill._replace(w=13 + 2 * SMALL), face, box.h / 2)
    picture, words = pill.inset(SMALL, 0).cut_left(13, TIGHT)
    canvas.art(icon, picture.centred(13, 13), main=ink)
    if fits:
        canvas.text(tr.say(work.label), words, Size.NOTE, ink, bold=True)
    else:
        canvas.note(tr.say(work.label), words)


def label_width(tr: Translator, canvas: Canvas, work: Work) -> float:
    return canvas.width_of(tr.say(work.label), Size.NOTE, bold=True) + 32


def _draw_grade(canvas: Canvas, stars: int | None, ticked: bool, box: Box) -> None:
    if stars is None:
        canvas.fill(box.cut_left(24)[0].centred(11, 2), canvas.theme.line)
    elif ticked:
        canvas.art("icons/done", box.cut_left(24)[0].centred(box.h, box.h))
    else:
        draw_stars(canvas, box.cut_left(3 * box.h)[0], stars)


def _draw_pill(canvas: Canvas, words: str, face: Colour, ink: Colour, box: Box) -> None:
    pill = box.cut_left(min(box.w, canvas.width_of(words, Size.NOTE, bold=True) + 2 * SNUG))[0]
    canvas.panel(pill, face, box.h / 2)
    canvas.text(words, pill, Size.NOTE, ink, bold=True, align="centre")


def draw_task_icon(canvas: Canvas, box: Box, task: Task | None) -> None:
    """None is a homework."""
    side = min(box.w, box.h)
    if task and task.kind == TaskKind.PUZZLE:
        draw_small_tower(canvas, box.centred(side, side), task.puzzle.discs)
    else:
        canvas.art(f"icons/{task.kind if task else TaskKind.FUNCTION}", box.centred(side, side))


def draw_progress(canvas: Canvas, box: Box, share: float) -> None:
    canvas.panel(box, mix(canvas.theme.raised, canvas.theme.line, 0.2), box.h / 2)
    if share:
        canvas.panel(box._replace(w=max(box.h, box.w * share)), GREEN, box.h / 2)
