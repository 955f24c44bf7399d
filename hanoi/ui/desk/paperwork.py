"""What the desk puts on paper: the marks, and the worksheet."""

import webbrowser
from pathlib import Path
from threading import Thread

from hanoi.formats.worksheet import worksheet
from hanoi.storage import classes, files, paths, tables
from hanoi.storage.stores import Stores
from hanoi.text.message import Message, message
from hanoi.ui import destinations as to
from hanoi.ui.stage.scene import Context


def save_marks(ctx: Context, room: Stores) -> None:
    def write(path: Path) -> None:
        book, ranking = room.ranking.marks, room.ranking.path
        ctx.write_later(lambda: tables.save_marks(path, book, ranking, ctx.tr))

    name = classes.file_stem(ctx.tr("marks.sheet"), classes.name_of(room))
    ctx.go(to.PickFile("marks", write, "save", "*.xlsx *.csv", f"{name}.xlsx"))


def print_page(ctx: Context) -> None:
    """The browser does the printing."""
    path = paths.documents_folder().absolute() / ctx.tr("sheet.file")
    page = worksheet(ctx.tr, ctx.people.group.name)

    def write() -> list[Message]:
        files.write_atomically(path, page.encode(), make_folder=True)
        # Some browsers return only when they are closed.
        Thread(target=webbrowser.open, args=[path.as_uri()], daemon=True).start()
        return [message("sheet.saved", path=path)]

    ctx.write_later(write)
