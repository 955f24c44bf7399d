"""What the teacher can do with a homework's column, and with one pupil's work in it."""

from collections.abc import Callable
from functools import partial

from hanoi.homework.anonymous import anonymous
from hanoi.homework.work import Column, Work
from hanoi.people.who import Person
from hanoi.storage.stores import Room
from hanoi.text.changes import Wording
from hanoi.ui import destinations as to
from hanoi.ui.desk import paperwork
from hanoi.ui.stage.scene import Action, Context
from hanoi.ui.widgets.changing import confirm


def work_actions(
    ctx: Context, room: Room, column: Column, pupil: Person | None, show: Callable[[object], None]
) -> list[Action]:
    """`show` opens a screen for the class to see."""
    tr, store = ctx.tr, room.homework
    work = column.work.get(pupil, Work()) if pupil else Work()
    readable = bool(work.code or work.output.strip())

    def rule(right: bool | None) -> None:
        """Where the work is, so that it goes back with its pupil if a merge is undone."""
        assert pupil
        key, ruled = (
            column.homework.keys_in(room.people.book).get(pupil, pupil.id),
            work.ruled(right),
        )
        store.put(column.homework, {key: None if ruled == Work() else ruled})

    def remove() -> None:
        keys, question = [*column.homework.work], tr("homework.ask_remove", title=column.title(tr))
        if pupil and work.file:
            keys = [key for key in keys if room.people.book.get(key) == pupil]
            question = tr("work.ask_remove", name=pupil.label)
        run = partial(store.put, column.homework, dict.fromkeys(keys))
        confirm(ctx, Wording("remove_work", question, "homework.ask_remove.note"), run)

    def project() -> None:
        assert pupil
        show(to.PupilWork(tr("work.anonymous"), anonymous(work, pupil.name)))

    whole = to.PupilWork(pupil.label if pupil else "", work, on_board=False)
    return [
        Action(
            "rule_right", ("1",), partial(rule, True), bool(pupil) and work.is_right is not True
        ),
        Action(
            "rule_wrong", ("0",), partial(rule, False), bool(pupil) and work.is_right is not False
        ),
        Action("unrule", ("u",), partial(rule, None), work.ruling is not None),
        Action("read_code", ("enter",), partial(ctx.go, whole), readable),
        Action("project", ("p",), project, readable),
        Action("feedback", ("f",), partial(paperwork.print_feedback, ctx, room, column)),
        Action("remove_work", ("delete",), remove),
    ]
