"""Everything that one window keeps on disk."""

from collections.abc import Iterable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from hanoi.formats.result_entry import Fields
from hanoi.storage import paths
from hanoi.storage.people import People
from hanoi.storage.private_file import PrivateWriter
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.saved_match import SavedMatches, SoloTurns, Unsaved
from hanoi.storage.settings import SettingsStore
from hanoi.text.message import Message, message

if TYPE_CHECKING:
    from hanoi.storage.homework import HomeworkStore


class Stores:
    """The ranking has its own thread, so a stuck drive does not stop the match from being saved."""

    def __init__(self, ranking: Path, home: "Stores | None" = None) -> None:
        """With a `home`, it is a room: a class that is open beside the window's own ranking."""
        self.home, self.named = home or self, ranking
        self.notices: list[Message] = []
        self.found_here = False  # in the current folder, and yet to be remembered
        self._rooms: dict[Path, Stores] = {}
        self._writer = writer = PrivateWriter(self.notices)
        folders = paths.match_folders(ranking)
        # A room's own settings keep its pupils out of the household's.
        own = folders[0] / paths.settings_path().name if home else paths.settings_path()
        self.settings = SettingsStore(writer, own)
        if len(folders) > 1:
            writer.submit(partial(paths.remember_folder, ranking, folders[0]))
        self.ranking = LiveRanking(ranking, self.notices, writer.worker)
        self.people = People(self.ranking, self.settings)
        self.keeper: Unsaved = Unsaved(self.people, lambda: [*self.saved.left, *self.solo.left])
        self.saved = SavedMatches(folders, writer, self.keeper)
        self.solo = SoloTurns(folders, writer, self.keeper)
        self._both = self.saved, self.solo

    @cached_property
    def homework(self) -> "HomeworkStore":
        from hanoi.storage.homework import HomeworkStore  # which the first screen has no need of

        return HomeworkStore(self.named, self._writer)

    def room(self, path: Path) -> "Stores":
        """Opened when it is first asked for."""
        for room in (self, *self._rooms.values()):
            if path == room.named:
                return room
        real = paths.resolved(path)
        if real != self.ranking.path and real not in self._rooms:
            self._rooms[real] = room = Stores(path, self)
            room.look()
            room.ranking.refresh_soon()
        return self._rooms.get(real, self)

    def close_room(self, room: "Stores") -> None:
        self._rooms = {path: other for path, other in self._rooms.items() if other is not room}
        room.close()

    def open_joined(self) -> None:
        """So that waiting results are sent, and a deletion is seen, though no pupil goes in."""
        for name in self.settings.current.joined:
            self.room(Path(name))

    def purge(self, room: "Stores") -> None:
        """Removes all that this user keeps of a class."""
        from shutil import rmtree  # which is slow to load

        for field in ("classes", "joined"):
            self.settings.include(field, room.named, on=False)
        self.close_room(room)
        for folder in paths.private_folders(room.named):
            rmtree(folder, ignore_errors=True)

    def purge_deleted(self, in_use: Iterable["Stores | None"]) -> None:
        deleted = {room for room in self._rooms.values() if room.people.book.was_deleted}
        for room in deleted and deleted.difference(in_use):
            self.purge(room)

    def look(self) -> None:
        """For the matches that are free."""
        for saved in self._both:
            saved.look()

    def offer(self) -> None:
        for saved in self._both:
            saved.offer()

    def collect(self, now: float) -> bool:
        """Takes in what the other threads have done. Returns whether a screen might show it."""
        if news := self.ranking.collect(now):
            self._follow()
        for room in [*self._rooms.values()]:
            news |= room.collect(now)
            while room.notices:
                if notice := _for_a_class(room.notices.pop(0)):
                    self.notices.append(notice)
        return self._writer.worker.collect() | news

    def _follow(self) -> None:
        self.people.follow()
        if self.found_here and self.people.book.people:
            self.found_here = False
            self._writer.submit(partial(paths.remember_opened, self.named))
        if None in self.people.book.gone.values() and paths.homework_path(self.named).exists():
            self.homework.tidy(self.people.book)

    def autosave(self, now: float) -> None:
        for saved in self._both:
            saved.autosave(now)
        for room in self._rooms.values():
            room.autosave(now)

    def catch_up(self) -> None:
        for stores in (self, *self._rooms.values()):
            stores.ranking.catch_up()

    def wait(self) -> None:
        """Until all the threads are idle."""
        self._writer.worker.finish()
        for room in [*self._rooms.values()]:
            room.wait()
        self.ranking.wait()
        self._writer.worker.finish()

    def close(self) -> list[Fields]:
        """Returns the results that could be written nowhere."""
        self._writer.worker.finish(seconds=5)
        unsaved = self.ranking.close()
        self.collect(0)  # of the last reading
        for saved in self._both:
            saved.close()
        self._writer.worker.close(seconds=5)
        while self._rooms:
            unsaved += self._rooms.popitem()[1].close()
        return unsaved


def _for_a_class(notice: Message) -> Message | None:
    """A class's own screens say when its folder is away, and a pupil has no use for a path."""
    if notice.key == "ranking.waiting":
        return message("class.waiting", n=notice.fields["n"])
    return None if notice.key == "ranking.no_folder" else notice
