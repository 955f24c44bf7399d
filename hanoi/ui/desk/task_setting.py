"""Setting a task, and taking one back."""

from functools import partial

from hanoi.match.choice import Choice
from hanoi.match.deals import Dice
from hanoi.people.tasks import Task, TaskKind
from hanoi.rules.puzzle import Puzzle
from hanoi.storage.ranking import class_edits
from hanoi.storage.saved_match import new_id
from hanoi.storage.stores import Stores
from hanoi.text.tasks import task_title
from hanoi.ui import destinations as to
from hanoi.ui.stage.input.actions import Menu
from hanoi.ui.stage.scene import Action, Context
from hanoi.ui.widgets.dialogs import confirm_edit

_FIRST_DISCS = 3


def ask_for_task(ctx: Context, room: Stores) -> None:
    def set_task(what: Puzzle | TaskKind) -> None:
        room.ranking.edit(partial(class_edits.set_task, Task.of(what)), backup=False)

    def deal(choice: Choice, discs: int) -> None:
        """Once, so that the whole class has the same puzzle."""
        set_task(choice.deal(discs, Dice.from_text(new_id())))

    picker = to.PickPuzzle(Choice(), _FIRST_DISCS, deal, for_task=True)
    kinds = [
        Action("task_puzzle", ("p",), partial(ctx.go, picker)),
        Action("task_explore", ("f",), partial(set_task, TaskKind.EXPLORE)),
        Action("write_function", ("w",), partial(set_task, TaskKind.FUNCTION)),
    ]
    ctx.go(Menu(ctx.tr("action.set_task"), kinds, ctx.tr("task.menu_note")))


def ask_to_remove(ctx: Context, room: Stores, task: Task | None) -> None:
    assert task
    remove = partial(room.ranking.edit, partial(class_edits.remove_task, task))
    question = ctx.tr("task.ask_remove", task=task_title(ctx.tr, task))
    confirm_edit(ctx, "remove_task", question, remove)
