"""The matches in progress on one ranking: a numbered file each, held by one window at a time."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from os import urandom
from pathlib import Path
from threading import Lock

from hanoi.formats import match_json
from hanoi.match.match import Match, Terms
from hanoi.match.players import Player, goes_by
from hanoi.match.referee import Referee
from hanoi.match.ways import POLICIES, new_match
from hanoi.storage import files
from hanoi.storage.private_file import PrivateFile, PrivateWriter
from hanoi.storage.ranking.live import LiveRanking
from hanoi.text.message import Problem

VERSION = 4
_AUTOSAVE_SECONDS = 0.75
_GLANCE_SECONDS = 0.05  # a window that only looks at a match has its lock for less


def new_id() -> str:
    return urandom(8).hex()


class _Slot:
    """One file, and the keeper of the referee whose match is in it."""

    new_id = staticmethod(new_id)

    def __init__(
        self, path: Path, writer: PrivateWriter, ranking: LiveRanking, alone: bool
    ) -> None:
        self.file = PrivateFile(path, VERSION)
        self.referee: Referee | None = None
        self.store, self.storing, self.turns_of = ranking.keep, ranking.storing, ranking.turns_of
        self._writer, self._alone, self._written = writer, alone, False
        self._leaving: object = None  # the unlock that is still to come
        self._guard = Lock()  # so that it is either called off or done

    @property
    def unfinished(self) -> Referee | None:
        return self.referee if self.referee and self.referee.resumable else None

    def now(self) -> float:
        return int(time.time())

    def save(self, match: Match) -> None:
        fields, self._written = match_json.to_fields(match), True
        self._writer.submit(lambda: self.file.write(fields))

    def discard(self) -> None:
        self._written = True
        self._writer.submit(lambda: self.file.remove())  # by then, it may be another file

    def read(self) -> Match | None:
        fields = self._writer.read(self.file)
        self.file.forget("turn", "closed")
        try:
            return match_json.to_match(fields, alone=self._alone) if fields else None
        except ValueError:
            self._writer.tell(self.file.set_aside())
            return None

    def open(self) -> bool:
        """Takes the match as it is now, unless another window has it."""
        with self._guard:
            if self._leaving:  # it was let go, but its last writes are still to come
                self._leaving = None
                return True
        match = self.read() if self.file.lock(_GLANCE_SECONDS) else None
        self.referee = Referee(match, self) if match else None
        if not self.unfinished:
            self.let_go()
        return self.unfinished is not None

    def move_to_free_number(self) -> None:
        first = self.file.path
        for number in count(2):
            path = self.file.path
            if not path.exists() and self.file.lock() and not path.exists():
                return
            self.file.unlock()
            self.file = PrivateFile(first.with_stem(f"{first.stem}-{number}"), VERSION)

    def let_go(self) -> None:
        """Any window may take it, once its last write is done."""
        if self.referee and (self.referee.changed or not self.referee.resumable):
            self.referee.save()
        if self._written:
            self._leaving = object()
            self._writer.submit(partial(self._leave, self._leaving))
        else:
            self.file.unlock()

    def _leave(self, leaving: object) -> None:
        with self._guard:
            if self._leaving is leaving:
                self._leaving = None
                self.file.unlock()


class SavedMatches:
    """The one that this window holds, and the others that no window held at the last look."""

    def __init__(
        self, folders: list[Path], writer: PrivateWriter, ranking: LiveRanking, *, alone: bool
    ) -> None:
        self._name, self._folders, self._writer = "solo" if alone else "match", folders, writer
        self._slot_at = partial(_Slot, writer=writer, ranking=ranking, alone=alone)
        self._held: _Slot | None = None
        self._others: list[_Slot] = []
        self._opened = False
        self._looks = 0  # under way
        self._next_save = 0.0

    @property
    def referee(self) -> Referee | None:
        return self._held.referee if self._held else None

    @property
    def unfinished(self) -> Referee | None:
        return self._held.unfinished if self._held else None

    @property
    def others(self) -> list[Referee]:
        return [slot.referee for slot in self._others if slot.referee]

    @property
    def left(self) -> list[Referee]:
        """All the unfinished ones within reach."""
        return [*filter(None, [self.unfinished]), *self.others]

    @property
    def can_continue(self) -> bool:
        """Until they are opened, a file is taken for an unfinished match."""
        return bool(self.unfinished if self._opened else self._paths())

    def open(self, *, take_newest: bool) -> None:
        """Only the first call counts. It records any turn that a killed window left."""
        if self._opened:
            return
        self._opened = True
        for slot in self._unheld():
            if not slot.open():
                continue
            if take_newest and not self._held:
                self._held = slot
            else:
                slot.let_go()
                self._others.append(slot)

    def change_all(self, change: Callable[[Referee], None]) -> None:
        """This window's match, and each that no window holds."""
        if self.referee:
            change(self.referee)
            if self.referee.changed:
                self.referee.save()
        self.look_again(change)

    def look_again(self, change: Callable[[Referee], None] = lambda _: None) -> None:
        """Finds the `others` anew, on the writer's thread."""

        def look() -> list[_Slot]:
            found = []
            for slot in filter(_Slot.open, self._unheld()):
                assert slot.referee
                change(slot.referee)
                slot.let_go()  # before the next, whose lock may keep us waiting
                found.append(slot)
            return found

        def note(found: list[_Slot]) -> bool:
            self._looks -= 1
            before, self._others = len(self._others), found
            return len(found) != before

        self._looks += 1
        self._writer.worker.submit(look, note)

    def finish_looking(self) -> None:
        """A look takes each lock, and its findings hold only while this window keeps its match."""
        while self._looks:
            self._writer.worker.finish_next()

    def take_another(self) -> None:
        self.finish_looking()
        if self.others:
            self.take(self.others[0])

    def take(self, other: Referee) -> None:
        """What is now in the file of one of `others`, unless another window has it."""
        assert not self._looks
        slot = self._others.pop(self.others.index(other))
        if slot.open():
            self._put_aside()
            self._held = slot

    def start(self, players: list[Player], terms: Terms) -> Referee:
        """In place of the match that this window holds, but never of a turn played alone."""
        self.finish_looking()
        if POLICIES[terms.way].solo and self.unfinished:
            self._put_aside()
        if not self._held:
            self._held = self._slot_at(self._folders[0] / f"{self._name}.json")
            self._writer.submit(self._held.move_to_free_number)
        self._held.referee = referee = Referee(new_match(players, terms), self._held)
        referee.save()
        return referee

    def offer(self) -> None:
        """Lets any window take the one that is held, once all of it is in its file."""
        if self._held and self.referee and not (self.referee.changed or self._held.file.behind):
            self._put_aside()

    def require_writable(self) -> None:
        if self._held:
            files.require_writable(self._held.file.path)

    def require_renamable(self, label: str) -> None:
        """Raises Problem if a match with that player is out of reach."""
        for slot in map(self._slot_at, self._paths()):
            match = slot.read()
            if match and any(goes_by(player, label) for player in match.players):
                files.require_writable(slot.file.path)
                if not (self._holds(slot) or slot.file.lock(_GLANCE_SECONDS)):
                    raise Problem("rename.other_window", name=label)
                slot.file.unlock()

    def autosave(self, now: float) -> None:
        referee = self.referee
        if referee and referee.changed and now >= self._next_save and not self._writer.worker.busy:
            self._next_save = now + _AUTOSAVE_SECONDS
            referee.save()

    def close(self) -> None:
        if held := self._held:
            # Between writes: by a file server's slow clock, our own draft would look stale.
            self._writer.submit(lambda: files.sweep_drafts(held.file.path))
            held.let_go()

    def _put_aside(self) -> None:
        if held := self._held:
            held.let_go()
            self._held = None
            if held.unfinished:
                self._others.append(held)

    def _holds(self, slot: _Slot) -> bool:
        return self._held is not None and slot.file.path == self._held.file.path

    def _unheld(self) -> list[_Slot]:
        return [slot for slot in map(self._slot_at, self._paths()) if not self._holds(slot)]

    def _paths(self) -> list[Path]:
        """The last one written first."""
        found = []
        for folder in self._folders:
            for path in folder.glob("*.json"):
                if re.fullmatch(rf"{self._name}(-\d+)?", path.stem):
                    with suppress(OSError):
                        found.append((path.stat().st_mtime_ns, path))
        return [path for _, path in sorted(found, reverse=True)]
