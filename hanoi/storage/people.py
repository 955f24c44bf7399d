"""The book as one window has it, with whoever is listed, chosen or playing here.

The settings keep the name behind each id that this user's files hold. So a typed name needs no
write to the ranking until its owner has played, and play goes on while the ranking is away.
"""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from os import urandom
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from hanoi.formats.legacy import ONLY_A_LOOK
from hanoi.match.journey import Place, Progress
from hanoi.match.looks import COLOURS, FACES, Look, look_unlike, natural_look
from hanoi.match.match import Match
from hanoi.match.own_size import reach
from hanoi.match.players import MAX_PLAYERS, Age, Entrant, Guest, Who, whole_name
from hanoi.match.referee import Referee
from hanoi.match.result import Result
from hanoi.people.book import Book
from hanoi.people.changes import Add, Change, Describe, GiveTurns, GoneError, Needs, apply
from hanoi.people.history import History, Record
from hanoi.people.league import League, PlayedMatch, played_match
from hanoi.people.who import Name, Person, numbered
from hanoi.rules.puzzle import Puzzle
from hanoi.storage.bundled import journey_levels
from hanoi.storage.paths import computer_name, private_folders, settings_path
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.settings import Listed, Settings, SettingsStore, peek
from hanoi.text.choices import date_of, today


def new_id() -> str:
    return urandom(8).hex()


