"""The destinations that any scene may open over itself."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from hanoi.ui.stage.action import Action

# Esc, and every button of a clicker.
DISMISS_KEYS = ("escape", "pagedown", "pageup", "f5")


class Question(NamedTuple):
    title: str
    body: str
    answers: Sequence[Action]


class Prompt(NamedTuple):
    """For one line of text. `read` raises Problem for text that will not do."""

    title: str
    read: Callable[[str], Any]
    then: Callable[[Any], object]
    text: str = ""


class KeyList(NamedTuple):
    actions: Callable[[], list[Action]]


class Menu(NamedTuple):
    title: str
    actions: Sequence[Action]
    note: str = ""
    has_back: bool = True  # False when its first action does the same
