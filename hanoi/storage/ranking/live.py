"""The ranking of a running game, read and written on a thread so that no key waits for it."""

from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hanoi.formats.book_json import book_of
from hanoi.formats.result_entry import Fields
from hanoi.match.players import Guest
from hanoi.match.result import Result, table_minimum
from hanoi.people.book import Book
from hanoi.people.changes import Change
from hanoi.people.history import History
from hanoi.people.marks import Markbook
from hanoi.people.sitting import Sitting
from hanoi.people.who import Person
from hanoi.storage.lab.folder import is_notice
from hanoi.storage.private_file import RETRY_SECONDS
from hanoi.storage.ranking.sync import RankingSync, Scores
from hanoi.storage.worker import Worker
from hanoi.text.choices import date_of
from hanoi.text.message import Message, Problem, message

if TYPE_CHECKING:
    from hanoi.storage.lab.pupil import Joined

_LOCK_SECONDS = 3.0
_LOOK_SECONDS = 0.2
_SEAT_SECONDS = 2.0
_NO_BOOK, _NO_HISTORY = Book(), History((), date_of)
_NO_MARKS = Markbook(_NO_BOOK, _NO_HISTORY)


class Delivery(StrEnum):
    SAVING = auto()
    WAITING = auto()  # for a ranking that cannot be written
    SAVED = auto()


