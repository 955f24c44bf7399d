"""The ranking of a running game, read and written on a thread so that no key waits for it."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial
from pathlib import Path

from hanoi.formats.result_entry import Entry, to_entry
from hanoi.match.deals import day_of_puzzle
from hanoi.match.looks import Looks
from hanoi.match.players import Named, called, goes_by, twin_label
from hanoi.match.result import Mode, Result, table_minimum
from hanoi.people.group import Group
from hanoi.people.history import History
from hanoi.people.marks import Markbook
from hanoi.storage.ranking.locked_file import Change
from hanoi.storage.ranking.sync import RankingSync, Scores
from hanoi.storage.worker import Worker
from hanoi.text.choices import date_of, today
from hanoi.text.message import Message, Problem, message

_RETRY_SECONDS = 15.0
_LOCK_SECONDS = 3.0
_LOOK_SECONDS = 0.2
_NO_HISTORY = History(Group(), (), date_of)
_NO_MARKS = Markbook(_NO_HISTORY)


class Delivery(StrEnum):
    SAVING = auto()
    WAITING = auto()  # for a ranking that cannot be written
    SAVED = auto()


class LiveRanking:
    """`scores` is None until the ranking has been read. It changes only in `collect`."""

    def __init__(
        self, path: Path, notices: list[Message], writer: Worker, looks: Callable[[], Looks] = dict
    ) -> None:
        """`writer` writes the user's own files."""
        self._sync = RankingSync(path, _LOCK_SECONDS)
        self._sync.looks = looks
        self.path = self._sync.path
        self.scores: Scores | None = None
        self.storing: set[str] = set()  # the ids of those on their way to the outbox
        self.kept: list[Result] = []  # all that were played in this window
        self.was_begun: Callable[[Result], bool] = lambda _: False  # in another, unfinished turn
        self._latest: Scores | None = None  # the other thread replaces this at any moment
        self._notices, self._writer, self._worker = notices, writer, Worker()
        self._stale = False
        self._edits = 0  # under way
        self._told: list[Message] = []
        self._now = self._next_retry = self._next_look = 0.0
        self._watched = False
        self._only_looking = False  # the last job given to the other thread

    @property
    def history(self) -> History:
        return self.scores.history if self.scores else _NO_HISTORY

    @property
    def marks(self) -> Markbook:
        return self.scores.marks if self.scores else _NO_MARKS

    @property
    def coming(self) -> list[Result]:
        """This window's results that the history still lacks."""
        return [result for result in self.kept if self.delivery_of(result) == Delivery.SAVING]

    def turns_of(self, player: Named) -> list[Result] | None:
        """Oldest first. None until the ranking has been read."""
        if not self.scores:
            return None
        if person := self.history.group.find(player):
            player = person.entrant
        coming = (
            result
            for result in self.coming
            if goes_by(result, twin_label(player.name, player.twin))
        )
        return [*self.history.of(player).turns, *coming]

    def keep(self, result: Result) -> Result:
        """Returns it as it will be stored, as far as that is known here."""
        result = self._signed(result)

        def now_safe(_: None) -> bool:
            self.storing.discard(result.id)
            self.refresh_soon()
            return True

        self.storing.add(result.id)
        self.kept.append(result)
        self._writer.submit(partial(self._sync.outbox.put, result), now_safe)
        return result

    def _signed(self, result: Result) -> Result:
        if person := self.history.group.find(result):
            result = called(result, person.entrant)
        if task := next((t for t in reversed(self.history.group.tasks) if t.fits(result)), None):
            result = result._replace(task=task.id)
        # Today's puzzle is today's puzzle, also when it is played by its code.
        if not result.mode and (day := day_of_puzzle(result.puzzle, today(), reach=0)):
            result = result._replace(mode=Mode.DAILY, day=day)
        result = self.history.dated(result)
        if result.day and (self._has_tried(result) or self.was_begun(result)):
            return result._replace(mode=Mode.AGAIN)
        return result

    def _has_tried(self, result: Result) -> bool:
        """Also in a turn that the history still lacks, or in a way to play that has no day."""
        others = (turn for turn in self.turns_of(result) or () if turn.id != result.id)
        alike = (turn for turn in others if turn.puzzle == result.puzzle)
        return any(t.day == result.day or t.mode in (Mode.BID, Mode.RELAY) for t in alike)

    def delivery_of(self, result: Result) -> Delivery:
        if self.scores is None or result.id not in self.scores.entries:
            return Delivery.SAVING
        return Delivery.WAITING if result.id in self.scores.waiting else Delivery.SAVED

    def refresh_soon(self) -> None:
        self._stale = True

    def watch(self) -> None:
        """Call on every step of a screen that shows other machines' results as they come."""
        self._watched = True

    def catch_up(self) -> None:
        """Call once a frame is shown: reading a large ranking sooner would hold the frame up."""
        if self._stale:
            self._refresh()
        elif self._watched and self._now >= self._next_look and not self._worker.busy:
            self._next_look, self._only_looking = self._now + _LOOK_SECONDS, True
            self._worker.submit(self._look)

    def edit(
        self,
        change: Change,
        then: Callable[[], None] = lambda: None,
        *,
        failure: str | None = None,
        backup: bool = True,
    ) -> None:
        """`then` follows a success. `failure` is a text to give the cause in."""

        def job() -> bool:
            self._writer.wait()  # for results that the change must reach too
            try:
                self._sync.edit(change, backup=backup)
            except Problem as problem:
                why = problem.message
                self._notices.append(message(failure, why=why) if failure else why)
                return False
            finally:
                self._read()
            return True

        def follow(done: bool) -> bool:
            self._edits, self.scores = self._edits - 1, self._latest
            if done:
                then()
            return True

        self._edits, self._only_looking = self._edits + 1, False
        self._worker.submit(job, follow)

    def collect(self, now: float) -> bool:
        """Returns whether `scores` changed, or an edit was done."""
        before, self.scores = self.scores, self._latest
        self._now, self._watched = now, False
        if self._delivery_may_be_under_way or not (self.scores and self.scores.waiting):
            self._next_retry = now + _RETRY_SECONDS
        elif now >= self._next_retry:
            self._refresh()
        return self._worker.collect() or self.scores is not before

    def wait(self) -> None:
        self.catch_up()
        self._worker.finish()

    def close(self) -> list[Entry]:
        """Returns the results that could be written nowhere."""
        # Only a write is worth waiting for; reading a large ranking is not.
        delivering = bool(self._sync.outbox.waiting())
        if delivering and (self._stale or not self._delivery_may_be_under_way):
            self._refresh()
        if self._edits:  # whose follow-up may be one more
            self._worker.finish(seconds=2 * _LOCK_SECONDS)
        self._worker.close(seconds=2 * _LOCK_SECONDS if delivering or self._edits else 0.5)
        lost = (to_entry(result) for result in self.kept if result.id in self.storing)
        return [*self._sync.outbox.only_in_memory.values(), *lost]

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
            scores = self._sync.sync(replays=replays)
            if any(notice not in self._told for notice in scores.notices):
                self._notices.extend(scores.notices)
            self._publish(scores)

    def _look(self) -> None:
        if not self._sync.changed():
            return
        # What looks damaged to an onlooker may be a file that is still being copied.
        scores, known = self._sync.sync(repair=False), self._latest
        dropped_out = scores.unreadable or (scores.folder_is_missing and not scores.waiting)
        if known and known.entries and dropped_out:  # which must not wipe the screen
            scores = known._replace(notices=scores.notices)
        self._notices.extend(notice for notice in scores.notices if notice not in self._told)
        self._publish(scores)

    def _publish(self, scores: Scores) -> None:
        self._told = scores.notices
        for table in {turn.table for turn in scores.ranking.turns if turn.clean}:
            table_minimum(table)  # so that no frame has to search for one
        if not (self._latest and scores.looks_like(self._latest)):
            self._latest = scores
