"""What the desk puts on paper: the marks, and the worksheet."""

import re
import webbrowser
from pathlib import Path
from threading import Thread

from hanoi.formats.mark_sheets import mark_sheets
from hanoi.formats.worksheet import worksheet
from hanoi.storage import classes, files, paths, tables
from hanoi.storage.stores import Stores
from hanoi.text.message import Problem, message
from hanoi.ui import destinations as to
from hanoi.ui.stage.scene import Context


def save_marks(ctx: Context, room: Stores) -> None:
    def write(path: Path) -> None:
        book = room.ranking.marks
        try:
            tables.refuse_a_ranking(path, room.ranking.path)
            tables.write_sheets(path, mark_sheets(book, ctx.tr), ctx.tr)
        except Problem as problem:
            return ctx.tell(problem.message)
        for notice in (
            message("marks.saved", n=len(book.pupils), path=path),
            *tables.warnings_about(path),
        ):
            ctx.tell(notice)
        return None

    def write_later(path: Path) -> None:
        ctx.background.later(lambda: write(path))

    name = " ".join([ctx.tr("marks.sheet"), *re.findall(r"[\w-]+", classes.name_of(room))])
    ctx.go(to.PickFile("marks", write_later, "save", "*.xlsx *.csv", f"{name}.xlsx"))


def print_page(ctx: Context) -> None:
    """The browser does the printing."""
    tr = ctx.tr
    path = paths.documents_folder().absolute() / tr("sheet.file")
    page = worksheet(tr, ctx.people.group.name)

    def write() -> None:
        try:
            files.write_atomically(path, page.encode(), make_folder=True)
        except Problem as problem:
            ctx.tell(problem.message)
        else:
            ctx.tell(message("sheet.saved", path=path))
            # Some browsers return only when they are closed.
            Thread(target=webbrowser.open, args=[path.as_uri()], daemon=True).start()

    ctx.background.later(write)
