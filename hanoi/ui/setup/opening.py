"""What becomes of a file that is opened or dropped: a class is joined, and a list is shown."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from hanoi.homework.endings import HOMEWORK
from hanoi.people.book import Book
from hanoi.text.message import Problem, message
from hanoi.ui import destinations as to
from hanoi.ui.stage.scene import Context


def is_homework(path: Path) -> bool:
    """A text file may be a list of names, so it is marked only when that is asked for."""
    return path.name.lower().endswith(HOMEWORK) or os.path.isdir(path)


def is_class_copy(path: Path) -> bool:
    return path.suffix.lower() == ".hanoi"


def open_file(
    ctx: Context,
    path: Path,
    uses: Sequence[to.ListUse],
    book: Book | None = None,
    on_class: Callable[[Path], object] | None = None,
) -> None:
    """With no `uses` for a list, only a class will do."""
    # Imported here, since the first screen has no need of them.
    from hanoi.storage.classes import class_file
    from hanoi.storage.roster import roster_bytes

    try:
        if found := class_file(path):
            (on_class or partial(join, ctx))(found)
            return
        data = roster_bytes(path)
    except Problem as problem:
        ctx.tell(problem.message)
    else:
        if uses:
            show_list(ctx, path.name, data, uses, book)
        else:
            ctx.tell(message("class.not_one", path=path.name))


def show_list(
    ctx: Context, name: str, data: bytes, uses: Sequence[to.ListUse], book: Book | None
) -> None:
    """Or says what it is instead."""
    from hanoi.formats.class_list import AmbiguousColumn, ClassList
    from hanoi.storage.roster import parse_roster

    first: ClassList | AmbiguousColumn
    try:
        first = parse_roster(data, name or ctx.tr("list.pasted"))
    except AmbiguousColumn as doubt:
        first = doubt  # the preview offers the columns
    except Problem as problem:
        return ctx.tell(problem.message)
    return ctx.go(to.ListPreview(name, data, first, uses, book))


def ask_for_class(ctx: Context) -> None:
    ctx.go(to.PickFile("class", lambda path: open_file(ctx, path, ()), patterns="*.json"))


def join(ctx: Context, path: Path) -> None:
    ctx.include("joined", path, on=True)
    ctx.stores.home.room(path).ranking.join_again()
    (ctx.replace if ctx.room else ctx.go_from_first)(to.Door(path))
