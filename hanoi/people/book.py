"""A household or a class: its people, tasks and results, and the rule that says whose a name is."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import Any, NamedTuple

from msgspec.structs import replace

from hanoi.match.deals import Dice
from hanoi.match.players import Guest, Who, name_key, whole_name
from hanoi.match.result import Result
from hanoi.people.coding import CodeLanguage
from hanoi.people.league import PlayedMatch
from hanoi.people.tasks import Task
from hanoi.people.who import Name, Person, numbered, plain, words_of
from hanoi.printable import folded

_DIGITS = re.compile(r"\d+")
_ALIKE = 0.75  # one letter wrong in four


class Entry(NamedTuple):
    """One of the results. What makes no sense in it is kept too."""

    who: Who | None
    turn: Result | None
    stored: Any  # as the file has it
    bad_field: str = ""  # which leaves it without a `turn`
    season_ended: float | None = None  # after which it is in no table

    def given_to(self, who: Who) -> "Entry":
        return self._replace(who=who, turn=self.turn and self.turn._replace(who=who))


class Book:
    """Only a change alters one, and then a copy, so threads can share it."""

    def __init__(self, *people: Person) -> None:
        self.id: str | None = None  # of a class, from its first save
        self.name: str | None = None
        self.code_language: CodeLanguage | None = None  # of a class, once the teacher chooses
        self.pin: str | None = None  # hashed, as a release left it in a class
        self.edited: dict[str, float] = {}  # when each part of a class was last changed
        self.tasks: list[Task] = []  # the last is the current one
        self.entries: dict[str, Entry] = {}  # by id
        self.matches: dict[str, PlayedMatch] = {}  # by id
        self.people: dict[str, Person] = {}  # by id, in the order in which they were added
        # Whom each was merged into, or None if they were forgotten.
        self.gone: dict[str, str | None] = {}
        self._named: dict[str, frozenset[str]] = {}
        for person in people:
            self.put(person)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Book) and vars(self) == vars(other)

    def copy(self) -> "Book":
        book = Book()
        for name, value in vars(self).items():
            setattr(book, name, value.copy() if isinstance(value, dict | list) else value)
        return book

    @property
    def is_class(self) -> bool:
        return bool(self.id or self.name or self.tasks or self.has_list)

    @property
    def removed(self) -> set[str]:
        """The ids of the turns that the teacher has taken out of a class."""
        noted = {key.removeprefix("turn ") for key in self.edited if key.startswith("turn ")}
        return noted - self.entries.keys()

    @property
    def has_list(self) -> bool:
        return any(person.number for person in self.people.values())

    @property
    def present(self) -> list[Person]:
        """In the list's order, without those who have left or only played in the class's file."""
        anyone = not self.has_list
        here = (p for p in self.people.values() if not p.hidden and (p.number or anyone))
        return sorted(here, key=lambda person: person.number or 0)

    @property
    def in_season(self) -> list[str]:
        results = {key: e for key, e in self.entries.items() if isinstance(e.stored, dict)}
        return [key for key, entry in results.items() if not entry.season_ended]

    def get(self, who: Who | None) -> Person | None:
        """Also by the id of someone who was merged into them."""
        for _ in self.gone:  # which ends a circle made by hand
            if who not in self.gone:
                break
            who = self.gone[str(who)]
        return self.people.get(who) if isinstance(who, str) else None

    def is_forgotten(self, who: Who | None) -> bool:
        return who in self.gone and not self.get(who)

    def label(self, who: Who | None) -> str:
        if person := self.get(who):
            return person.label
        return whole_name(who.name if isinstance(who, Guest) else "")

    def turns_of(self, who: Who) -> list[str]:
        return [key for key, entry in self.entries.items() if entry.who == who]

    def find(self, name: Name) -> Person | None:
        """By the name with its marks, else as the only person of that name."""
        namesakes = [self.people[key] for key in sorted(self._named.get(plain(name.text), ()))]
        for person in namesakes:
            if person.as_name.signature == name.signature:
                return person
        for person in namesakes:
            if name.pupil_id and person.pupil_id:
                if name.pupil_id == person.pupil_id:
                    return person
            elif len(namesakes) == 1 and name.twin == person.twin:
                return person
        return None

    def find_listed(self, pupils: Sequence[Name], *, whole: bool) -> list[Person | None]:
        """By the school's id, whatever they are called, and else by name.

        On a `whole` list, so is the one who would leave as another of nearly their name came.
        """
        by_id = {person.pupil_id: person for person in self.people.values() if person.pupil_id}
        names, found = numbered(pupils), list[Person | None]([None] * len(pupils))
        ids = Counter(name.pupil_id for name in names)  # one that is repeated tells nobody apart
        for rule in (lambda n: ids[n.pupil_id] == 1 and by_id.get(n.pupil_id), self.find):
            for index, name in enumerate(names):
                if not found[index] and (person := rule(name)) and person not in found:
                    found[index] = person
        leavers = [person for person in self.present if whole and person not in found]
        pairs = [
            (index, person)
            for index, pupil in enumerate(pupils)
            for person in leavers
            if not found[index] and _respelt(pupil, person)
        ]
        for index, person in pairs:
            if sum(index == other or person == same for other, same in pairs) == 1:
                found[index] = person
        return found

    def namesake(self, who: Who, name: str) -> Person | None:
        """Whom a person would become by taking that name."""
        person = self.get(who)
        other = person and self.find(Name(name, pupil_id=person.pupil_id))
        return None if other == person else other

    def near(self, name: str) -> list[Person]:
        """Whom a typed name may be meant for, the likeliest first."""
        from difflib import SequenceMatcher  # not before the first frame

        typed = folded(plain(name))

        def likeness(person: Person) -> float:
            own = folded(plain(person.name))
            if _DIGITS.findall(own) != _DIGITS.findall(typed):  # Player 2 is not Player 1
                return 0
            forms = own, own.partition(" ")[0]
            return max(SequenceMatcher(None, typed, form).ratio() for form in forms)

        alike = (person for person in self.people.values() if likeness(person) >= _ALIKE)
        return sorted(alike, key=likeness, reverse=True)

    def spelt(self, person: Person, name: str) -> Person:
        """With the lowest number that no namesake has."""
        others = (other for other in self.people.values() if other.id != person.id)
        taken = {other.twin for other in others if name_key(other.name) == name_key(name)}
        return replace(person, name=name, twin=next(twin for twin in count(1) if twin not in taken))

    def new_id(self, name: Name, salt: str = "") -> str:
        """From the name, so that every machine gives the same one without writing it down."""
        dice = Dice.from_text("{}\n{}{}".format(*name.signature, salt))
        keys = (f"{dice.below(1 << 64):016x}" for _ in count())
        return next(key for key in keys if key not in self.people and key not in self.gone)

    # For a change, and for the reader of the file

    def admit(self, new: Person) -> Person:
        """Them as the book has them, by id or else by name. It takes what it lacked."""
        person = self.get(new.id) or self.find(new.as_name) or new
        pupil_id, look = person.pupil_id or new.pupil_id, person.look or new.look
        return self.put(replace(person, pupil_id=pupil_id, look=look, age=person.age or new.age))

    def put(self, person: Person) -> Person:
        """Adds them, or replaces the person with their id."""
        self._unlist(person.id)
        self.gone.pop(person.id, None)
        self.people[person.id], key = person, plain(person.name)
        self._named[key] = self._named.get(key, frozenset()) | {person.id}
        return person

    def remove(self, person_id: str, *, into: str | None = None) -> None:
        """Their turns go `into` another's, or with them."""
        for key in self.turns_of(person_id) if person_id in self.people else ():
            if into:
                self.entries[key] = self.entries[key].given_to(into)
            else:
                del self.entries[key]
        self._unlist(person_id)
        self.people.pop(person_id, None)
        self.gone[person_id] = into

    def _unlist(self, person_id: str) -> None:
        if old := self.people.get(person_id):
            self._named[plain(old.name)] -= {person_id}


def _respelt(pupil: Name, person: Person) -> bool:
    """With other accents, or a surname more or less, and no other id."""
    short, long = sorted(map(words_of, (pupil.text, person.name)), key=len)
    return not (pupil.pupil_id and person.pupil_id) and short == long[: max(2, len(short))]
