"""Keeps the ranking's file and the outbox in step, and says what is wrong with either."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from hanoi.match.ranking import Ranking
from hanoi.match.result import Fault, Result
from hanoi.people.book import Book, Entry
from hanoi.people.changes import Change, TakeIn, apply
from hanoi.people.history import History
from hanoi.people.marks import Markbook
from hanoi.solver.guide import minimum_of
from hanoi.storage import paths
from hanoi.storage.ranking.locked_file import LOCK_SECONDS, LockedFile, Update
from hanoi.storage.ranking.outbox import Outbox
from hanoi.text.choices import date_of
from hanoi.text.message import Message, Problem, message


class Unranked(NamedTuple):
    number: int  # its place in the file, from 1
    entry: Entry
    why: Message

    @property
    def fields(self) -> dict[str, object]:
        return self.entry.stored if isinstance(self.entry.stored, dict) else {}


class Scores(NamedTuple):
    book: Book
    unranked: list[Unranked]
    notices: list[Message]
    waiting: frozenset[str]  # the ids that are not yet in the file
    unreadable: Problem | None
    history: History
    marks: Markbook

    @property
    def ranking(self) -> Ranking:
        return self.history.ranking

    @property
    def folder_is_missing(self) -> bool:
        return any(notice.key == "ranking.no_folder" for notice in self.notices)

    @property
    def out_of_reach(self) -> bool:
        return self.unreadable is not None or self.folder_is_missing

    def looks_like(self, other: "Scores") -> bool:
        return self[:4] == other[:4]


class RankingSync:
    def __init__(
        self, path: Path, lock_seconds: float = LOCK_SECONDS, folder: Path | None = None
    ) -> None:
        """With the user's own `folder` for it, its drive is not asked until it is first read."""
        self.named, self._lock_seconds = path, lock_seconds
        self.outbox = Outbox([folder] if folder else [])
        self._replayed: dict[str, tuple[Result, Fault | None]] = {}  # by id
        self.repairs: list[Message] = []
        if not folder:
            self.outbox.also_in(self._folders)

    @cached_property
    def path(self) -> Path:
        """So that every name of the file takes the same lock."""
        return paths.resolved(self.named)

    @cached_property
    def _folders(self) -> list[Path]:
        return paths.private_folders(self.named)

    @cached_property
    def file(self) -> LockedFile:
        return LockedFile(self.path, self._lock_seconds)

    def changed(self) -> bool:
        """Whether the file may differ from what was last read or written. It is not read."""
        return self.file.watch.changed()

    def sync(self, *, repair: bool = True, replays: bool = True) -> Scores:
        """Deliver the waiting results and read the ranking. Faults come back as notices.

        While the file is out of reach, the last reading stands for it.
        Without `replays`, stored moves that have not yet been played through are believed.
        """
        self.outbox.also_in(self._folders)
        waiting, notices, unreadable = self.outbox.waiting(), [], None
        try:
            self.file.check_folder()
            if waiting or (self.file.read().damaged and repair):
                self._deliver(waiting)
                waiting = {}
        except Problem as problem:
            notices.append(problem.message)
        if notices and notices[0].key != "ranking.no_folder":
            try:  # out here, the failed attempt's memory is free
                self.file.read()
            except Problem as problem:
                unreadable = problem
        book, rest, _, damaged, _ = self.file.last
        if damaged:
            notices.append(message("ranking.damaged", path=self.path, n=len(book.entries)))
        if self.outbox.only_in_memory:
            notices.append(message("ranking.in_memory", n=len(self.outbox.only_in_memory)))
        elif waiting:
            notices.append(message("ranking.waiting", n=len(waiting), folder=self.outbox.folder))
        notices += [message("task.unread", path=self.path, number=n) for n in rest.bad_tasks]
        if rest.unread:
            notices.append(message("people.unread", path=self.path, parts=", ".join(rest.unread)))
        book = apply(book, TakeIn([*waiting.values()])) if waiting else book
        self._bring_homework(book)
        return self._scores(book, notices, waiting, replays=replays)._replace(unreadable=unreadable)

    def _scores(
        self, book: Book, notices: list[Message], waiting: Iterable[str], *, replays: bool
    ) -> Scores:
        turns, unranked = self._sort_out(book, replays)
        past = {key for key, entry in book.entries.items() if entry.season_ended}
        history = History(turns, date_of, past)
        marks, ids = Markbook(book, history), frozenset(waiting)
        return Scores(book, unranked, self.repairs + notices, ids, None, history, marks)

    def _bring_homework(self, book: Book) -> None:
        """A released class's, once the class has an id."""
        for folder in self._folders if book.id else ():
            old, new = (paths.homework_path(key, folder) for key in (None, book.id))
            with suppress(OSError):
                if old.exists() and not new.exists():
                    new.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                    old.rename(new)

    def draft(self) -> Book:
        """The ranking with the waiting results, to ask about a change. Nothing is written."""
        self.file.check_folder()
        return apply(self.file.read().book, TakeIn([*self.outbox.waiting().values()]))

    def submit(self, *changes: Change) -> Update:
        if waiting := self.outbox.waiting():
            self._deliver(waiting)  # first, so that the backup holds them
        return self._submit(*changes)

    def _deliver(self, waiting: dict[str, Book]) -> None:
        self._submit(TakeIn([*waiting.values()]))
        self.outbox.delivered(waiting)

    def _submit(self, *changes: Change) -> Update:
        update = self.file.submit(*changes)
        self._bring_homework(update.after)
        if copy := update.damaged_copy:
            self.repairs = [message("ranking.repaired", copy=copy, n=len(update.before.entries))]
        return update

    def _sort_out(self, book: Book, replays: bool) -> tuple[list[Result], list[Unranked]]:
        """Replaying is the slow part, so a turn is checked again only if it changes."""
        earlier, self._replayed, sound, unranked = self._replayed, {}, [], []
        for number, (key, entry) in enumerate(book.entries.items(), 1):
            if not (turn := entry.turn):
                why = "unranked.bad_field" if entry.bad_field else "unranked.not_a_result"
                unranked.append(Unranked(number, entry, message(why, field=entry.bad_field)))
                continue
            known, fault = earlier.get(key, (None, None))
            if known != turn:
                fault = turn.fault if replays else turn.plain_fault
            if replays or known == turn:
                self._replayed[key] = turn, fault
            if fault:
                least = minimum_of(turn.puzzle) if fault == Fault.BELOW_MINIMUM else None
                cause = message(f"unranked.{fault}", moves=turn.moves, minimum=least)
                unranked.append(Unranked(number, entry, cause))
            else:
                sound.append(turn)
        return sound, [item for item in unranked if not item.entry.season_ended]
