"""Something that the user can do. A scene's table of these feeds its keys, its buttons and F1."""

from collections.abc import Callable
from typing import NamedTuple


class Action(NamedTuple):
    """Its label is `action.<name>`, unless it brings its own."""

    name: str
    keys: tuple[str, ...]
    run: Callable[[], object]
    enabled: bool = True
    label: str | None = None
    repeats: bool = False  # while its key is held down
