"""Setting a task."""

import time
from functools import partial

from hanoi.match.choice import Choice
from hanoi.match.deals import Dice
from hanoi.people.class_changes import SetTask
from hanoi.people.tasks import Task, TaskKind
from hanoi.rules.puzzle import Puzzle
from hanoi.storage.people import new_id
from hanoi.ui import destinations as to
from hanoi.ui.stage.input.actions import Menu
from hanoi.ui.stage.scene import Action, Context
from hanoi.ui.widgets.changing import submit

_FIRST_DISCS = 3


def ask_for_task(ctx: Context) -> None:
    def set_task(what: Puzzle | TaskKind) -> None:
        submit(ctx, SetTask(Task.of(what), new_id(), int(time.time())))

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
