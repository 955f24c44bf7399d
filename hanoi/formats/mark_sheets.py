"""The markbook as two tables: the marks to hand in, and their details."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from hanoi.formats.spreadsheet import Cell, Rows
from hanoi.match.result import MOST_STARS
from hanoi.people.marks import Mark, Markbook, State
from hanoi.people.tasks import Task, TaskKind
from hanoi.people.who import Person
from hanoi.solver.guide import minimum_of
from hanoi.text.tasks import task_title, why_absent
from hanoi.text.translator import Translator

_DETAILS = ("task", "state", "stars", "moves", "minimum", "tries", "seconds", "date", "puzzle")


class OtherMarks(NamedTuple):
    """A column that is no task's."""

    title: str
    marked_at: float
    out_of: int
    cells: Mapping[Person, tuple[Cell, str, str]]  # the mark, the state in words, and the comment


def mark_sheets(
    book: Markbook, tr: Translator, others: Sequence[OtherMarks] = ()
) -> dict[str, Rows]:
    """A task's mark is its stars: 0 if it was tried, and empty if not. Homework is not added in."""
    titles = [f"{n}. {task_title(tr, task)}" for n, task in enumerate(book.tasks, 1)]
    has_ids = any(pupil.pupil_id for pupil in book.pupils)
    has_leavers = book.pupils != book.present
    who = [tr("column.name"), *[tr("column.pupil_id")] * has_ids]
    total = [tr("marks.total", n=MOST_STARS * len(titles))] * bool(titles or not others)
    headings = [tr("marks.out_of", title=other.title, n=other.out_of) for other in others]
    marks: list[list[Cell]] = [
        [*who, *titles, *total, *headings, *[tr("marks.remark")] * has_leavers]
    ]
    columns = (*_DETAILS, *("mark", "out_of", "comment") * bool(others))
    details: list[list[Cell]] = [[*who, *(tr(f"column.{name}") for name in columns)]]
    for pupil, row in zip(book.pupils, book.rows, strict=True):
        own = [pupil.label, *[pupil.pupil_id] * has_ids]
        stars = [0 if mark.state == State.TRIED else mark.stars for mark in row]
        earned = [count for count in stars if count is not None]
        stars += [sum(earned) if earned else None] * len(total)
        handed_in = [other.cells.get(pupil, (None, tr("work.missing"), "")) for other in others]
        note = [None if pupil in book.present else why_absent(tr, pupil)] * has_leavers
        marks.append([*own, *stars, *(cells[0] for cells in handed_in), *note])
        blanks = [None] * (len(columns) - len(_DETAILS))
        for title, task, mark in zip(titles, book.tasks, row, strict=True):
            details.append([*own, title, *_details(task, mark, tr), *blanks])
        for other, cells in zip(others, handed_in, strict=True):
            facts = dict[str, Cell](zip(("mark", "state", "comment"), cells, strict=True))
            facts |= {"task": other.title, "out_of": other.out_of}
            facts["date"] = datetime.fromtimestamp(other.marked_at)
            details.append([*own, *map(facts.get, columns)])
    return {tr("marks.sheet"): marks, tr("marks.details"): details}


def _details(task: Task, mark: Mark, tr: Translator) -> list[Cell]:
    turn = mark.turn
    return [
        _state(task, mark, tr),
        mark.stars,
        mark.moves,
        sum(map(minimum_of, task.puzzles)),
        len(mark.tries),
        round(sum(best.seconds or 0 for best in mark.best.values()), 2) or None,
        datetime.fromtimestamp(turn.finished_at) if turn and turn.finished_at else None,
        task.puzzle.code if task.kind == TaskKind.PUZZLE else None,
    ]


def _state(task: Task, mark: Mark, tr: Translator) -> str:
    if mark.state == State.TRIED and mark.best:
        return tr("marks.towers", n=len(mark.best), total=len(task.puzzles))
    return ", ".join([tr(f"state.{mark.state}"), *[tr("desk.helped")] * mark.helped])