class People:
    def __init__(
        self, ranking: LiveRanking, settings: SettingsStore, on_erasing: Callable[[], None]
    ) -> None:
        self.ranking, self._settings, self._on_erasing = ranking, settings, on_erasing
        self._guest: Guest | None = None  # who is chosen, in place of the settings' person
        self._entered: set[str] = set()  # in this window, whom no newcomer should look like
        self._pupil_ids: dict[str, str] = {}  # from a list, for someone who may have had none
        self._traits: dict[tuple[Who, str], Any] = {}  # a guest's, or on their way to the book

    @property
    def path(self) -> Path:
        return self.ranking.path

    @property
    def book(self) -> Book:
        return self.ranking.book

    @property
    def history(self) -> History:
        return self.ranking.history

    def submit(self, change: Change, then: Callable[[], object] = lambda: None) -> None:
        """`then` follows a success. What is erased goes from here first, wherever a kill falls."""
        if Needs.NO_COPIES in change.needs:
            with suppress(GoneError):  # which the ranking then tells of
                after = apply(self.book, change)
                self._settings.update(lambda old: _following(old, after, erasing=True))
                if any(map(after.is_forgotten, self.book.people)):
                    self._on_erasing()
        self.ranking.submit(change, then=then)

    # Who an id is

    def id_of(self, who: Who) -> Who:
        """One for each person, whatever they were merged from or first typed as."""
        known = self._known(who)
        return known.id if known else who

    def label(self, who: Who) -> str:
        known = self._known(who)
        return known.label if known else whole_name(who.name if isinstance(who, Guest) else "")

    def is_forgotten(self, who: Who) -> bool:
        return self.book.is_forgotten(self.id_of(who))

    def as_stored(self, who: Who) -> Person | Guest:
        """What another file needs to know of them."""
        if isinstance(who, Guest):
            return who
        known = self._known(who) or Person(who, "")
        listed = (given for key, given in self._pupil_ids.items() if self.id_of(key) == known.id)
        pupil_id = known.pupil_id or next(listed, None)
        look, age = self.look_of(who), self.age_said(who)
        return Person(known.id, known.name or "?", known.twin, pupil_id, look, age=age)

    def enter(self, name: Name, look: Look | None = None) -> str:
        """Where a name becomes an id. Somebody new gets that `look`, or one of their own."""
        if person := self.book.find(name):
            return person.id
        here = Book(*(p for p in self._settings.current.people.values() if not self.book.get(p.id)))
        known = here.find(name) or Person(new_id(), *name)
        look = known.look or look or self._new_look(name.label)
        self._remember(replace(known, name=name.text, look=look))
        self._entered.add(known.id)
        return known.id

    def enter_all(self, typed: Collection[Name], pupils: Iterable[Name]) -> list[Entrant]:
        """Two of one name are two people. Pupils have their initials until they choose a face."""
        players: list[Entrant] = []
        for index, name in enumerate(numbered([*typed, *pupils])):
            look = natural_look(name.label, initials=True) if index >= len(typed) else None
            players.append(Entrant(key := self.enter(name, look)))
            self._pupil_ids |= {key: name.pupil_id} if name.pupil_id else {}
        return players

    def _remember(self, person: Person) -> None:
        self._settings.change(people=self._settings.current.people | {person.id: _essence(person)})

    def adopt(self, people: dict[str, Person]) -> bool:
        """Those of an old file. Returns whether the settings can keep their names in its place."""
        self._settings.change(people=people | self._settings.current.people)
        self.follow()
        return self._settings.file.is_writable

    def learn(self, players: Iterable[Who]) -> None:
        """Of those whom another window has typed in since this one read the settings."""
        if any(isinstance(who, str) and not self._known(who) for who in players):
            self.adopt(self._settings.afresh().people)

    def keep_names(self, players: Iterable[Who]) -> None:
        """Of those whose ids go into a file. A guest only needs a look."""
        for who in players:
            if isinstance(who, Guest):
                self._traits[who, "look"] = self._own_look(who) or self._new_look(who.name)
            elif who not in self._settings.current.people and (person := self.book.get(who)):
                self._remember(person)

    def follow(self) -> None:
        """After each reading. Those of a household who have no look get one unlike the others'."""
        if self.ranking.changing:
            return
        self._settings.change(people=_following(self._settings.current, self.book).people)
        if len(people := self.book.people.values()) <= len(FACES) and not self.book.is_class:
            for person in (person for person in people if not self._own_look(person.id)):
                self._remember(replace(person, look=self._new_look(person.label)))

    def _known(self, who: Who) -> Person | None:
        if isinstance(who, Guest):
            return None
        here = self._settings.current.people.get(who)
        return self.book.get(who) or (here and (self.book.get(here.id) or here))

    # The list

    @property
    def listed(self) -> list[Entrant]:
        """The players of the next match. Two who were merged are one."""
        players: dict[Who, Entrant] = {}
        for one in filter(lambda one: self._exists(one.who), self._settings.current.players):
            if (who := self.id_of(one.who)) not in players or players[who].absent:
                players[who] = Entrant(who, one.absent)
        return [*players.values()][:MAX_PLAYERS]

    def set_listed(self, players: Collection[Entrant]) -> None:
        listed = tuple(Listed(p.who, p.absent) for p in players)
        self.keep_names(player.who for player in players)
        self._settings.change(players=listed)

    def shown(self, most: int, *, hidden_too: bool = False) -> list[Person]:
        """In the book's order: the chosen person, and those who have played most lately."""
        people = [p for p in self.book.people.values() if hidden_too or not p.hidden]
        chosen = self.chosen

        def claim(person: Person) -> tuple[bool, bool, float]:
            turns = self.history.of(person.id).turns
            return person.id != chosen, person.hidden, -(turns[-1].finished_at or 0) if turns else 0

        kept = {person.id for person in sorted(people, key=claim)[: max(0, most)]}
        return [person for person in people if person.id in kept]

    def welcome(self, who: Who) -> None:
        """Adds somebody new to the book, or shows someone who was hidden."""
        person, stored = self.book.get(self.id_of(who)), self.as_stored(who)
        if isinstance(stored, Person) and (not person or person.hidden):
            self.submit(Add(stored))

    def hand_over(self, referee: Referee, player: int, who: Who, then: Callable[[], None]) -> None:
        """A player of a match, with their stored turns, turns out to be someone else."""

        def turns() -> set[str]:
            return {done[player].id for done in referee.match.rounds if player in done}

        def follow() -> None:
            referee.hand_over(player, who)
            if late := turns() - given:  # which ended while this waited for the ranking
                self.submit(GiveTurns(late, self.as_stored(who)))
            then()

        if given := turns():
            self.submit(GiveTurns(given, self.as_stored(who)), follow)
        else:
            follow()

    def put_away(self, who: Who) -> None:
        """Once they are hidden."""
        self.set_listed([player for player in self.listed if player.who != who])
        if self.chosen == who:
            self._settings.change(chosen=None)

    @property
    def chosen(self) -> Who | None:
        """To play alone."""
        key = self._settings.current.chosen
        return self._guest or (self.id_of(key) if key and self._exists(key) else None)

    def choose(self, who: Who) -> None:
        self._guest = who if isinstance(who, Guest) else None
        self.keep_names([who])
        if not self._guest:
            self._settings.change(chosen=who)
            self.welcome(who)

    def _exists(self, who: Who) -> bool:
        known = self._known(who)
        return isinstance(who, Guest) or bool(known and known.name and not self.is_forgotten(who))

    # Looks and ages

    def look_of(self, who: Who) -> Look:
        return self._own_look(who) or natural_look(self.label(who), initials=self.book.is_class)

    def age_of(self, who: Who) -> Age:
        return self.age_said(who) or Age.ADULT

    def age_said(self, who: Who) -> Age | None:
        age: Age | None = self._trait(who, "age")
        return age

    def describe(self, who: Who, **traits: Any) -> None:
        """Their `look` or their `age`."""
        who = self.id_of(who)
        coming = {(who, name): value for name, value in traits.items()}

        def stored() -> None:
            self._traits = dict(self._traits.items() - coming.items())

        if not (self.book.get(who) and self.ranking.is_notice):
            self._traits |= coming
        if self.book.get(who):
            self.submit(Describe(who, traits), stored)
        elif known := self._known(who):
            self._remember(replace(known, **traits))

    @property
    def looks_taken(self) -> list[Look]:
        others = {*(p.who for p in self.listed), *(p.id for p in self.shown(len(COLOURS)))}
        others |= {*(who for who, _ in self._traits), *self._entered}
        return [*filter(None, map(self._own_look, others))]

    def _trait(self, who: Who, name: str) -> Any:
        known = self._known(who := self.id_of(who))
        here = known and self._settings.current.people.get(known.id)
        coming = self._traits.get((who, name))
        return coming or getattr(known, name, None) or getattr(here, name, None)

    def _own_look(self, who: Who) -> Look | None:
        look: Look | None = self._trait(who, "look")
        return look

    def _new_look(self, label: str) -> Look:
        return look_unlike(self.looks_taken, label)

    # What they have done

    def record(self, who: Who | None) -> Record:
        """Also with the turns that are still on their way to the ranking."""
        record = self.history.of(who := who and self.id_of(who))
        coming = [turn for turn in self.ranking.coming if self.id_of(turn.who) == who]
        return Record(date_of, [*record.turns, *coming]) if coming else record

    def progress(self, who: Who | None) -> Progress:
        return self.record(who).progress(journey_levels())

    def rings_of(self, who: Who | None) -> Place | None:
        """The set that they chose, for as long as they have its stars."""
        person = self.book.get(who and self.id_of(who))
        place = next((place for place in Place if person and person.rings == place), None)
        return place if place and self.progress(who).has_rings(place) else None

    def reach_of(self, who: Who) -> int:
        return reach(self.age_of(who), self.record(who).turns)

    def yet_to_try(self, day: int) -> Who | None:
        """The next of the household for that day's puzzle."""
        people = (person.id for person in self.shown(MAX_PLAYERS))
        return next((who for who in people if day not in self.record(who).tries), None)

    def league(self, *just_played: PlayedMatch) -> League:
        def id_of(key: str) -> str | None:
            return str(self.id_of(key)) if self._exists(key) else None

        matches = self.book.matches | {played.id: played for played in just_played}
        return League(matches.values(), id_of, date_of, today())

    def for_league(self, match: Match, now: float) -> PlayedMatch | None:
        """A class has no league. A match that never reached its podium ended with its last turn."""
        turns = [result.id for done in match.rounds for result in done.values()]
        if not match.finished and turns and (entry := self.book.entries.get(turns[-1])):
            now = (entry.turn and entry.turn.finished_at) or now
        return None if self.book.is_class else played_match(match, self.id_of, now)

    def keep(self, result: Result, begun: Collection[Puzzle]) -> Result:
        """Returns it as it will be stored. `begun` are the puzzles that they left unfinished."""
        task = next((task for task in reversed(self.book.tasks) if task.fits(result)), None)
        result = result._replace(who=self.id_of(result.who), task=task.id if task else None)
        result = result._replace(computer=computer_name() if self.book.is_class else None)
        result = self.record(result.who).just_played(result, begun)
        self.ranking.keep(result, self.as_stored(result.who))
        return result


def ages_known_here(book: Book, ranking: Path) -> dict[str, Age]:
    """A released learner's is in this user's settings, until their next turn takes it along."""
    files = settings_path(), private_folders(ranking)[0] / settings_path().name
    known = (_following(peek(path), book) for path in files)
    return {key: one.age for each in known for key, one in each.people.items() if one.age}


def _essence(person: Person) -> Person:
    return Person(person.id, *person.as_name, person.look, age=person.age)


def _following(settings: Settings, book: Book, *, erasing: bool = False) -> Settings:
    """With its people as the book has them. Of the forgotten, only the id stays."""
    people = {}
    for key, old in settings.people.items():
        if book.is_forgotten(key) or book.is_forgotten(old.id):
            people[key] = Person(old.id, "")
        elif now := book.get(key) or book.get(old.id) or (old.name and book.find(old.as_name)):
            earlier = people.get(now.id) or settings.people.get(now.id) or old
            look, age = now.look or earlier.look or old.look, now.age or earlier.age or old.age
            people[key] = people[now.id] = replace(_essence(now), look=look, age=age)
        elif not (erasing and key.startswith(ONLY_A_LOOK)):
            people[key] = old
    return replace(settings, people=people)
