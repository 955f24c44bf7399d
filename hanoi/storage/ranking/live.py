"""The ranking of a running game, read and written on a thread so that no key waits for it."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from hanoi.match.result import Result
from hanoi.storage import paths
from hanoi.storage.worker import Worker
from hanoi.text.message import Message, Problem, message

if TYPE_CHECKING:
    from hanoi.storage.ranking.locked_file import Change
    from hanoi.storage.ranking.sync import RankingSync, Scores

_RETRY_SECONDS = 15.0
_LOCK_SECONDS = 3.0
_LOOK_SECONDS = 0.2


class LiveRanking:
    """`scores` is None until the ranking has been read. It changes only in `tick`."""

    def __init__(self, path: Path, notices: list[Message]) -> None:
        self.path, self._as_named = paths.resolved(path), path
        self.scores: Scores | None = None
        self._latest: Scores | None = None  # the other thread replaces this at any moment
        self._notices = notices
        self._worker = Worker()
        self._stale = False
        self._told: list[Message] = []
        self._now = self._next_retry = self._next_look = 0.0
        self._watched = False
        self._only_looking = False  # the last job given to the other thread

    def keep(self, result: Result) -> None:
        """Safe on disk at once, and in the ranking soon."""
        self._sync.keep(result)
        self.refresh_soon()

    def status_of(self, result_id: str) -> str:
        """Saving, waiting (for a ranking that cannot be written) or saved."""
        if self.scores is None or result_id not in self.scores.entries:
            return "saving"
        return "waiting" if result_id in self.scores.waiting else "saved"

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
            self._worker.submit(partial(self._look, self._sync))

    def edit(self, change: "Change", *, backup: bool = True) -> None:
        sync = self._sync

        def job() -> None:
            try:
                update = sync.edit(change, backup=backup)
                if update.backup:
                    done = message("edit.done", n=update.changed, backup=update.backup)
                    self._notices.append(done)
            except Problem as problem:
                self._notices.append(problem.message)
            self._read(sync)

        self._only_looking = False
        self._worker.submit(job)

    def tick(self, now: float) -> bool:
        """Returns whether `scores` changed."""
        before, self.scores = self.scores, self._latest
        self._now, self._watched = now, False
        if self._delivery_may_be_under_way or not (self.scores and self.scores.waiting):
            self._next_retry = now + _RETRY_SECONDS
        elif now >= self._next_retry:
            self._refresh()
        return self.scores is not before

    def wait(self) -> None:
        self.catch_up()
        self._worker.wait()

    def close(self) -> list[dict[str, object]]:
        """Returns the results that could be written nowhere."""
        if "_sync" not in vars(self):
            return []
        # Only a delivery is worth waiting for; reading a large ranking is not.
        delivering = bool(self._sync.outbox.waiting())
        if delivering and (self._stale or not self._delivery_may_be_under_way):
            self._refresh()
        self._worker.close(seconds=2 * _LOCK_SECONDS if delivering else 0.5)
        return list(self._sync.outbox.only_in_memory.values())

    @property
    def _delivery_may_be_under_way(self) -> bool:
        return self._worker.busy and not self._only_looking

    @cached_property
    def _sync(self) -> "RankingSync":
        from hanoi.storage.ranking.sync import RankingSync  # not needed for the first frame

        return RankingSync(self._as_named, _LOCK_SECONDS)

    def _refresh(self) -> None:
        self._stale = self._only_looking = False
        self._worker.submit(partial(self._read_if_needed, self._sync))

    def _read_if_needed(self, sync: "RankingSync") -> None:
        known = self._latest
        if not known or known.notices or sync.outbox.waiting() or sync.changed():
            self._read(sync)

    def _read(self, sync: "RankingSync") -> None:
        scores = sync.sync()
        if any(notice not in self._told for notice in scores.notices):
            self._notices.extend(scores.notices)
        self._publish(scores)

    def _look(self, sync: "RankingSync") -> None:
        if not sync.changed():
            return
        # What looks damaged to an onlooker may be a file that is still being copied.
        scores, known = sync.sync(repair=False), self._latest
        dropped_out = scores.unreadable or (scores.folder_is_missing and not scores.waiting)
        if known and known.entries and dropped_out:  # which must not wipe the screen
            scores = known._replace(notices=scores.notices)
        self._notices.extend(notice for notice in scores.notices if notice not in self._told)
        self._publish(scores)

    def _publish(self, scores: "Scores") -> None:
        self._told = scores.notices
        if not (self._latest and scores.looks_like(self._latest)):
            self._latest = scores
