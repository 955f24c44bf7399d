"""What leaves the desk: the marks, the worksheet, and each pupil's feedback."""

import sys
import webbrowser
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from threading import Thread

from hanoi.formats import grading_sheet
from hanoi.formats.worksheet import worksheet
from hanoi.homework.feedback import Sheet, feedback
from hanoi.homework.hand_back import Parcel, parcel, platform_of
from hanoi.homework.platforms import Platform
from hanoi.homework.work import Column, columns_of
from hanoi.storage import files, pages, paths, tables
from hanoi.storage.owned import file_stem
from hanoi.storage.stores import Room
from hanoi.text.message import Message, Problem, message
from hanoi.ui import destinations as to
from hanoi.ui.desk.work_tools import listed
from hanoi.ui.stage.input.actions import Prompt, Question
from hanoi.ui.stage.scene import Action, Context


def save_marks(ctx: Context, room: Room) -> None:
    columns = columns_of(room.homework.current, room.people.book)

    def write(path: Path) -> None:
        book, ranking = room.ranking.marks, room.ranking.path
        homework = [column.marks(ctx.tr) for column in columns]
        ctx.write_later(lambda: tables.save_marks(path, book, homework, ranking, ctx.tr))

    name = file_stem(ctx.tr("marks.sheet"), room.name)
    pick = to.PickFile("marks", write, "save", "*.xlsx *.csv", f"{name}.xlsx")
    _ask_if_undecided(ctx, columns, "save_marks", partial(ctx.go, pick))


def hand_back(ctx: Context, column: Column) -> None:
    """It asks only for what the platform needs."""
    tr, sheets = ctx.tr, _sheets(ctx, column)

    def save(made: Parcel) -> None:
        folder = _place_of(ctx, column)
        try:
            pages.save_handed_back(folder, made.marks, made.feedback)
        except Problem as problem:
            return ctx.tell(problem.message)
        for note in made.notes(sheets):
            ctx.tell(note)
        steps = "\n".join(made.how_to_upload(tr))
        show = Action("open_folder", ("enter",), partial(_open, folder))
        where = tr("back.saved", path=Path(folder.parent.name, folder.name))
        return ctx.go(Question(tr("back.ready"), f"{where}\n{steps}", [show], "done"))

    def fill(path: Path) -> None:
        ctx.clear_news()  # or the refusal of another worksheet would seem to be of this one
        try:
            theirs = grading_sheet.GradingSheet(
                files.read_bytes(path, grading_sheet.MAX_BYTES), path.name
            )
            keeping = parcel(tr, sheets, "", theirs)
        except Problem as problem:
            return ctx.tell(problem.message)
        if not keeping.kept:
            return save(keeping)
        answers = [
            Action("keep_theirs", ("enter",), partial(save, keeping)),
            Action("replace", ("y",), lambda: save(parcel(tr, sheets, "", theirs, replacing=True))),
        ]
        names = listed([*dict.fromkeys(keeping.kept)])
        body = tr("back.ask_replace", n=len(keeping.kept), names=names)
        return ctx.go(Question(tr("action.hand_back"), body, answers))

    def begin() -> None:
        match platform_of(sheets):
            case Platform.MOODLE:
                ctx.go(to.PickFile("grading_sheet", fill, patterns="*.csv"))
            case Platform.CANVAS:
                make = partial(parcel, tr, sheets)
                note = tr("back.title.note", n=column.homework.out_of)
                ctx.go(Prompt(tr("back.title"), _title, lambda title: save(make(title)), note=note))
            case None:
                save(parcel(tr, sheets, ""))

    _ask_if_undecided(ctx, [column], "hand_back", begin)


def _title(text: str) -> str:
    if not text.strip():
        raise Problem("back.no_title")
    return text.strip()


def _ask_if_undecided(
    ctx: Context, columns: Sequence[Column], action: str, then: Callable[[], object]
) -> None:
    names = [p.label for column in columns for p, work in column.work.items() if work.is_undecided]
    if names:
        body = ctx.tr(f"ask.undecided.{action}", n=len(names), names=listed(names))
        answer = Action("anyway", ("y",), then)
        ctx.go(Question(ctx.tr(f"action.{action}"), body, [answer]))
    else:
        then()


def print_page(ctx: Context) -> None:
    path = paths.documents_folder().absolute() / ctx.tr("sheet.file")
    _print(ctx, path, partial(worksheet, ctx.tr, ctx.people.book.name), "sheet.saved")


def print_feedback(ctx: Context, column: Column) -> None:
    sheets = [sheet for sheet in _sheets(ctx, column) if sheet.work.file]
    _print(ctx, _place_of(ctx, column, ".html"), partial(feedback, ctx.tr, sheets), "work.saved")


def _sheets(ctx: Context, column: Column) -> list[Sheet]:
    return [
        Sheet(p.label, column.work[p]) for p in ctx.stores.ranking.marks.pupils if p in column.work
    ]


def _place_of(ctx: Context, column: Column, suffix: str = "") -> Path:
    return pages.feedback_path(column.title(ctx.tr), ctx.stores.name, ctx.people.book.id, suffix)


def _print(ctx: Context, path: Path, page: Callable[[], str], saved: str) -> None:
    """The browser does the printing."""

    def write() -> list[Message]:
        files.write_atomically(path, page().encode(errors="replace"), make_folder=True)
        _open(path)
        return [message(saved, path=path)]

    ctx.write_later(write)


def _open(path: Path) -> None:
    # Windows may not find a file whose accents are escaped in an address.
    address = str(path) if sys.platform == "win32" else path.as_uri()
    # Some browsers return only when they are closed.
    Thread(target=webbrowser.open, args=[address], daemon=True).start()
