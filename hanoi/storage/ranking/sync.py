"""Keeps the ranking's file and the outbox in step, and says what is wrong with either."""

from pathlib import Path
from typing import NamedTuple

from hanoi.formats.ranking_json import MAX_BYTES
from hanoi.match.ranking import Ranking
from hanoi.match.result import Fault, Result
from hanoi.people.book import Book, Entry
from hanoi.people.changes import Change, TakeIn, apply
from hanoi.people.history import History
from hanoi.people.marks import Markbook
from hanoi.solver.guide import minimum_of
from hanoi.storage import files, paths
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
    def __init__(self, path: Path, lock_seconds: float = LOCK_SECONDS) -> None:
        self.path = paths.resolved(path)  # so that every name of the file takes the same lock
        self.outbox = Outbox([folder / "waiting" for folder in paths.private_folders(path)])
        self._file = LockedFile(self.path, lock_seconds)
        self._replayed: dict[str, tuple[Result, Fault | None]] = {}  # by id
        self.repairs: list[Message] = []

    def changed(self) -> bool:
        """Whether the file may differ from what was last read or written. It is not read."""
        return self._file.watch.changed()

    def sync(self, *, repair: bool = True, replays: bool = True) -> Scores:
        """Deliver the waiting results and read the ranking. Faults come back as notices.

        While the file is out of reach, the last reading stands for it.
        Without `replays`, stored moves that have not yet been played through are believed.
        """
        waiting, notices, unreadable = self.outbox.waiting(), [], None
        try:
            self._file.check_folder()
            if waiting or (self._file.read().damaged and repair):
                self._deliver(waiting)
                waiting = {}
        except Problem as problem:
            notices.append(problem.message)
        if notices and notices[0].key != "ranking.no_folder":
            try:  # out here, the failed attempt's memory is free
                self._file.read()
            except Problem as problem:
                unreadable = problem
        book, rest, _, damaged, _ = self._file.last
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
        turns, unranked = self._sort_out(book, replays)
        history = History(turns, date_of, book.entries.keys() - book.in_season)
        marks, ids = Markbook(book, history), frozenset(waiting)
        return Scores(book, unranked, self.repairs + notices, ids, unreadable, history, marks)

    def draft(self) -> Book:
        """The ranking with the waiting results, to ask about a change. Nothing is written."""
        self._file.check_folder()
        return apply(self._file.read().book, TakeIn([*self.outbox.waiting().values()]))

    def submit(self, *changes: Change) -> Update:
        if waiting := self.outbox.waiting():
            self._deliver(waiting)  # first, so that the backup holds them
        return self._submit(*changes)

    def copy_to(self, path: Path) -> None:
        self.submit()
        files.write_atomically(path, files.read_bytes(self.path, MAX_BYTES), shared=True)

    def _deliver(self, waiting: dict[str, Book]) -> None:
        self._submit(TakeIn([*waiting.values()]))
        self.outbox.delivered(waiting)

    def _submit(self, *changes: Change) -> Update:
        update = self._file.submit(*changes)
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
