"""The changes to a book's people and results. Each says what it needs before it may be made."""

from collections.abc import Callable, Collection, Mapping, Sequence
from enum import Flag, auto
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from hanoi.match.players import Age, Guest, Who
from hanoi.people.book import Book
from hanoi.people.who import Name, Person


class Needs(Flag):
    NOTHING = 0
    PIN = auto()
    QUESTION = auto()
    BACKUP = auto()
    NO_COPIES = auto()  # what it removes must leave the backups too
    ASKING = PIN | QUESTION | BACKUP


class GoneError(LookupError):
    """Another window has removed the person."""


class Change(Struct, frozen=True):
    needs: ClassVar[Needs] = Needs.NOTHING
    is_edit: ClassVar[bool] = True  # or else it only brings in what happened elsewhere

    def make(self, book: Book) -> None:
        """On a copy, which only `apply` has."""
        raise NotImplementedError


def apply(book: Book, *changes: Change) -> Book:
    """Raises GoneError."""
    book = book.copy()
    for change in changes:
        change.make(book)
    return book


class Add(Change, frozen=True):
    """Someone who was hidden is shown again."""

    person: Person

    def make(self, book: Book) -> None:
        if not book.is_forgotten(self.person.id):
            book.put(replace(book.admit(self.person), hidden=False))


class Describe(Change, frozen=True):
    """A person's look, age or rings."""

    who: Who
    traits: Mapping[str, object]

    def make(self, book: Book) -> None:
        book.put(replace(_person(book, self.who), **self.traits))


class SetAges(Change, frozen=True):
    names: Sequence[Name]
    age: Age

    def make(self, book: Book) -> None:
        for person in filter(None, book.find_listed(self.names, whole=False)):
            book.put(replace(person, age=self.age))


class Hide(Change, frozen=True):
    needs = Needs.ASKING
    who: Who

    def make(self, book: Book) -> None:
        book.put(replace(_person(book, self.who), hidden=True))


class Rename(Change, frozen=True):
    """Taking another person's name is a merge."""

    needs = Needs.ASKING
    who: Who
    name: str

    def make(self, book: Book) -> None:
        if isinstance(self.who, Guest):
            GiveTurns(book.turns_of(self.who), Guest(self.name)).make(book)
        elif other := book.namesake(self.who, self.name):
            Merge(self.who, other.id).make(book)
        else:
            book.put(book.spelt(_person(book, self.who), self.name))


class Merge(Change, frozen=True):
    needs = Needs.ASKING
    double: Who
    into: Who

    def make(self, book: Book) -> None:
        old, new = _person(book, self.double), _person(book, self.into)
        if old.number and (new.hidden or not new.number):  # their place on the list stays filled
            new = replace(new, number=old.number, hidden=old.hidden)
        book.remove(old.id, into=new.id)
        book.put(replace(new, pupil_id=new.pupil_id or old.pupil_id, age=new.age or old.age))


class Forget(Change, frozen=True):
    needs = Needs.PIN | Needs.QUESTION | Needs.NO_COPIES
    who: Who

    def make(self, book: Book) -> None:
        book.remove(_person(book, self.who).id)


class GiveTurns(Change, frozen=True):
    """All of someone's, given to somebody new, were only misspelt, unless they are on the list."""

    ids: Collection[str]
    to: Person | Guest

    def make(self, book: Book) -> None:
        before = len(book.people)
        heir = book.admit(self.to).id if isinstance(self.to, Person) else self.to
        turns = {key: book.entries[key] for key in self.ids if key in book.entries}
        book.entries |= {key: entry.given_to(heir) for key, entry in turns.items()}
        owners = {book.get(entry.who) for entry in turns.values() if len(book.people) > before}
        for old in filter(None, owners):
            if not (old.number or book.turns_of(old.id)):
                book.remove(old.id, into=str(heir))


class TakeIn(Change, frozen=True):
    """The results and people that other books have: those just played, or imported."""

    is_edit = False
    others: Sequence[Book]

    def make(self, book: Book) -> None:
        removed = book.removed
        for other in self.others:
            new = {
                k: e for k, e in other.entries.items() if k not in book.entries and k not in removed
            }
            # Nobody comes for turns that are here already, perhaps under a newer name.
            spent = {e.who for e in other.entries.values()} - {e.who for e in new.values()}
            ids: dict[Who | None, str] = {
                key: book.admit(person).id
                for key, person in other.people.items()
                if key not in spent and not book.is_forgotten(key)
            }
            for key in other.gone.keys() - book.people.keys() - book.gone.keys():
                book.remove(key, into=other.gone[key])
            for key, entry in new.items():
                if entry.who in ids:
                    book.entries[key] = entry.given_to(ids[entry.who])
                elif not book.is_forgotten(entry.who):
                    book.entries[key] = entry
            for key, played in other.matches.items():
                book.matches.setdefault(key, played.given_to(ids))


class RemoveTurn(Change, frozen=True):
    needs = Needs.ASKING
    id: str

    def make(self, book: Book) -> None:
        book.entries.pop(self.id, None)


class NewSeason(Change, frozen=True):
    """Empties the tables and the league. Every turn stays in its person's history."""

    needs = Needs.ASKING
    now: float

    def make(self, book: Book) -> None:
        for key in book.in_season:
            book.entries[key] = book.entries[key]._replace(season_ended=self.now)
        for key, played in book.matches.items():
            book.matches[key] = played._replace(season_ended=played.season_ended or self.now)


class Restore(Change, frozen=True):
    """The backup, with the turns played and the people added since. The forgotten stay so."""

    needs = Needs.ASKING
    backup: Callable[[], Book]  # which may be large, so it is read only when it is needed
    when: str = ""

    def make(self, book: Book) -> None:
        now, then = book.copy(), self.backup().copy()
        for key in filter(now.is_forgotten, now.gone):
            then.remove(key)
        people = [*now.people.values()]
        if then.has_list:  # which is then the list again: others stay only if they have played
            kept = (
                p for p in people if then.get(p.id) or then.find(p.as_name) or now.turns_of(p.id)
            )
            people = [replace(person, number=None) for person in kept]
        ids: dict[Who | None, str] = {p.id: _place_in(then, p, now).id for p in people}
        for key in now.gone.keys() - then.people.keys():
            then.remove(key, into=now.gone[key])
        for key, entry in now.entries.items():
            entry = entry.given_to(ids[entry.who]) if entry.who in ids else entry
            then.entries.setdefault(key, entry._replace(season_ended=None))
        for key, played in now.matches.items():
            then.matches.setdefault(key, played.given_to(ids)._replace(season_ended=None))
        # The class keeps its name, PIN and language, and gets back any task that was removed.
        then.code_language = now.code_language or then.code_language
        then.name, then.pin = now.name or then.name, now.pin if now.is_class else then.pin
        then.id, then.edited = then.id or now.id, then.edited | now.edited
        then.tasks = [*{task.id: task for task in (*then.tasks, *now.tasks)}.values()]
        vars(book).update(vars(then))


def _person(book: Book, who: Who) -> Person:
    if not (person := book.get(who)):
        raise GoneError
    return person


def _place_in(then: Book, person: Person, now: Book) -> Person:
    """Who they were then. One who has since taken up another's old name is numbered."""
    same = then.get(person.id) or then.find(person.as_name)
    if same and not then.get(person.id) and now.get(same.id):
        taken = (other.twin for other in then.people.values() if other.name == same.name)
        same, person = None, replace(person, twin=max(taken) + 1)
    if same:
        person = replace(same, look=same.look or person.look, age=person.age or same.age)
    return then.put(person)
