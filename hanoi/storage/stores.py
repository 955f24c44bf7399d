"""Opens and closes everything that one window keeps on disk."""

from pathlib import Path
from typing import TYPE_CHECKING

from hanoi.storage.private_writer import PrivateWriter
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.saved_match import SavedMatch
from hanoi.storage.settings_store import SettingsStore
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
        self.saved = SavedMatch(ranking, self._writer)
        # A level or the daily puzzle, played alone, must not push the family's match out.
        self.solo = SavedMatch(ranking, self._writer, is_solo=True)
        self.ranking = LiveRanking(ranking, self.notices)
        for saved in (self.saved, self.solo):
            record_turn(saved, self.ranking)  # in case the game was killed while recording one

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
