"""Keeps the ranking's file and the outbox in step, and says what is wrong with either."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hanoi.formats.group_json import Roll
from hanoi.formats.ranking_json import Document
from hanoi.formats.result_entry import BadFieldError, Entry, to_result
from hanoi.match.looks import Looks
from hanoi.match.ranking import Ranking
from hanoi.match.result import Fault, Result
from hanoi.people.group import Person
from hanoi.people.history import History
from hanoi.people.marks import Markbook
from hanoi.solver.guide import minimum_of
from hanoi.storage import paths
from hanoi.storage.ranking import edits
from hanoi.storage.ranking.locked_file import LOCK_SECONDS, Change, LockedFile, Update
from hanoi.storage.ranking.outbox import Outbox
from hanoi.text.choices import date_of
from hanoi.text.message import Message, Problem, message


class _Checked(NamedTuple):
    entry: Entry
    owner: Person | None
    result: Result
    fault: Fault | None
    replayed: bool


class Unranked(NamedTuple):
    number: int  # its place in the file, from 1
    entry: Entry
    why: Message
    result: Result | None = None  # if its fields could be read


class Scores(NamedTuple):
    ranking: Ranking
    entries: dict[str, Entry]  # by id
    unranked: list[Unranked]
    notices: list[Message]
    waiting: frozenset[str]  # the ids that are not yet in the file
    unreadable: Problem | None
    history: History
    marks: Markbook

    @property
    def folder_is_missing(self) -> bool:
        return any(notice.key == "ranking.no_folder" for notice in self.notices)

    @property
    def out_of_reach(self) -> bool:
        return self.unreadable is not None or self.folder_is_missing

    def looks_like(self, other: "Scores") -> bool:
        own, theirs = self.history.group, other.history.group
        parts = "people", "name", "tasks", "pin", "deleted_at"
        return all(getattr(own, part) == getattr(theirs, part) for part in parts) and all(
            getattr(self, field) == getattr(other, field)
            for field in ("entries", "unranked", "notices", "waiting")
        )


class RankingSync:
    def __init__(
        self, path: Path, lock_seconds: float = LOCK_SECONDS, *, by_name: bool = False
    ) -> None:
        """`by_name` reads results as they are written, with no group and no first tries."""
        self._by_name, self._replays = by_name, True
        self.looks: Callable[[], Looks] = dict  # for people who have none in the file
        self.path = paths.resolved(path)  # so that every name of the file takes the same lock
        self.outbox = Outbox([folder / "waiting" for folder in paths.private_folders(path)])
        self._file = LockedFile(self.path, lock_seconds)
        self._checked: dict[str, _Checked] = {}  # by id
        self._class: Document | None = None  # as it was last read
        self.repairs: list[Message] = []

    def changed(self) -> bool:
        """Whether the file may differ from what was last read or written. It is not read."""
        return self._file.watch.changed()

    def sync(self, *, repair: bool = True, replays: bool = True) -> Scores:
        """Deliver the waiting results and read the ranking. Faults come back as notices.

        Without `replays`, stored moves that have not yet been played through are believed.
        """
        self._replays = replays
        try:
            return self._sync(repair)
        except MemoryError:
            self._checked = {}
        problem, waiting = Problem("file.no_memory", path=self.path), self.outbox.waiting()
        return self._scores(Document([]), waiting, [problem.message], problem)

    def _sync(self, repair: bool) -> Scores:
        waiting, notices = self.outbox.waiting(), []
        document, unreadable = Document([]), None
        try:
            self._file.check_folder()
            if not waiting:
                document = self._file.read()
            if waiting or (repair and document.damaged):
                document, waiting = self._deliver(waiting), []
        except Problem as problem:
            notices.append(problem.message)
        if notices and not document.damaged:  # out here, the failed attempt's memory is free
            try:
                document = self._file.read()
            except Problem as read_problem:
                unreadable = read_problem
        if self._class and notices and not (document.entries or document.fields):
            # The lesson goes on while the class's folder is away.
            document = Document(list(self._class.entries), self._class.fields)
        return self._scores(document, waiting, notices, unreadable)

    def _scores(
        self,
        document: Document,
        waiting: list[Entry],
        notices: list[Message],
        unreadable: Problem | None,
    ) -> Scores:
        if document.damaged:
            notices.append(message("ranking.damaged", path=self.path, n=len(document.entries)))
        if self.outbox.only_in_memory:
            notices.append(message("ranking.in_memory", n=len(self.outbox.only_in_memory)))
        elif waiting:
            notices.append(message("ranking.waiting", n=len(waiting), folder=self.outbox.folder))
        document.add(waiting)
        roll = Roll(Document([]) if self._by_name else document)
        self._class = document if roll.group.is_class else None
        for number in roll.unread_tasks:
            notices.append(message("task.unread", path=self.path, number=number))
        if roll.unread:
            notices.append(message("people.unread", path=self.path, parts=", ".join(roll.unread)))
        turns, unranked = self._sort_out(document, roll)
        history = History(roll.group, () if self._by_name else turns, date_of)
        ranking = Ranking(turns if self._by_name else history.turns)
        entries = {entry["id"]: entry for entry in document.results}
        ids = frozenset(entry["id"] for entry in waiting)
        notices = self.repairs + notices
        return Scores(
            ranking, entries, unranked, notices, ids, unreadable, history, Markbook(history)
        )

    def draft(self) -> Document:
        """The ranking with the waiting results, to try a change on. Nothing is written."""
        self._file.check_folder()
        document = self._file.read()
        document.add(self.outbox.waiting())
        return document

    def edit(self, change: Change, *, backup: bool) -> Update:
        if waiting := self.outbox.waiting():
            self._deliver(waiting)  # first, so that the backup holds them
        return self._update(change, backup=backup)

    def _deliver(self, waiting: list[Entry]) -> Document:
        update = self._update(partial(edits.deliver, waiting, self.looks()))
        self.outbox.delivered(waiting)
        return update.document

    def _update(self, change: Change, *, backup: bool = False) -> Update:
        update = self._file.update(change, backup=backup)
        if update.damaged_copy:
            self.repairs = [message("ranking.repaired", copy=update.damaged_copy, n=update.found)]
        return update

    def _sort_out(self, document: Document, roll: Roll) -> tuple[list[Result], list[Unranked]]:
        """Replaying is the slow part, so an entry is checked again only if it changes."""
        checked: dict[str, _Checked] = {}
        sound, unranked = [], []
        for number, entry in enumerate(document.entries, 1):
            if not isinstance(entry, dict):
                unranked.append(Unranked(number, {}, message("unranked.not_a_result")))
                continue
            try:
                _, _, result, fault, _ = checked[entry["id"]] = self._check(
                    entry, roll.owner(entry)
                )
            except BadFieldError as error:
                unranked.append(Unranked(number, entry, message("unranked.bad_field", field=error)))
                continue
            if fault:
                least = minimum_of(result.puzzle) if fault == Fault.BELOW_MINIMUM else None
                why = message(f"unranked.{fault}", moves=result.moves, minimum=least)
                unranked.append(Unranked(number, entry, why, result))
            else:
                sound.append(result)
        self._checked = checked
        return sound, unranked

    def _check(self, entry: Entry, owner: Person | None) -> _Checked:
        known = self._checked.get(entry["id"])
        if known and (known.entry != entry or (self._replays and not known.replayed)):
            known = None
        if known and known.owner == owner:
            return _Checked(entry, *known[1:])  # so that the old copy can be freed
        result = to_result(entry, owner and owner.entrant)
        if known:
            return _Checked(entry, owner, result, known.fault, known.replayed)
        fault = result.fault if self._replays else result.plain_fault
        return _Checked(entry, owner, result, fault, self._replays)
