"""What the teacher can do with a homework's column, and with one pupil's work in it."""

from collections.abc import Callable
from functools import partial

from hanoi.homework.anonymous import anonymous
from hanoi.homework.work import Column, Work
from hanoi.people.who import Person
from hanoi.storage.stores import Stores
from hanoi.text.changes import Wording
from hanoi.ui import destinations as to
from hanoi.ui.desk import paperwork
from hanoi.ui.stage.scene import Action, Context
from hanoi.ui.widgets.changing import confirm


def work_actions(
    ctx: Context, room: Stores, column: Column, pupil: Person | None, show: Callable[[object], None]
) -> list[Action]:
    """`show` opens a screen for the class to see."""
    tr, store = ctx.tr, room.homework
    work = column.work.get(pupil, Work()) if pupil else Work()
    readable = bool(work.code or work.output.strip())

    def put(changed: Work) -> None:
        assert pupil
        merged = (key for key in column.homework.work if room.people.book.get(key) == pupil)
        store.put(
            column.homework,
            {**dict.fromkeys(merged), pupil.id: None if changed == Work() else changed},
        )

    def rule(right: bool | None) -> None:
        put(work.ruled(right))

    def remove() -> None:
        if pupil and work.file:
            question, run = tr("work.ask_remove", name=pupil.label), partial(put, Work())
        else:
            question = tr("homework.ask_remove", title=column.title(tr))
            run = partial(store.remove, column.homework)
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
