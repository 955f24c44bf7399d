"""One window's match in progress on one ranking, saved as it is played."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hanoi.storage import files, slots
from hanoi.storage.private_file import PrivateFile, PrivateWriter
from hanoi.storage.slots import Slot

if TYPE_CHECKING:  # with no match saved, the first frame needs neither the model nor its format
    from hanoi.match.match import Match

VERSION = 2
_AUTOSAVE_SECONDS = 0.75


class SavedMatch:
    """It holds one slot. `others` are the unfinished matches that no window held at last look."""

    def __init__(
        self,
        folders: list[Path],
        writer: PrivateWriter,
        recover: "Callable[[SavedMatch], object]",
        *,
        is_solo: bool = False,
    ) -> None:
        """`recover` is given each match that is opened: its window may have been killed."""
        self.is_solo, self._name = is_solo, "solo" if is_solo else "match"
        self.match: Match | None = None
        self._folders, self._writer, self._recover = folders, writer, recover
        self._slot: Slot | None = None
        self._file: PrivateFile | None = None
        self._others: dict[Path, Match] = {}
        self._saved_state: object = None
        self._next_save = 0.0

    @property
    def others(self) -> list["Match"]:
        return list(self._others.values())

    def left_by_others(self) -> Iterator["SavedMatch"]:
        """Each match that no window has open, newest first, held until the next is asked for."""
        self._others = {}
        for slot in slots.in_use(self._folders, self._name):
            if self._slot and slot.path == self._slot.path:
                continue
            other = SavedMatch(self._folders, self._writer, self._recover, is_solo=self.is_solo)
            other._hold(slot)
            if other.match:
                other._saved_state = other._state()  # or looking would make it the newest
                yield other
                if other.unfinished:
                    self._others[slot.path] = other.unfinished
                other.put_down()

    def look_again(self) -> None:
        """With no match of its own to go on with, the window takes the newest that is free."""
        for _ in self.left_by_others():
            pass
        while self._others and not self.unfinished:
            self.resume(self.others[0])

    def resume(self, match: "Match") -> "Match | None":
        """Swaps to one of `others`, as it is now. None if another window has taken it since."""
        if match is not self.match:
            path = next((path for path, other in self._others.items() if other is match), None)
            if path is None:
                return None
            del self._others[path]
            self.put_down()
            self._hold(Slot(path))
        return self.unfinished

    def put_down(self) -> None:
        """Saves the match and leaves it for any window to take."""
        if self._slot and self.unfinished:
            self._others[self._slot.path] = self.unfinished
        if self.match and not self.match.begun:
            self.discard()
        elif self._changed:
            self.save()
        if self._slot and self._writer.worker.busy:
            self._writer.submit(self._slot.release)
            self._writer.worker.wait(seconds=1)
        elif self._slot:
            self._slot.release()
        self.match = self._slot = self._file = self._saved_state = None

    def open(self) -> None:
        for slot in slots.in_use(self._folders, self._name):
            if not self.match:
                self._hold(slot)
        self.look_again()

    @property
    def unfinished(self) -> "Match | None":
        """A match of several stays so after its last turn, until its podium has been seen."""
        return self.match if self.match and self.match.begun and not self._spent else None

    def start(self, match: "Match") -> None:
        if not self._slot:
            self._slot = slots.claim_empty(self._folders[0], self._name)
            self._file = PrivateFile(self._slot.path, VERSION)
        self.match = match
        self.save()

    def discard(self) -> None:
        self.match = None
        if self._file:
            self._writer.submit(self._file.remove)

    def save(self, *, wait: bool = False) -> None:
        self._saved_state = self._state()
        if self._file and self._spent:
            self._writer.submit(self._file.remove)
        elif self._file and self.match:
            from hanoi.formats import match_json

            fields = match_json.to_fields(self.match)
            self._writer.submit(partial(self._file.write, fields))
        if wait:
            self._writer.worker.wait(seconds=1)

    def tick(self, now: float) -> None:
        if now >= self._next_save and self._changed and not self._writer.worker.busy:
            self._next_save = now + _AUTOSAVE_SECONDS
            self.save()

    def close(self) -> None:
        if self._changed:
            self.save()
        if self._slot:
            files.sweep_drafts(self._slot.path)
            self._writer.submit(self._slot.release)  # after the last write

    @property
    def _spent(self) -> bool:
        return self.is_solo and self.match is not None and self.match.over

    @property
    def _changed(self) -> bool:
        return self._state() != self._saved_state

    def _state(self) -> object:
        if (match := self.match) is None:
            return None
        seats = [
            (s.turn.id, len(s.turn.log), s.turn.held, s.turn.seconds, s.turn.helped, s.closed)
            for s in match.seats
        ]
        return seats, match.players, len(match.skipped), match.finished

    def _hold(self, slot: Slot) -> None:
        file = PrivateFile(slot.path, VERSION)
        if slot.claim() and (match := self._load(file)):
            self._slot, self._file, self.match = slot, file, match
            self._recover(self)
        else:
            slot.release()

    def _load(self, file: PrivateFile) -> "Match | None":
        fields = self._writer.read(file)
        file.forget("turn", "closed")
        if not fields:
            return None
        from hanoi.formats import match_json

        try:
            return match_json.to_match(fields)
        except ValueError:
            self._writer.tell(file.set_aside())
            return None
