"""The desk's Class menu: its list and name, the lab's folder, a copy, the PIN, and its end."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from hanoi.formats import pin
from hanoi.match.players import MAX_PLAYERS
from hanoi.people.book import Book
from hanoi.people.class_changes import Enrol, NameClass, NewList
from hanoi.people.who import Name
from hanoi.storage import class_copy, classes
from hanoi.storage.owned import file_stem
from hanoi.storage.people import new_id
from hanoi.storage.stores import Room
from hanoi.text.changes import Wording
from hanoi.text.choices import checked_name
from hanoi.text.message import Problem, message
from hanoi.ui import destinations as to
from hanoi.ui.setup.naming import ask_whose
from hanoi.ui.setup.opening import show_list
from hanoi.ui.stage.input.actions import Menu, Prompt, Question
from hanoi.ui.stage.platform.window import clipboard_text
from hanoi.ui.stage.scene import Action, Context
from hanoi.ui.widgets.changing import confirm, has_pin, submit


def ask_for_list(ctx: Context, then: Callable[[Path], object]) -> None:
    ctx.go(to.PickFile("list", then, patterns="*.xlsx *.xls *.csv *.txt *.tsv *.json"))


def paste_list(ctx: Context, uses: Sequence[to.ListUse], book: Book | None = None) -> None:
    if text := clipboard_text():
        show_list(ctx, "", text.encode("utf-8-sig", "replace"), uses, book)
    else:
        ctx.tell(message("list.nothing_copied"))


def update_class(ctx: Context, _source: str, pupils: list[Name]) -> None:
    submit(ctx, NewList(pupils, new_id()))


def ask_for_pin(ctx: Context, title: str, then: Callable[[], object]) -> None:
    """It is one for the desk, on this computer."""

    def keep(typed: str) -> None:
        ctx.pin = typed
        ctx.change_settings(pin=typed and pin.hashed(typed))
        then()

    def confirm_it(typed: str) -> None:
        def same(again: str) -> str:
            if again.strip() != typed:
                raise Problem("pin.differs")
            return typed

        ctx.go(Prompt(ctx.tr("pin.again"), same, keep, secret=True)) if typed else keep("")

    ctx.go(Prompt(ctx.tr(title), pin.checked_pin, confirm_it, note=ctx.tr("pin.note"), secret=True))


def offer_to_take_in(ctx: Context, room: Room, show: Callable[[Room], None]) -> None:
    ctx.confirm("take_in", "take_in", partial(classes.take_in, room, show))


class ClassTools:
    def __init__(
        self,
        ctx: Context,
        room: Room,
        show: Callable[[Room], None],
        take_off: Callable[[Room], None],
    ) -> None:
        self._ctx, self._tr, self._room = ctx, ctx.tr, room
        self._book, self._show, self._take_off = room.people.book, show, partial(take_off, room)

    def share_action(self, *keys: str) -> Action:
        ctx, room = self._ctx, self._room
        if classes.may_take_in(room):
            return Action("share_class", keys, partial(offer_to_take_in, ctx, room, self._show))
        pick = partial(ctx.go, to.PickFile("lab", self._share, "folder"))
        label = self._tr("class.move") if room.lab else None
        return Action("share_class", keys, pick, bool(room.owned), label)

    def open_menu(self, open_next: Callable[[Path], object]) -> None:
        ctx, tr, room, owned = self._ctx, self._tr, self._room, self._room.owned
        add = Prompt(
            tr("action.add_pupil"), self._with_room, lambda name: ask_whose(ctx, name, self._add)
        )
        rename = Prompt(tr("class.ask_name"), checked_name, self._rename, room.name)
        stop = partial(ctx.confirm, "stop_sharing", "stop_sharing", partial(self._share, None))
        set_pin = partial(ask_for_pin, ctx, "pin.choose", self._tell_of_pin)
        is_elsewhere = room is not room.home and (not owned or owned.is_elsewhere)
        tools = [
            Action("next_list", ("o",), partial(ask_for_list, ctx, open_next)),
            Action("add_pupil", ("a",), partial(ctx.go, add)),
            Action("rename", ("r",), partial(ctx.go, rename)),
            self.share_action("l"),
            *[Action("stop_sharing", (), stop)] * bool(room.lab),
            Action("save_copy", ("s",), self._ask_where, bool(owned)),
            Action("change_pin" if has_pin(ctx) else "set_pin", ("p",), set_pin),
            Action("restore", ("z",), partial(ctx.go, to.Restore())),
            *[Action("take_off_desk", (), self._take_off)] * is_elsewhere,
            Action("delete_class", (), self._ask_to_delete),
        ]
        note = tr("class.is_at" if room.notice else "class.is_own", path=room.notice or room.named)
        ctx.go(Menu(tr("class.title"), tools, note))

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

    def _share(self, folder: Path | None) -> None:
        ctx, room = self._ctx, self._room

        def done() -> None:
            if room.notice:
                body = self._tr("class.shared", path=room.notice)
                copy = Action("save_copy", ("s",), self._ask_where)
                ctx.go(Question(self._tr("class.shared.title"), body, [copy], "done"))

        classes.share(room, folder, done)

    def _ask_where(self) -> None:
        name = file_stem("Hanoi", self._room.name) + class_copy.SUFFIX
        save = partial(classes.save_copy, self._room)
        self._ctx.go(to.PickFile("copy", save, "save", f"*{class_copy.SUFFIX}", name))

    def _tell_of_pin(self) -> None:
        self._ctx.tell(message("pin.set" if self._ctx.pin else "pin.removed"))

    def _ask_to_delete(self) -> None:
        ctx, name = self._ctx, self._room.name

        def delete() -> None:
            self._take_off()
            classes.delete(self._room, partial(ctx.tell, message("class.deleted", name=name)))

        question = self._tr("class.ask_delete", name=name, n=len(self._book.entries))
        confirm(ctx, Wording("delete_class", question, "class.ask_delete.note"), delete)