class LiveRanking:
    """`scores` is None until the ranking has been read. It changes only in `collect`."""

    def __init__(
        self,
        path: Path,
        tell: Callable[[Message], object],
        writer: Worker,
        folder: Path | None = None,
        worker: Worker | None = None,
    ) -> None:
        """`writer` writes the user's own files, of which those of this ranking are in `folder`."""
        self._sync = RankingSync(path, _LOCK_SECONDS, folder)
        self._joined: Joined | None = None  # takes its place if the file is a lab's notice
        self.named = self.path = path  # the second is resolved, once it has been read
        self.scores: Scores | None = None
        self.storing: dict[str, Book] = {}  # by id, the results on their way to the outbox
        self.coming: list[Result] = []  # this window's results that the history still lacks
        self.changing = 0  # the changes under way
        self._latest: Scores | None = None  # the other thread replaces this at any moment
        self._tell, self._writer, self._worker = tell, writer, worker or Worker()
        self._stale = False
        self._told: list[Message] = []
        self._now = self._next_retry = self._next_look = self._next_seat = 0.0
        self.watched = False
        self._only_looking = False  # the last job given to the other thread

    @property
    def is_notice(self) -> bool:
        return self._joined is not None

    @property
    def book(self) -> Book:
        return self.scores.book if self.scores else _NO_BOOK

    @property
    def history(self) -> History:
        return self.scores.history if self.scores else _NO_HISTORY

    @property
    def marks(self) -> Markbook:
        return self.scores.marks if self.scores else _NO_MARKS

    def keep(self, result: Result, player: Person | Guest) -> None:
        self.coming.append(result)
        self.deliver(result.id, book_of(result, player))

    def deliver(self, key: str, played: Book) -> None:
        """Of the one result, or the one match, with that id."""

        def now_safe(_: None) -> bool:
            self.storing.pop(key, None)
            self.refresh_soon()
            return True

        self.storing[key] = played
        self._writer.submit(partial(self._sync.outbox.put, played), now_safe)

    def delivery_of(self, result: Result) -> Delivery:
        if self.scores is None or result.id not in self.book.entries:
            return Delivery.SAVING
        return Delivery.WAITING if result.id in self.scores.waiting else Delivery.SAVED

    def refresh_soon(self) -> None:
        self._stale = True

    def watch(self) -> None:
        """Call on every step of a screen that shows other machines' results as they come."""
        self.watched = True

    def catch_up(self) -> None:
        """Call once a frame is shown: reading a large ranking sooner would hold the frame up."""
        if self._stale:
            self._refresh()
        elif self.watched and self._now >= self._next_look and not self._worker.busy:
            self._next_look, self._only_looking = self._now + _LOOK_SECONDS, True
            self._worker.submit(self._look)

    def submit(self, *changes: Change, then: Callable[[], object] = lambda: None) -> None:
        """`then` follows a success."""
        self._do(lambda: self._source().submit(*changes), then)

    def join_again(self) -> None:
        def join() -> None:
            if self._source() and self._joined:
                self._joined.join_again()

        self._do(join, lambda: None)

    def sit(self, sitting: Sequence[Sitting]) -> None:
        """Call on every step, with whoever is at work here."""
        if self._joined and self._now >= self._next_seat and not self._worker.busy:
            self._next_seat, self._only_looking = self._now + _SEAT_SECONDS, True
            self._worker.submit(partial(self._joined.sit, sitting, self._now))

    def _source(self) -> RankingSync:
        """On the other thread. A released class can become a notice at any moment."""
        if not self._joined and is_notice(self.named):
            from hanoi.storage.lab.pupil import Joined  # whose library is slow to load

            self._sync = self._joined = Joined(self.named, self._sync.outbox)
        elif not self._joined:
            self.path = self._sync.path
        return self._sync

    def _do(self, work: Callable[[], object], then: Callable[[], object]) -> None:
        def job() -> bool:
            self._writer.wait()  # for results that the change must reach too
            try:
                work()
            except Problem as problem:
                self._tell(message("edit.failed", why=problem.message))
                return False
            finally:
                self._read()
            return True

        def follow(done: bool) -> bool:
            self.changing -= 1
            self._take_latest()
            if done:
                then()
            return True

        self.changing, self._only_looking = self.changing + 1, False
        self._worker.submit(job, follow)

    def collect(self, now: float) -> bool:
        """Returns whether `scores` changed, or a change was made."""
        before = self.scores
        self._take_latest()
        self._now, self.watched = now, False
        if self._delivery_may_be_under_way or not (self.scores and self.scores.waiting):
            self._next_retry = now + RETRY_SECONDS
        elif now >= self._next_retry:
            self._refresh()
        return self._worker.collect() or self.scores is not before

    def wait(self) -> None:
        self.catch_up()
        self._worker.finish()

    def close(self) -> list[Fields]:
        """Returns the results that could be written nowhere."""
        # Only a write is worth waiting for; reading a large ranking is not.
        delivering = bool(self._sync.outbox.waiting())
        if delivering and (self._stale or not self._delivery_may_be_under_way):
            self._refresh()
        if self.changing:  # whose follow-up may be one more
            self._worker.finish(seconds=2 * _LOCK_SECONDS)
        self._worker.close(seconds=2 * _LOCK_SECONDS if delivering or self.changing else 0.5)
        lost = self._sync.outbox.only_in_memory | self.storing
        return [entry.stored for played in lost.values() for entry in played.entries.values()]

    def _take_latest(self) -> None:
        self.scores = self._latest
        self.coming = [result for result in self.coming if result.id not in self.book.entries]

    @property
    def _delivery_may_be_under_way(self) -> bool:
        return self._worker.busy and not self._only_looking

    def _refresh(self) -> None:
        self._stale = self._only_looking = False
        self._worker.submit(self._read_if_needed)

    def _read_if_needed(self) -> None:
        known = self._latest
        if not known or known.notices or self._sync.outbox.waiting() or self._sync.changed():
            self._read()

    def _read(self) -> None:
        """Playing every stored move takes seconds, so the first reading is shown before that."""
        for replays in (True,) if self._latest else (False, True):
            scores = self._source().sync(replays=replays)
            if any(notice not in self._told for notice in scores.notices):
                for notice in scores.notices:
                    self._tell(notice)
            self._publish(scores)

    def _look(self) -> None:
        if not self._sync.changed():
            return
        # What looks damaged to an onlooker may be a file that is still being copied.
        scores = self._source().sync(repair=False)
        for notice in scores.notices:
            if notice not in self._told:
                self._tell(notice)
        self._publish(scores)

    def _publish(self, scores: Scores) -> None:
        self._told = scores.notices
        # Turns of one code share their puzzle, whose identity is quicker to hash.
        for turn in {(id(t.puzzle), t.mode): t for t in scores.ranking.turns if t.clean}.values():
            table_minimum(turn.table)  # so that no frame has to search for one
        if not (self._latest and scores.looks_like(self._latest)):
            self._latest = scores
