"""Asks which column of a dropped class list holds the names."""

from collections.abc import Callable
from functools import partial

from hanoi.ui.stage.action import Action
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.dialogs import Question


def ask_name_column(
    ctx: Context, choices: list[tuple[int, str]], then: Callable[[str], None]
) -> None:
    options = [(str(number), sample) for number, sample in choices[:4]]
    if len(options) == 2:  # probably first name and surname, in one order or the other
        (one, first), (other, second) = options
        options += [
            (f"{one}+{other}", f"{first} {second}"),
            (f"{other}+{one}", f"{second} {first}"),
        ]
    answers = [
        Action(f"column_{key}", (key,), partial(then, columns), label=sample)
        for key, (columns, sample) in zip("abcd", options, strict=False)
    ]
    ctx.go(Question(ctx.tr("setup.which_column"), ctx.tr("setup.which_note"), answers))
