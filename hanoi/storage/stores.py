"""Everything that one window keeps on disk, and a rename, which must reach all of it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from hanoi.formats.ranking_json import Document
from hanoi.formats.result_entry import Entry
from hanoi.match.players import goes_by, shown_name
from hanoi.match.referee import Referee
from hanoi.storage import files, paths
from hanoi.storage.private_file import PrivateWriter
from hanoi.storage.ranking import edits
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.saved_match import SavedMatches
from hanoi.storage.settings import SettingsStore
from hanoi.text.message import Message, message


class Stores:
    """The ranking has its own thread, so a stuck drive does not stop the match from being saved."""

    def __init__(self, ranking: Path) -> None:
        self.notices: list[Message] = []
        self._writer = writer = PrivateWriter(self.notices)
        self.settings = SettingsStore(writer)
        folders = paths.match_folders(ranking)
        if len(folders) > 1:
            writer.submit(partial(paths.remember_folder, ranking, folders[0]))
        self.ranking = LiveRanking(ranking, self.notices, writer.worker)
        # A level or the daily puzzle, played alone, must not push the family's match out.
        self.saved, self.solo = self._both = [
            SavedMatches(name, folders, writer, self.ranking) for name in ("match", "solo")
        ]

    def open_matches(self, *, plays: bool = True) -> None:
        """A window that only shows something must not keep a match from one that `plays`."""
        for saved in self._both:
            saved.open(take_newest=plays)

    def collect(self, now: float) -> bool:
        """Takes in what the other threads have done. Returns whether a screen might show it."""
        return self._writer.worker.collect() | self.ranking.collect(now)

    def autosave(self, now: float) -> None:
        for saved in self._both:
            saved.autosave(now)

    def rename(self, old: str, new: str) -> None:
        """Everywhere or nowhere: the rest follows only once the ranking has been written."""
        change = partial(self.rename_in_ranking, old, new)
        then = partial(self.rename_privately, old, new)
        self.ranking.edit(change, then, failure="rename.nowhere")

    def rename_in_ranking(self, old: str, new: str, document: Document) -> int:
        """Raises Problem if the user's own files could not follow."""
        for saved in self._both:
            saved.require_renamable(old)
        if self.settings.current.renamed(old, new) != self.settings.current:
            files.require_writable(paths.settings_path())
        return edits.rename(old, new, document)

    def rename_privately(self, old: str, new: str) -> None:
        for saved in self._both:
            if saved.referee:
                saved.referee.rename(old, new)
                saved.referee.save()
            saved.look_again(lambda referee: referee.rename(old, new))
        self.settings.change(**self.settings.current.renamed(old, new)._asdict())
        self.notices.append(message("rename.everywhere", old=shown_name(old), new=new))

    def rename_in_match(
        self, referee: Referee, label: str, name: str, twin: int, then: Callable[[], None]
    ) -> None:
        """In this match and its stored turns, or in neither. `then` follows only the first."""

        def in_match() -> None:
            referee.rename(label, name, twin)
            then()

        ids = {r.id for done in referee.match.rounds for r in done.values() if goes_by(r, label)}
        if ids:
            change = partial(edits.rename_turns, ids, name, twin)
            self.ranking.edit(change, in_match, failure="rename.nowhere", backup=False)
        else:
            in_match()

    def wait(self) -> None:
        """Until both threads are idle."""
        self._writer.worker.finish()
        self.ranking.wait()
        self._writer.worker.finish()

    def close(self) -> list[Entry]:
        """Returns the results that could be written nowhere."""
        self._writer.worker.finish(seconds=5)
        unsaved = self.ranking.close()  # which may complete a rename
        for saved in self._both:
            saved.close()
        self._writer.worker.close(seconds=5)
        return unsaved
