"""Everything that one window keeps on disk."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hanoi.formats.result_entry import Fields
from hanoi.people.sitting import Sitting
from hanoi.storage import paths
from hanoi.storage.owned import Owned, name_of, owned_at, owned_by_id
from hanoi.storage.people import People
from hanoi.storage.private_file import PrivateWriter
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.saved_match import SavedMatches, SoloTurns, Unsaved
from hanoi.storage.settings import SettingsStore
from hanoi.storage.worker import Worker
from hanoi.text.message import Message, message

if TYPE_CHECKING:  # the first screen has no need of them
    from hanoi.storage.homework import HomeworkStore
    from hanoi.storage.lab.live import LiveLab


class Room:
    """One group as a window has it: the household, a teacher's class, or one that pupils joined."""

    def __init__(
        self, home: "Stores", ranking: LiveRanking, settings: SettingsStore, folders: list[Path]
    ) -> None:
        self.home, self.ranking, self.settings = home, ranking, settings
        self.named, self.folder = ranking.named, folders[0]
        self.people = People(ranking, settings, self._erase_pages)
        self.keeper: Unsaved = Unsaved(self.people, lambda: [*self.saved.left, *self.solo.left])
        self.saved = SavedMatches(folders, home.writer, self.keeper)
        self.solo = SoloTurns(folders, home.writer, self.keeper)
        self.owned: Owned | None = None  # as of the last reading
        self.lab: LiveLab | None = None  # while it is shared
        self._homework: HomeworkStore | None = None
        self._both = self.saved, self.solo

    @property
    def name(self) -> str:
        return name_of(self.people.book, self.named)

    @property
    def notice(self) -> str | None:
        """Its path, while the class is shared."""
        return self.owned.notice if self.owned else None

    @property
    def homework(self) -> "HomeworkStore":
        from hanoi.storage.homework import HomeworkStore

        if not self._homework or self._homework.file.path != self._homework_path:
            self._homework = HomeworkStore(self._homework_path, self.home.writer)
        return self._homework

    @property
    def _homework_path(self) -> Path:
        return paths.homework_path(self.people.book.id, self.folder)

    def look(self) -> None:
        """For the matches that are free."""
        for saved in self._both:
            saved.look()

    def offer(self) -> None:
        for saved in self._both:
            saved.offer()

    def follow(self) -> None:
        """After each reading, and when the class is shared or no longer is."""
        book, before = self.people.book, self.notice
        self.people.follow()
        owned = self.home.writer.attempt(partial(owned_by_id, book.id))
        self.owned = owned if owned and owned.path in (self.named, self.ranking.path) else None
        if self.notice != before:
            from hanoi.storage.lab.live import LiveLab

            if self.lab:
                self.lab.worker.close(seconds=0)
            self.lab = LiveLab(self.ranking.path, self.home.writer.tell) if self.notice else None
        if self.lab:
            self.lab.look_soon()
        if None in book.gone.values() and self._homework_path.exists() and self.homework.tidy(book):
            self._erase_pages()

    def _erase_pages(self) -> None:
        if (book := self.people.book).is_class:
            from hanoi.storage.pages import erase_feedback

            self.home.writer.submit(partial(erase_feedback, self.name, book.id))

    def _collect(self, now: float) -> bool:
        watched = self.ranking.watched
        if news := self.ranking.collect(now):
            self.follow()
        if self.lab:
            news |= self.lab.step(now, watched=watched)
        return news

    def _autosave(self, now: float) -> None:
        for saved in self._both:
            saved.autosave(now)
        if self._homework:
            self._homework.retry(now)

    def _close(self) -> list[Fields]:
        self.home.writer.worker.finish(seconds=5)
        unsaved = self.ranking.close()
        if self.ranking.collect(0):  # the last reading
            self.follow()
        for part in (*self._both, self._homework, self.lab):
            if part:
                part.close()
        return unsaved


