"""Opens and closes everything that one window keeps on disk."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hanoi.storage import paths
from hanoi.storage.private_file import PrivateWriter
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.saved_match import SavedMatch
from hanoi.storage.settings import SettingsStore
from hanoi.storage.turn_recording import record_turn
from hanoi.text.message import Message

if TYPE_CHECKING:
    from hanoi.match.match import Match


class Stores:
    """The ranking has its own thread, so a stuck drive does not stop the match from being saved."""

    def __init__(self, ranking: Path) -> None:
        self.notices: list[Message] = []
        self._writer = PrivateWriter(self.notices)
        self.settings = SettingsStore(self._writer)
        folders = paths.for_matches(ranking)
        if len(folders) > 1:
            self._writer.submit(partial(paths.remember, ranking, folders[0]))
        self.ranking = LiveRanking(ranking, self.notices)
        recover = partial(record_turn, ranking=self.ranking)
        self.saved = SavedMatch(folders, self._writer, recover)
        # A level or the daily puzzle, played alone, must not push the family's match out.
        self.solo = SavedMatch(folders, self._writer, recover, is_solo=True)
        self.saved.open()
        self.solo.open()

    def every_match(self) -> Iterator[SavedMatch]:
        """This window's, and those that no window has open."""
        for saved in (self.saved, self.solo):
            yield saved
            yield from saved.left_by_others()

    def put_down_matches(self) -> None:
        """For a window that only shows something, and must not keep them from one that plays."""
        self.saved.put_down()
        self.solo.put_down()

    def autosave(self, now: float) -> None:
        self.saved.tick(now)
        self.solo.tick(now)

    def holding(self, match: "Match") -> SavedMatch:
        return self.solo if self.solo.match is match else self.saved

    def wait(self) -> None:
        self._writer.worker.wait()
        self.ranking.wait()

    def close(self) -> list[dict[str, object]]:
        """Returns the results that could be written nowhere."""
        self.saved.close()
        self.solo.close()
        self._writer.worker.close(seconds=5)
        return self.ranking.close()
