"""A teacher's changes to a class: its list, its name and its tasks, and the turns that reach it."""

from collections.abc import Sequence
from itertools import count
from typing import ClassVar

from msgspec.structs import replace

from hanoi.match.looks import COLOURS, INITIALS, Look
from hanoi.people.book import Book
from hanoi.people.changes import Change, Needs, TakeIn
from hanoi.people.coding import CodeLanguage
from hanoi.people.tasks import Task
from hanoi.people.who import Name, Person, words_of


class Enrol(Change, frozen=True):
    """The pupils join the end of the list."""

    needs = Needs.PIN
    whole: ClassVar[bool] = False
    pupils: Sequence[Name]
    salt: str  # by chance, for the ids of those who are new

    def make(self, book: Book) -> None:
        known = book.find_listed(self.pupils, whole=self.whole)
        for person in [*book.people.values()] if self.whole else ():
            book.put(replace(person, number=None, hidden=True))
        numbers = count(1 + max((person.number or 0 for person in book.people.values()), default=0))
        for pupil, found in zip(self.pupils, known, strict=True):
            key = found.id if found else book.new_id(pupil, self.salt)
            person = book.people.get(key) or book.spelt(Person(key, ""), pupil.text)
            # The list's spelling is taken where it loses nothing, so a teacher's own stays.
            loses_nothing = {*words_of(person.name)} <= {*words_of(pupil.text)}
            if self.whole and person.name != pupil.text and loses_nothing:
                person = book.spelt(person, pupil.text)
            number, pupil_id = person.number or next(numbers), person.pupil_id or pupil.pupil_id
            look = person.look or Look(INITIALS, COLOURS[(number - 1) % len(COLOURS)])
            book.put(replace(person, pupil_id=pupil_id, look=look, number=number, hidden=False))


class NewList(Enrol, frozen=True):
    """Whoever is not on it has left, and keeps their turns."""

    needs = Needs.PIN | Needs.BACKUP
    whole = True


class NameClass(Change, frozen=True):
    needs = Needs.PIN
    name: str
    class_id: str | None = None  # for a new one

    def make(self, book: Book) -> None:
        book.name, book.id = self.name, book.id or self.class_id


class ChooseCode(Change, frozen=True):
    needs = Needs.PIN
    language: CodeLanguage

    def make(self, book: Book) -> None:
        book.code_language = self.language


class SetTask(Change, frozen=True):
    needs = Needs.PIN
    task: Task
    id: str
    now: int

    def make(self, book: Book) -> None:
        # Times are whole seconds, and a turn that has already ended must not count.
        just = any(e.turn and e.turn.finished_at == self.now for e in book.entries.values())
        book.tasks.append(self.task._replace(id=self.id, set_at=self.now + just))


class RemoveTask(Change, frozen=True):
    """Its turns stay."""

    needs = Needs.ASKING
    id: str

    def make(self, book: Book) -> None:
        book.tasks = [task for task in book.tasks if task.id != self.id]


class Posted(TakeIn, frozen=True):
    """From a lab's folder, to a class that may have been deleted meanwhile."""

    class_id: str

    def make(self, book: Book) -> None:
        if book.id == self.class_id:
            super().make(book)