class Stores(Room):
    """The window's own ranking, and the classes that are open beside it.

    One thread writes the user's own files, and one reads and writes the teacher's classes. Only
    what is on another drive gets a thread to itself, because that drive may hang.
    """

    def __init__(self, ranking: Path) -> None:
        self.notices: list[Message] = []
        self.last_words: list[Message] = []  # for the terminal, once the window has closed
        self.found_here = False  # in the current folder, and yet to be remembered
        self.writer, self.errands = PrivateWriter(self.notices), list[Worker]()
        self._classes_worker = Worker()
        self._rooms: dict[str | Path, Room] = {}
        folders = paths.match_folders(ranking)
        if len(folders) > 1:
            self.writer.submit(partial(paths.remember_folder, ranking, folders[0]))
        live = LiveRanking(ranking, self.notices.append, self.writer.worker, folders[0])
        super().__init__(self, live, SettingsStore(self.writer, paths.settings_path()), folders)

    @property
    def _all(self) -> list[Room]:
        return [*dict.fromkeys([self, *self._rooms.values()])] if self._rooms else [self]

    @property
    def on_desk(self) -> list[Room]:
        """With the window's own ranking, if that is a class. A notice is never one."""
        rooms = [self.room(name) for name in self.settings.current.classes]
        rooms = [*dict.fromkeys([self] * self.people.book.is_class + rooms)]
        return [room for room in rooms if not room.ranking.is_notice]

    @property
    def is_a_pupils(self) -> bool:
        """This computer plays for a class that it does not own."""
        joined = {self.room(name) for name in self.settings.current.joined}
        return self.ranking.is_notice or any(not r.owned for r in joined.difference(self.on_desk))

    def room(self, name: str | Path) -> Room:
        """Opened when it is first asked for, without a word to its drive."""
        if name not in self._rooms:
            owned = owned_at(path := Path(name).absolute())
            file = owned.path if owned else path
            known = (room for room in self._all if file in (room.named, room.ranking.path))
            self._rooms[name] = next(known, None) or self._open(file, owned)
        return self._rooms[name]

    def _open(self, path: Path, owned: Owned | None) -> Room:
        folder = owned.folder if owned else paths.folder_as_last_seen(path)
        worker = self._classes_worker if path.parent == paths.classes_folder() else None
        ranking = LiveRanking(path, self._tell_of_a_class, self.writer.worker, folder, worker)
        # Its own settings keep its pupils out of the household's.
        settings = SettingsStore(self.writer, folder / paths.settings_path().name)
        (room := Room(self, ranking, settings, [folder])).look()
        ranking.refresh_soon()
        return room

    def _tell_of_a_class(self, notice: Message) -> None:
        """A class's own screens say when its folder is away, and a pupil has no use for a path."""
        if notice.key == "ranking.waiting":
            self.notices.append(message("class.waiting", n=notice.fields["n"]))
        elif notice.key != "ranking.no_folder":
            self.notices.append(notice)

    def close_room(self, room: Room) -> None:
        if room is not self:
            self._rooms = {path: other for path, other in self._rooms.items() if other is not room}
            room._close()
            self.writer.worker.wait(seconds=5)

    def follow(self) -> None:
        super().follow()
        if self.found_here and self.people.book.people:
            result_ids = [*self.people.book.entries]
            self.found_here = not result_ids
            remember = partial(paths.remember_opened, self.named, result_ids)
            self.writer.worker.submit(partial(self.writer.attempt, remember), self._after_moving)

    def _after_moving(self, moved: bool | None) -> bool:
        if moved:
            self.look()
            self.ranking.refresh_soon()
        return bool(moved)

    def open_joined(self) -> None:
        """So that what the folder lacks is posted, though no pupil goes in."""
        for name in self.settings.current.joined:
            self.room(name)

    def collect(self, now: float) -> bool:
        """Takes in what the other threads have done. Returns whether a screen might show it."""
        news = [room._collect(now) for room in self._all]
        news += [errand.collect() for errand in [*self.errands]]
        return self.writer.worker.collect() | any(news)

    def autosave(self, now: float) -> None:
        for room in self._all:
            room._autosave(now)

    def sit(self, at: Room, sitting: Callable[[], Sequence[Sitting]]) -> None:
        for room in self._all:
            if room.ranking.is_notice:
                room.ranking.sit(sitting() if room is at else ())

    def catch_up(self) -> None:
        for room in self._all:
            room.ranking.catch_up()

    def wait(self) -> None:
        """Until all the threads are idle."""
        self.writer.worker.finish()
        while self.errands:
            self.errands[0].finish()
        for room in self._all:
            if room.lab:
                room.lab.worker.wait()
            room.ranking.wait()
        self.writer.worker.finish()

    def close(self) -> list[Fields]:
        """Returns the results that could be written nowhere."""
        for errand in [*self.errands]:
            errand.finish(seconds=5)
        rooms = self._all
        unsaved = [result for room in rooms for result in room._close()]
        self._rooms = {}
        self.writer.worker.close(seconds=5)
        for store in (room._homework for room in rooms):
            if store and store.is_unsaved:
                self.last_words.append(
                    message("homework.lost", path=store.file.path, text=store.text)
                )
        return unsaved
