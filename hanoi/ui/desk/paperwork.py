"""What the desk puts on paper: the marks, the worksheet, and each pupil's feedback."""

import sys
import webbrowser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Thread

from hanoi.formats.worksheet import worksheet
from hanoi.homework.feedback import feedback
from hanoi.homework.work import Column, columns_of
from hanoi.storage import files, paths, tables
from hanoi.storage.owned import file_stem
from hanoi.storage.pages import feedback_path
from hanoi.storage.stores import Room
from hanoi.text.message import Message, message
from hanoi.ui import destinations as to
from hanoi.ui.stage.scene import Context


def save_marks(ctx: Context, room: Room) -> None:
    def write(path: Path) -> None:
        book, ranking = room.ranking.marks, room.ranking.path
        homework = [c.marks(ctx.tr) for c in columns_of(room.homework.current, room.people.book)]
        ctx.write_later(lambda: tables.save_marks(path, book, homework, ranking, ctx.tr))

    name = file_stem(ctx.tr("marks.sheet"), room.name)
    ctx.go(to.PickFile("marks", write, "save", "*.xlsx *.csv", f"{name}.xlsx"))


def print_page(ctx: Context) -> None:
    path = paths.documents_folder().absolute() / ctx.tr("sheet.file")
    _print(ctx, path, partial(worksheet, ctx.tr, ctx.people.book.name), "sheet.saved")


def print_feedback(ctx: Context, room: Room, column: Column) -> None:
    handed_in = [(p.label, column.work[p]) for p in room.ranking.marks.pupils if p in column.work]
    sheets = ((name, w, r[0] if (r := w.replayed()) else None) for name, w in handed_in if w.file)
    path = feedback_path(column.title(ctx.tr), room.name, room.people.book.id)
    _print(ctx, path, partial(feedback, ctx.tr, sheets), "work.saved")


def _print(ctx: Context, path: Path, page: Callable[[], str], saved: str) -> None:
    """The browser does the printing."""

    def write() -> list[Message]:
        files.write_atomically(path, page().encode(errors="replace"), make_folder=True)
        # Windows may not find a file whose accents are escaped in an address.
        address = str(path) if sys.platform == "win32" else path.as_uri()
        # Some browsers return only when they are closed.
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
        return [message(saved, path=path)]

    ctx.write_later(write)
