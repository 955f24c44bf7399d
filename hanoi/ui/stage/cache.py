"""Remembers what recent frames drew, within a memory budget."""

from collections.abc import Hashable
from typing import Any


class FrameCache:
    """Two generations: whatever is not used while the newer one fills up is dropped."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._spent = 0
        self._new: dict[Hashable, Any] = {}
        self._old: dict[Hashable, Any] = {}

    def get(self, key: Hashable) -> Any:
        found = self._new.get(key)
        if found is None and (found := self._old.get(key)) is not None:
            self._new[key] = found
        return found

    def put(self, key: Hashable, value: object, size: int = 0) -> None:
        self._new[key] = value
        self._spent += size + 1000

    def next_frame(self) -> None:
        if self._spent > self._budget:
            self._old, self._new, self._spent = self._new, {}, 0
