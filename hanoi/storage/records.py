"""Keeps a running game's match and results safe, without ever making a key wait for the ranking."""

import os
import time
from pathlib import Path
from typing import TYPE_CHECKING

from hanoi.match.match import Match
from hanoi.match.ranking import Result
from hanoi.storage.profile import Profile
from hanoi.storage.worker import Worker
from hanoi.text.message import Message, Problem, message

if TYPE_CHECKING:
    from hanoi.storage.ranking_file import Change
    from hanoi.storage.scorebook import Scorebook, Scores

_AUTOSAVE_SECONDS = 0.75
_RETRY_SECONDS = 15.0
_LOCK_SECONDS = 3.0


def new_id() -> str:
    return os.urandom(8).hex()


class Records:
    """`scores` is None until the ranking has been read; another thread replaces it whole."""

    def __init__(self, ranking: Path) -> None:
        self.path = ranking
        self.profile = Profile(ranking)
        self.worker = Worker()
        self.scores: Scores | None = None
        self._book: Scorebook | None = None
        self._stale = False
        self._told: list[Message] = []
        self._saved_state: object = None
        self._next_save = self._next_retry = 0.0
        self.match = self.profile.load_match()
        if self.match and self.match.turn.over and not self.match.closed:
            self.close_turn(self.match)  # the game was killed while recording this turn

    @property
    def book(self) -> "Scorebook":
        if self._book is None:
            from hanoi.storage.scorebook import Scorebook  # not needed for the first frame

            self._book = Scorebook(self.path, _LOCK_SECONDS)
        return self._book

    @property
    def unfinished(self) -> Match | None:
        return self.match if self.match and self.match.begun and not self.match.over else None

    def start(self, match: Match) -> None:
        self.match = match
        self.save_match()

    def discard_match(self) -> None:
        self.match = None
        self.profile.forget_match()

    def close_turn(self, match: Match) -> Result | None:
        """Record a turn that is over, exactly once wherever a kill falls.

        The turn is first saved as over but not closed, so the next start would record it again.
        That is harmless, because the result keeps the turn's id.
        """
        turn, result = match.turn, None
        turn.seconds = round(turn.seconds, 2)  # once, so that the round and the ranking agree
        if turn.unaided_finish:
            self.save_match()
            self.profile.worker.wait(seconds=1)
            name, now = match.player.name, int(time.time())
            result = Result(turn.id, name, turn.discs, turn.moves, turn.seconds, now, turn.replay)
            self.book.keep(result)
            self.refresh_soon()
        match.close_turn()
        self.save_match()
        return result

    def save_match(self) -> None:
        self._saved_state = self._state()
        if self.match and self.match.over:
            self.profile.forget_match()
        elif self.match:
            self.profile.save_match(self.match)

    def refresh_soon(self) -> None:
        self._stale = True

    def catch_up(self) -> None:
        """Call once a frame is shown: reading a large ranking sooner would hold the frame up."""
        if self._stale:
            self.refresh()

    def refresh(self) -> None:
        self._stale, book = False, self.book
        self.worker.submit(lambda: self._sync(book))

    def edit(self, change: "Change") -> None:
        book = self.book

        def job() -> None:
            try:
                update = book.edit(change, backup=True)
                if update.backup:
                    done = message("edit.done", n=update.changed, backup=update.backup)
                    self.profile.notices.append(done)
            except Problem as problem:
                self.profile.notices.append(problem.message)
            self._sync(book)

        self.worker.submit(job)

    def tick(self, now: float) -> None:
        changed = self._state() != self._saved_state
        if changed and now >= self._next_save and not self.profile.worker.busy:
            self._next_save = now + _AUTOSAVE_SECONDS
            self.save_match()
        if self.worker.busy or not (self.scores and self.scores.waiting):
            self._next_retry = now + _RETRY_SECONDS
        elif now >= self._next_retry:
            self.refresh()

    def wait(self) -> None:
        self.catch_up()
        self.profile.worker.wait()
        self.worker.wait()

    def close(self) -> list[dict[str, object]]:
        """Returns the results that could be written nowhere."""
        if self._state() != self._saved_state:
            self.save_match()
        self.profile.close()
        # Only a delivery is worth waiting for; reading a large ranking is not.
        delivering = self._book is not None and bool(self._book.outbox.waiting())
        if delivering and (self._stale or not self.worker.busy):
            self.refresh()
        self.worker.close(seconds=2 * _LOCK_SECONDS if delivering else 0.5)
        return list(self._book.outbox.only_in_memory.values()) if self._book else []

    def _state(self) -> object:
        if self.match is None:
            return None
        turn = self.match.turn
        return turn.id, len(turn.log), turn.held, turn.seconds, turn.helped, self.match.closed

    def _sync(self, book: "Scorebook") -> None:
        scores = book.sync()
        if any(notice not in self._told for notice in scores.notices):
            self.profile.notices.extend(scores.notices)
        self._told, self.scores = scores.notices, scores
