"""The group as one window has it: who is in it, how they look, and who is chosen to play alone."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from hanoi.match.choice import Choice
from hanoi.match.journey import Place, Progress
from hanoi.match.looks import COLOURS, FACES, Look, initials_look, look_of, told_apart, with_look
from hanoi.match.match import Terms, Way
from hanoi.match.players import Entrant, Named, Player, called, identity, name_key, signature
from hanoi.match.referee import Referee
from hanoi.people.group import Group, Person
from hanoi.people.history import History, Record
from hanoi.storage.bundled import journey_levels
from hanoi.storage.ranking import class_edits, edits
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.saved_match import SavedMatches
from hanoi.storage.settings import SettingsStore
from hanoi.text.choices import today

_Playing = TypeVar("_Playing", bound=Named)


class People:
    """Until the ranking is read, and while it is out of reach, players go by their names."""

    def __init__(self, ranking: LiveRanking, settings: SettingsStore, solo: SavedMatches) -> None:
        self._ranking, self._settings, self._solo = ranking, settings, solo
        self._guest: Entrant | None = None  # who is chosen, in place of the settings' person
        self._unstored: dict[str, Look] = {}  # a guest's, or one on its way to the group
        self._stored: tuple[Group, dict[str, Look]] = Group(), {}

    @property
    def path(self) -> Path:
        return self._ranking.path

    @property
    def history(self) -> History:
        return self._ranking.history

    @property
    def group(self) -> Group:
        return self.history.group

    @property
    def listed(self) -> tuple[Entrant, ...]:
        """The players of the next match."""
        return self._settings.current.players

    def set_listed(self, players: Iterable[Entrant]) -> None:
        self._settings.change(players=tuple(players))

    def shown(self, most: int, *, hidden_too: bool = False) -> list[Person]:
        """In the group's order: the chosen person, and those who have played most lately."""
        people = [p for p in self.group.people.values() if hidden_too or not p.hidden]
        chosen = self.chosen and self.chosen.person

        def claim(person: Person) -> tuple[bool, bool, float]:
            turns = self.history.of(person.entrant).turns
            return person.id != chosen, person.hidden, -(turns[-1].finished_at or 0) if turns else 0

        kept = {person.id for person in sorted(people, key=claim)[: max(0, most)]}
        return [person for person in people if person.id in kept]

    def identified(self, player: _Playing) -> _Playing:
        """As the group calls them now."""
        person = self.group.find(player)
        return called(player, person.entrant) if person else player

    def record(self, player: Named | None) -> Record:
        return self.history.of(player or Entrant(""))

    def progress(self, player: Named | None) -> Progress:
        """Also with the turns that are still on their way to the ranking."""
        if player and self._ranking.coming:
            return Progress(journey_levels(), self._ranking.turns_of(player) or ())
        return self.record(player and self.identified(player)).progress(journey_levels())

    def note_ids(self) -> None:
        """The settings call each person as the group does now, and by their id."""
        settings = self._settings.current
        self._settings.change(
            players=tuple(map(self.identified, settings.players)),
            learners=tuple(map(self.identified, settings.learners)),
        )
        if self.chosen and not self.chosen.guest:
            self._settings.change(solo_name=self.chosen.label, solo_person=self.chosen.person)

    def marked(self, players: Iterable[Entrant]) -> list[Entrant]:
        """Each with whether they are a learner. Of a guest, only their card says so."""
        learners = set(map(self._who, self._settings.current.learners))
        return [p if p.guest else p._replace(learner=self._who(p) in learners) for p in players]

    def is_learner(self, player: Entrant) -> bool:
        return self.marked([player])[0].learner

    def set_learner(self, player: Entrant, on: bool) -> None:
        if not player.guest:
            others = (
                p for p in self._settings.current.learners if self._who(p) != self._who(player)
            )
            self._settings.change(learners=(*others, *[called(Entrant(""), player)] * on))

    def _who(self, player: Entrant) -> object:
        return self.group.find(player) or signature(player)

    def welcome(self, player: Entrant) -> None:
        """Adds somebody new to the group, or shows someone who was hidden."""
        person = self.group.find(player)
        if not player.guest and (not person or person.hidden):
            self._change(player, hidden=False, look=self.look_of(player.label))

    def enrol(self, pupil: Entrant) -> None:
        self._ranking.edit(partial(class_edits.enrol, [pupil]), backup=False)

    def hide(self, person: Person) -> None:
        self._ranking.edit(partial(edits.change_person, person.entrant, {"hidden": True}))
        settings = self._settings.current
        others = tuple(p for p in settings.players if self.identified(p).person != person.id)
        self._settings.change(players=others)
        if self.chosen and self.chosen.person == person.id:
            self._settings.change(solo_name=None, solo_person=None)

    def _change(self, player: Entrant, **changes: object) -> None:
        def stored() -> None:
            if self._unstored.get(key := name_key(player.label)) == changes["look"]:
                self._unstored.pop(key, None)

        self._ranking.edit(partial(edits.change_person, player, changes), stored, backup=False)

    # Looks

    def look_of(self, label: str) -> Look:
        """The settings hold those of players who are in no group, and the released choices."""
        if self._stored[0] is not (group := self.group):
            people = reversed(group.people.values())
            self._stored = group, {name_key(p.label): p.look for p in people if p.look}
        look = self._unstored.get(key := name_key(label)) or self._stored[1].get(key)
        look = look or self._settings.current.looks.get(key)
        return look or (initials_look(label) if group.is_class else look_of(label, {}))

    def give_initials(self, pupils: Iterable[Entrant]) -> None:
        """To those from a class list who have no look yet."""
        looks = self._settings.current.looks
        for pupil in pupils:
            if name_key(pupil.label) not in looks:
                looks = with_look(pupil.label, initials_look(pupil.label), looks)
        self._settings.change(looks=looks)

    def wear(self, player: Entrant | Player, look: Look) -> None:
        person = self.group.find(player)
        if player.guest or person:
            self._unstored[name_key(player.label)] = look
        if person:
            self._change(person.entrant, look=look)
        if not player.guest:
            self._settings.change(looks=with_look(player.label, look, self._settings.current.looks))

    def rings_of(self, player: Named | None) -> Place | None:
        """The set that they chose, for as long as they have its stars."""
        person = player and self.group.find(player)
        place = next((place for place in Place if person and person.rings == place), None)
        return place if place and self.progress(player).has_rings(place) else None

    def choose_rings(self, person: Person, place: Place | None) -> None:
        change = partial(edits.change_person, person.entrant, {"rings": place})
        self._ranking.edit(change, backup=False)

    def dress(self) -> None:
        """Those of a household who have no look of their own get one unlike the others'."""
        if len(people := self.group.people.values()) > len(FACES) or self.group.is_class:
            return
        looks = self._settings.current.looks
        chosen = {name_key(person.label): person.look for person in people if person.look}
        apart = told_apart([person.label for person in people], {**looks, **chosen})
        for person in people:
            if name_key(person.label) not in (*chosen, *looks):
                looks = with_look(person.label, look_of(person.label, apart), looks)
        self._settings.change(looks=looks)

    def tell_apart(self, players: Sequence[Entrant | Player]) -> None:
        """Whoever is not in the group gets a look unlike the others' and the household's."""
        members = [person.label for person in self.shown(len(COLOURS))]
        members += [player.label for player in players if self.group.find(player)]
        looks = {**self._settings.current.looks, **self._unstored}
        looks |= {name_key(label): self.look_of(label) for label in members}
        apart = told_apart([*members, *(player.label for player in players)], looks)
        for player in players:
            look = look_of(player.label, apart)
            if not self.group.find(player) and look != looks.get(name_key(player.label)):
                self.wear(player, look)

    # Playing alone

    @property
    def chosen(self) -> Entrant | None:
        settings = self._settings.current
        if self._guest or not settings.solo_name or self.group.is_forgotten(settings.solo_person):
            return self._guest
        return self.identified(Entrant(settings.solo_name, person=settings.solo_person))

    def choose(self, player: Entrant) -> None:
        self._guest = player if player.guest else None
        self.tell_apart([player])
        if not player.guest:
            self._settings.change(solo_name=player.label, solo_person=player.person)
            self.welcome(player)

    def unfinished(self, player: Entrant | None) -> list[Referee]:
        """The turns that they left while playing alone."""
        owners = ((left, self.identified(left.match.players[0])) for left in self._solo.left)
        return [left for left, owner in owners if player and identity(owner) == identity(player)]

    def left_at(self, choice: Choice, discs: int = 0) -> Referee | None:
        """The chosen player's unfinished turn at that puzzle."""
        for left in self.unfinished(self.chosen):
            own = left.match.terms.choice
            same = own.text == choice.text and own.day in (None, choice.day)
            if same and own.fitted(left.match.discs) == choice.fitted(discs):
                return left
        return None

    def play_alone(self, choice: Choice, discs: int = 0) -> Referee:
        """For the chosen player, from where they left it."""
        assert self.chosen
        self._solo.finish_looking()
        while left := self.left_at(choice, discs):
            if left is self._solo.referee:
                return left
            self._solo.take(left)  # another window may have put somebody else's turn in its place
        late = choice.day is not None and choice.day != today()
        player = self.marked([self.chosen])[0].seated(0, choice.fitted(discs))
        return self._solo.start([player], Terms(choice, rounds=1, late=late, way=Way.ALONE))
