"""A class notes when each part of it was last edited, so that two copies of it can be joined."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import asdict, replace

from hanoi.people.book import Book
from hanoi.people.changes import Change, Needs

_Value = TypeVar("_Value")
Edited = Mapping[str, float]
_SHOWN = ("class", "task", "person", "name", "twin", "look", "hidden", "number")  # to pupils


def later_than(edited: Edited, key: str, now: float) -> float:
    """An edit is later than the one that it replaces, whichever computer's clock is behind."""
    return round(max(now, edited.get(key, 0) + 0.001), 3)


def note_edits(before: Book, after: Book, now: float) -> None:
    """What was removed keeps its date, and so stays gone."""
    (old_parts, old), (new_parts, new) = _parts_and_fields(before), _parts_and_fields(after)
    changed = old_parts ^ new_parts | {key for key in old.keys() & new if old[key] != new[key]}
    now = max(now, revision(before) + 0.001)
    after.edited |= {key: later_than(after.edited, key, now) for key in sorted(changed)}


def revision(book: Book) -> float:
    """When what pupils see of it was last edited."""
    return max((when for key, when in book.edited.items() if key.startswith(_SHOWN)), default=0)


def _parts_and_fields(book: Book) -> tuple[set[str], dict[str, object]]:
    parts = {f"task {task.id}" for task in book.tasks}
    fields: dict[str, object] = {"class name": book.name, "class code": book.code_language}
    for key, person in book.people.items():
        parts.add(f"person {key}")
        fields |= {f"{name} {key}": value for name, value in asdict(person).items()}
    for key, entry in book.entries.items():
        parts.add(f"turn {key}")
        fields |= {f"owner {key}": entry.who, f"season {key}": entry.season_ended}
    return parts, fields


def joined(
    ours: Mapping[str, _Value],
    theirs: Mapping[str, _Value],
    dates: tuple[Edited, Edited],
    name: str,
) -> dict[str, _Value]:
    """Each key as the side that edited it later has it, or lacks it. `name` is a key's format."""

    def side(key: str) -> Mapping[str, _Value]:
        is_new = key not in ours and not _is_later(dates[::-1], name.format(key))
        return theirs if is_new or _is_later(dates, name.format(key)) else ours

    return {key: side(key)[key] for key in {**ours, **theirs} if key in side(key)}


def _is_later(dates: tuple[Edited, Edited], key: str) -> bool:
    """The second side's."""
    return dates[1].get(key, 0) > dates[0].get(key, 0)


def latest(ours: Edited, theirs: Edited) -> dict[str, float]:
    return {key: max(ours.get(key, 0), theirs.get(key, 0)) for key in {**ours, **theirs}}


class JoinCopy(Change, frozen=True):
    """Turns are joined, and the later edit of each field wins. The forgotten stay so."""

    needs = Needs.PIN | Needs.BACKUP | Needs.NO_COPIES
    is_edit = False
    copy: Book

    def make(self, book: Book) -> None:
        ours, theirs = book.copy(), self.copy
        dates = ours.edited, theirs.edited
        book.edited = latest(*dates)
        shown = [key for key in book.edited if key.startswith(_SHOWN)]
        if all(any(_is_later(way, key) for key in shown) for way in (dates, dates[::-1])):
            book.edited["class joined"] = round(revision(book) + 0.001, 3)  # later than either
        book.name = theirs.name if _is_later(dates, "class name") else ours.name
        book.code_language = (theirs if _is_later(dates, "class code") else ours).code_language
        own, other = ({task.id: task for task in side.tasks} for side in (ours, theirs))
        book.tasks = sorted(
            joined(own, other, dates, "task {}").values(),
            key=lambda task: task.set_at,
        )
        for key, person in theirs.people.items():
            later = {n: v for n, v in asdict(person).items() if _is_later(dates, f"{n} {key}")}
            book.put(replace(ours.people.get(key, person), **later))
        book.entries = joined(ours.entries, theirs.entries, dates, "turn {}")
        for key in ours.entries.keys() & theirs.entries.keys():
            owner, season = (
                (theirs if _is_later(dates, f"{field} {key}") else ours).entries[key]
                for field in ("owner", "season")
            )
            book.entries[key] = owner._replace(season_ended=season.season_ended)
        _remove_the_gone(book, ours, theirs)


def _remove_the_gone(book: Book, ours: Book, theirs: Book) -> None:
    gone = theirs.gone | ours.gone
    book.gone = {key: into for key, into in gone.items() if key not in book.people}
    for key in theirs.people.keys() - ours.people.keys() - gone.keys():
        same = ours.find(theirs.people[key].as_name)  # who was added on both computers
        gone |= {key: same.id} if same and not theirs.get(same.id) else {}
    for key, into in gone.items():
        left, kept = (ours, theirs) if key in ours.gone else (theirs, ours)
        restored = key in left.gone and _is_later((left.edited, kept.edited), f"person {key}")
        if key in book.people and not restored and (heir := book.get(into)) and heir.id != key:
            book.remove(key, into=heir.id)
    for key in gone:
        if ours.is_forgotten(key) or theirs.is_forgotten(key):
            book.remove(key)
