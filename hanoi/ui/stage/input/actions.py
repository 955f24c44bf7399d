"""What the user can do, and the dialogs that any scene may open to offer it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

# Esc, and every button of a clicker.
DISMISS_KEYS = ("escape", "pagedown", "pageup", "f5")


class Action(NamedTuple):
    """Its label is `action.<name>`, unless it brings its own."""

    name: str
    keys: tuple[str, ...]
    run: Callable[[], object]
    enabled: bool = True
    label: str | None = None
    repeats: bool = False  # while its key is held down


class Question(NamedTuple):
    title: str
    body: str
    answers: Sequence[Action]
    dismissal: str = "cancel"  # the name of the action that answers nothing


class Prompt(NamedTuple):
    """For one line of text. `read` raises Problem for text that will not do."""

    title: str
    read: Callable[[str], Any]
    then: Callable[[Any], object]
    text: str = ""
    note: str = ""
    secret: bool = False
    suggested: bool = False  # so typing replaces the text


class KeyList(NamedTuple):
    actions: Callable[[], list[Action]]
    typing: bool = False  # on the screen that they belong to


class Menu(NamedTuple):
    title: str
    actions: Sequence[Action]
    note: str = ""
    has_back: bool = True  # False when its first action does the same
