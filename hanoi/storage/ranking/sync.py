"""Keeps the ranking's file and the outbox in step, and says what is wrong with either."""

from pathlib import Path
from typing import NamedTuple

from hanoi.formats.ranking_json import Document
from hanoi.formats.result_entry import BadFieldError, Entry, to_result
from hanoi.match.ranking import Ranking
from hanoi.match.result import Fault, Result, table_minimum
from hanoi.solver.guide import minimum_of
from hanoi.storage import paths
from hanoi.storage.ranking.locked_file import LOCK_SECONDS, Change, LockedFile, Update
from hanoi.storage.ranking.outbox import Outbox
from hanoi.text.message import Message, Problem, message

_Checked = tuple[Entry, Result, Fault | None]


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

    @property
    def folder_is_missing(self) -> bool:
        return any(notice.key == "ranking.no_folder" for notice in self.notices)

    def looks_like(self, other: "Scores") -> bool:
        return all(
            getattr(self, field) == getattr(other, field)
            for field in ("entries", "unranked", "notices", "waiting")
        )


class RankingSync:
    def __init__(self, path: Path, lock_seconds: float = LOCK_SECONDS) -> None:
        self.path = paths.resolved(path)  # so that every name of the file takes the same lock
        self.outbox = Outbox([folder / "waiting" for folder in paths.private_folders(path)])
        self._file = LockedFile(self.path, lock_seconds)
        self._checked: dict[str, _Checked] = {}  # by id
        self.repairs: list[Message] = []

    def changed(self) -> bool:
        """Whether the file may differ from what was last read or written. It is not read."""
        return self._file.watch.changed()

    def sync(self, *, repair: bool = True, minimums: bool = True) -> Scores:
        """Deliver the waiting results and read the ranking. Faults come back as notices.

        With `minimums`, each table's is worked out now, so that no frame has to search for one.
        """
        try:
            return self._sync(repair, minimums)
        except MemoryError:
            self._checked = {}
        problem, waiting = Problem("file.no_memory", path=self.path), self.outbox.waiting()
        return self._scores(Document([]), waiting, [problem.message], problem, minimums)

    def _sync(self, repair: bool, minimums: bool) -> Scores:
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
        return self._scores(document, waiting, notices, unreadable, minimums)

    def _scores(
        self,
        document: Document,
        waiting: list[Entry],
        notices: list[Message],
        unreadable: Problem | None,
        minimums: bool,
    ) -> Scores:
        if document.damaged:
            notices.append(message("ranking.damaged", path=self.path, n=len(document.entries)))
        if self.outbox.only_in_memory:
            notices.append(message("ranking.in_memory", n=len(self.outbox.only_in_memory)))
        elif waiting:
            notices.append(message("ranking.waiting", n=len(waiting), folder=self.outbox.folder))
        document.add(waiting)
        ranking, unranked = self._sort_out(document)
        for table in ranking.tables if minimums else ():
            table_minimum(table)
        entries = {entry["id"]: entry for entry in document.results}
        ids = frozenset(entry["id"] for entry in waiting)
        return Scores(ranking, entries, unranked, self.repairs + notices, ids, unreadable)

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
        update = self._update(lambda document: document.add(waiting))
        self.outbox.delivered(waiting)
        return update.document

    def _update(self, change: Change, *, backup: bool = False) -> Update:
        update = self._file.update(change, backup=backup)
        if update.damaged_copy:
            self.repairs = [message("ranking.repaired", copy=update.damaged_copy, n=update.found)]
        return update

    def _sort_out(self, document: Document) -> tuple[Ranking, list[Unranked]]:
        """Replaying is the slow part, so an entry is checked again only if it changes."""
        checked: dict[str, _Checked] = {}
        sound, unranked = [], []
        for number, entry in enumerate(document.entries, 1):
            if not isinstance(entry, dict):
                unranked.append(Unranked(number, {}, message("unranked.not_a_result")))
                continue
            try:
                _, result, fault = checked[entry["id"]] = self._check(entry)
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
        return Ranking(sound), unranked

    def _check(self, entry: Entry) -> _Checked:
        known = self._checked.get(entry["id"])
        if known and known[0] == entry:
            return entry, known[1], known[2]  # so that the old copy can be freed
        result = to_result(entry)
        return entry, result, result.fault
