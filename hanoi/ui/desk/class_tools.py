"""The desk's Class menu: the list, the name, the lab's folder, the PIN, and the end of it."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from hanoi.formats import pin
from hanoi.match.players import MAX_PLAYERS
from hanoi.people.book import Book
from hanoi.people.class_changes import DeleteClass, Enrol, NameClass, NewList, SetPin
from hanoi.people.who import Name
from hanoi.storage import classes
from hanoi.storage.people import new_id
from hanoi.storage.stores import Stores
from hanoi.text.choices import checked_name
from hanoi.text.message import Problem, message
from hanoi.ui import destinations as to
from hanoi.ui.setup.naming import ask_whose
from hanoi.ui.setup.opening import show_list
from hanoi.ui.stage.input.actions import Menu, Prompt
from hanoi.ui.stage.platform.window import clipboard_text
from hanoi.ui.stage.scene import Action, Context
from hanoi.ui.widgets.changing import submit


def ask_for_list(ctx: Context, then: Callable[[Path], object]) -> None:
    ctx.go(to.PickFile("list", then, patterns="*.xlsx *.xls *.csv *.txt *.tsv *.json"))


def paste_list(ctx: Context, uses: Sequence[to.ListUse], book: Book | None = None) -> None:
    if text := clipboard_text():
        show_list(ctx, "", text.encode("utf-8-sig", "replace"), uses, book)
    else:
        ctx.tell(message("list.nothing_copied"))


def update_class(ctx: Context, _source: str, pupils: list[Name]) -> None:
    submit(ctx, NewList(pupils, new_id()))


def take_off_action(room: Stores) -> Action:
    settings = room.home.settings
    take_off = partial(settings.include, "classes", room.named, on=False)
    return Action("take_off_desk", (), take_off, str(room.named) in settings.current.classes)


class ClassTools:
    def __init__(
        self, ctx: Context, room: Stores, desk: list[Stores], show: Callable[[Stores], None]
    ) -> None:
        self._ctx, self._tr, self._room, self._desk, self._show = ctx, ctx.tr, room, desk, show
        self._book = room.people.book

    def open_menu(self, open_next: Callable[[Path], object]) -> None:
        ctx, tr, room, book = self._ctx, self._tr, self._room, self._book
        add = Prompt(
            tr("action.add_pupil"), self._with_room, lambda name: ask_whose(ctx, name, self._add)
        )
        rename = Prompt(tr("class.ask_name"), checked_name, self._rename, classes.name_of(room))
        new_pin = Prompt(
            tr("pin.choose"), pin.checked_pin, self._confirm_pin, note=tr("pin.note"), secret=True
        )
        if own := room is not room.home and room.named.parent == classes.own_folder():
            place = Action(
                "share_class", ("l",), partial(ctx.go, to.PickFile("lab", self._share, "folder"))
            )
        else:
            place = take_off_action(room)
        tools = [
            Action("next_list", ("o",), partial(ask_for_list, ctx, open_next)),
            Action("add_pupil", ("a",), partial(ctx.go, add)),
            Action("rename", ("r",), partial(ctx.go, rename)),
            place,
            Action("change_pin" if book.pin else "set_pin", ("p",), partial(ctx.go, new_pin)),
            Action("restore", ("z",), partial(ctx.go, to.Restore())),
            Action("delete_class", (), self._ask_to_delete),
        ]
        note = tr("class.is_own" if own else "class.is_at", path=room.named)
        ctx.go(Menu(tr("action.class"), tools, note))

    def _with_room(self, text: str) -> str:
        if len(self._book.present) >= MAX_PLAYERS:
            raise Problem("setup.full", limit=MAX_PLAYERS)
        return checked_name(text)

    def _add(self, pupil: Name) -> None:
        # Where there is no list yet, those who are here become it.
        pupils = [*(person.as_name for person in self._book.present), pupil]
        submit(self._ctx, Enrol([*dict.fromkeys(pupils)], new_id()))

    def _rename(self, name: str) -> None:
        submit(self._ctx, NameClass(name))

    def _share(self, folder: Path) -> None:
        def done(room: Stores) -> None:
            self._show(room)
            self._ctx.tell(message("class.shared", path=room.named))

        classes.share(self._room, folder, done)

    def _confirm_pin(self, typed: str) -> None:
        def same(again: str) -> str:
            if again.strip() != typed:
                raise Problem("pin.differs")
            return typed

        if typed:
            self._ctx.go(Prompt(self._tr("pin.again"), same, self._set_pin, secret=True))
        else:
            self._set_pin("")

    def _set_pin(self, typed: str) -> None:
        """For every class on the desk, but one that has another teacher's."""
        ctx, change = self._ctx, SetPin(pin.hashed(typed) if typed else None)

        def done() -> None:
            ctx.pin = typed
            ctx.tell(message("pin.set" if typed else "pin.removed"))

        submit(ctx, change, then=done)
        for room in self._desk:
            book = room.people.book
            ours = not book.pin or pin.opens(ctx.pin, book.pin)
            if room is not self._room and book.is_class and ours:
                room.people.submit(change)

    def _ask_to_delete(self) -> None:
        submit(self._ctx, DeleteClass(classes.name_of(self._room), int(time.time())))
