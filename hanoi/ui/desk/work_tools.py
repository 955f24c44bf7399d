"""The teacher's changes to a homework's column."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec.structs import replace

from hanoi.homework.work import Column, Work
from hanoi.people.who import Person
from hanoi.text.changes import Wording
from hanoi.ui.stage.input.actions import Question
from hanoi.ui.stage.scene import Action, Context
from hanoi.ui.widgets.changing import confirm


def keep(ctx: Context, column: Column, work: Mapping[Person, Work]) -> None:
    """Where the work is, so that it goes back with its pupil if a merge is undone."""
    keys = {p.id: key for p, key in column.homework.keys_in(ctx.people.book).items()}
    ctx.stores.homework.put(
        column.homework,
        {keys.get(p.id, p.id): None if w == Work(out_of=w.out_of) else w for p, w in work.items()},
    )


def accepting(ctx: Context, column: Column, then: Callable[[], object]) -> Action:
    """For a language that is not run."""
    accepted = {
        pupil: replace(work, own_mark=work.on_trust.out_of(work.out_of))
        for pupil, work in column.work.items()
        if work.is_undecided and work.on_trust is not None
    }

    def accept() -> None:
        keep(ctx, column, accepted)
        then()

    body = ctx.tr("ask.accept_outputs.note", names=listed([pupil.label for pupil in accepted]))
    answer = Action("accept_outputs", ("enter",), accept)
    ask = partial(ctx.go, Question(ctx.tr("ask.accept_outputs"), body, [answer]))
    return Action("accept_outputs", ("ctrl+t",), ask, bool(accepted))


def removing(ctx: Context, column: Column, pupil: Person | None = None) -> Action:
    """One pupil's work, or else all of it."""
    tr, book = ctx.tr, ctx.people.book
    keys = [key for key in column.homework.work if not pupil or book.get(key) == pupil]

    def ask() -> None:
        question = tr("homework.ask_remove", title=column.title(tr))
        question = tr("work.ask_remove", name=pupil.label) if pupil else question
        run = partial(ctx.stores.homework.put, column.homework, dict.fromkeys(keys))
        confirm(ctx, Wording("remove_work", question, "homework.ask_remove.note"), run)

    return Action("remove_work", ("delete",), ask, bool(keys))


def listed(names: list[str], most: int = 4) -> str:
    return ", ".join(names[:most]) + f" (+{len(names) - most})" * (len(names) > most)
