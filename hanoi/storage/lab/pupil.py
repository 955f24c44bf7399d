"""A pupil's computer, which reads a lab's notice and posts its turns and its seat."""

import os
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from hanoi.formats import lab
from hanoi.formats.lab import Letter, Notice, Seat, Sitter
from hanoi.formats.result_entry import to_entry
from hanoi.match.players import Guest
from hanoi.people.book import Book
from hanoi.people.changes import Change, TakeIn, apply
from hanoi.people.sitting import Progress, Sitting
from hanoi.people.who import Name
from hanoi.rules.towers import position_of
from hanoi.storage import files, paths
from hanoi.storage.lab import folder
from hanoi.storage.ranking.locked_file import FileWatch, Update
from hanoi.storage.ranking.outbox import Outbox
from hanoi.storage.ranking.sync import RankingSync, Scores
from hanoi.text.message import Message, Problem, message

_POSTED, _UNPOSTED = ".turn", ".waiting"
_HEARTBEAT_SECONDS = 20


class Joined(RankingSync):
    """Its book is the notice's, with the turns played in this window. It keeps no others."""

    def __init__(self, path: Path, outbox: Outbox) -> None:
        super().__init__(path, folder=paths.folder_as_named(path))
        self.outbox, self._watch = outbox, FileWatch(path)
        self._notice: Notice | None = None
        with suppress(Problem):
            self._notice = lab.to_notice(folder.read(folder.pinned_notice(path)))
        self._played: dict[str, Book] = {}
        self._all_checked = self._may_post = False
        self._progress, self._seat = Progress(), Seat(0, ())

    def changed(self) -> bool:
        return self._watch.changed()

    def submit(self, *changes: Change) -> Update:
        raise Problem("lab.not_yours")

    def sync(self, *, repair: bool = True, replays: bool = True) -> Scores:
        """The first, without `replays`, does not wait for the folder if it has seen a notice."""
        notices: list[Message] = []
        try:
            if replays or not self._notice:
                self._visit()
        except Problem as problem:
            notices.append(problem.message)
        waiting = self.outbox.waiting()
        unposted = {path.name[: lab.NAME_LENGTH] for path in self._copies(_UNPOSTED)}
        if replays and (count := len(waiting) + len(unposted)):
            in_memory = self.outbox.only_in_memory
            notices.append(message("ranking.in_memory" if in_memory else "class.waiting", n=count))
        book = self._notice.to_book() if self._notice else Book()
        book = apply(book, TakeIn([*self._played.values(), *waiting.values()]))
        unposted |= {key for key in self._played if lab.name_of_turn(key) in unposted}
        return self._scores(book, notices, {*waiting, *unposted}, replays=replays)

    def join_again(self) -> None:
        """Takes the key that is there now. What was played for another class stays with it."""
        found = lab.to_notice(folder.read(self.path))
        if found and found.is_signed and self._notice and found.key != self._notice.key:
            if found.id != self._notice.id:
                self._seal_waiting(self._notice)
                self._played = {}
            self._pin(found)
            self._all_checked = False

    def sit(self, sitting: Sequence[Sitting], now: float) -> None:
        """The seat is written if it has changed, and now and then to show that it is in use."""
        if not (self._notice and self._may_post):
            return
        sitters = tuple(
            Sitter(one.who, one.puzzle.code, position_of(one.towers) if one.towers else None, idle)
            for one, idle in zip(sitting, self._progress.idle(sitting, now), strict=True)
        )
        places = [[(s.person, s.position) for s in each] for each in (sitters, self._seat.sitters)]
        if places[0] != places[1] or (sitters and time.time() > self._seat.at + _HEARTBEAT_SECONDS):
            seat, name = (
                Seat(time.time(), sitters),
                f"{paths.computer_name()}\n{paths.data_folder()}",
            )
            box = folder.letterbox(self.named, self._notice.id) / folder.SEATS
            with suppress(Problem):  # the turn's own posting says what is wrong
                folder.write(
                    box / f"{lab.name_of_turn(name)}.seat", lab.seal(seat, self._notice.key)
                )
                self._seat = seat

    def _visit(self) -> None:
        self._watch.mark()
        self.outbox.also_in(self._folders)
        self._may_post, found = False, None
        with suppress(Problem):  # the desk will put it right
            found = lab.to_notice(folder.read(self.path))
        if found and self._notice and found.key != self._notice.key:
            raise Problem("lab.key_changed", path=self.named.name)
        is_new = found and not (self._notice and self._notice.revision > found.revision)
        if found and is_new and found != self._notice and found.is_signed:
            self._pin(found)
        if not (notice := self._notice):
            raise Problem("lab.unsound", path=self.named.name)
        # Without either, the folder is away or the teacher has stopped sharing.
        box = folder.letterbox(self.named, notice.id)
        self._may_post = bool(found) or os.path.isdir(box)
        if self._may_post:
            folder.make_letterbox(self.named, notice.id)
        self._seal_waiting(notice)
        if not self._may_post:
            is_there = os.path.isdir(self.named.parent)
            raise Problem(
                "lab.not_shared" if is_there else "ranking.no_folder", path=self.named.parent
            )
        for copy in self._copies(_UNPOSTED if self._all_checked else ".*"):
            self._post(
                notice, copy.name[: lab.NAME_LENGTH], files.read_if_there(copy, folder.MAX_BYTES)
            )
            with suppress(OSError):
                copy.replace(copy.with_suffix(_POSTED))
        self._all_checked = True

    def _pin(self, notice: Notice) -> None:
        self._notice = notice
        for key in notice.forgotten:  # first, so that a kill leaves it to be done again
            for copy in self._copies(f".{lab.name_of_turn(key)}.*"):
                files.remove(copy)
        with suppress(Problem):  # a full disk must not keep the class from playing
            files.write_atomically(folder.pinned_notice(self.named), notice.data, make_folder=True)

    def _seal_waiting(self, notice: Notice) -> None:
        for key, played in self.outbox.waiting().items():
            if letter := _letter(key, played, notice.to_book()):
                name, sealed = lab.name_of_turn(key), lab.seal(letter, notice.key)
                owner = lab.id_of_unlisted(letter.name.text, notice.id) if letter.name else None
                tag = lab.name_of_turn(owner or letter.person or "")  # for when they are forgotten
                try:
                    copy = _copies_folder(notice) / f"{name}.{tag}{_UNPOSTED}"
                    files.write_atomically(copy, sealed, make_folder=True)
                except Problem:
                    self._post(notice, name, sealed)
                self._played[key] = played
            self.outbox.delivered([key])

    def _post(self, notice: Notice, name: str, sealed: bytes) -> None:
        path = folder.letterbox(self.named, notice.id) / folder.TURNS / f"{name}{_POSTED}"
        with suppress(Problem):
            if not sealed or folder.read(path) == sealed:
                return
        folder.write(path, sealed)

    def _copies(self, suffix: str) -> list[Path]:
        """They go by the key, so they follow a class that moves to another folder."""
        return [*_copies_folder(self._notice).glob(f"[0-9a-f]*{suffix}")] if self._notice else []


def _copies_folder(notice: Notice) -> Path:
    return paths.data_folder() / "posted" / notice.key[:32]


def _letter(key: str, played: Book, notice: Book) -> Letter | None:
    """None for a pupil who has been forgotten, and for a match: a class has no league."""
    turn = played.entries[key].turn if key in played.entries else None
    if not turn or notice.is_forgotten(turn.who):
        return None
    result = to_entry(turn._replace(computer=paths.computer_name()))
    if isinstance(turn.who, Guest):
        return Letter(None, Name(turn.who.name), result)
    name = played.people[turn.who].as_name
    listed = notice.get(turn.who) or notice.find(name)
    return Letter(listed.id, None, result) if listed else Letter(turn.who, name, result)
