"""The list of players being edited, each with a look of their own."""

import math
from collections.abc import Callable, Sequence

from hanoi.match.choice import Choice
from hanoi.match.fair import spare_moves, spare_rate
from hanoi.match.match import Terms
from hanoi.match.players import MAX_PLAYERS, Entrant, called, goes_by, numbered
from hanoi.match.ways import POLICIES
from hanoi.match.ways.relay import GO
from hanoi.text.message import Problem
from hanoi.ui.stage.input.actions import Question
from hanoi.ui.stage.scene import Action, Context


class Lineup:
    """Those of the set-up screen, who are kept in the settings. Whoever is unticked is absent."""

    in_match = False

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx

    @property
    def players(self) -> list[Entrant]:
        people = self._ctx.people
        listed = (p for p in people.listed if not people.group.is_forgotten(p.person))
        once_each: dict[object, Entrant] = {}  # two who were merged are one player
        for index, player in enumerate(map(people.identified, listed)):
            if not (first := once_each.get(key := player.person or index)) or first.absent:
                once_each[key] = player
        return people.marked(numbered(once_each.values()))

    @property
    def discs(self) -> int:
        """The size of whoever has none of their own."""
        return self._ctx.settings.discs

    @property
    def terms(self) -> Terms:
        settings = self._ctx.settings
        return Terms(settings.puzzle, way=settings.way, fair=settings.fair)

    @property
    def idle_builders(self) -> int:
        """How many of a team get no go at a tower that is built perfectly."""
        terms = self.terms
        if not POLICIES[terms.way].team:
            return 0
        goes = math.ceil(terms.choice.minimum(self.discs) / GO)
        return max(0, sum(not player.absent for player in self.players) - goes)

    def spare_of(self, player: Entrant) -> int:
        """In the next round, as far as that can be told before it is dealt."""
        terms, policy = self.terms, POLICIES[self.terms.way]
        if not policy.has_spare(terms):
            return 0
        if player.spare is not None:
            return player.spare
        minimum = policy.first_minimum(terms.choice, player.discs or self.discs)
        return spare_moves(spare_rate(self._ctx.people.record(player).turns), minimum)

    def can_spare(self, index: int) -> bool:
        return True

    def toggle_learner(self, index: int) -> None:
        player = self.players[index]
        self._ctx.people.set_learner(player, not player.learner)
        self.change(index, player._replace(learner=not player.learner))

    def toggle_absent(self, index: int) -> None:
        if self.can_spare(index):
            self.change(index, self.players[index]._replace(absent=not self.players[index].absent))

    def set(self, players: Sequence[Entrant]) -> None:
        people = self._ctx.people
        players = numbered(map(people.identified, numbered(players)))
        people.set_listed(player._replace(id=None) for player in players)
        people.tell_apart(players)

    def add(self, player: Entrant) -> None:
        """A person who is on the list already is ticked."""
        for index, listed in enumerate(self.players):
            if player.person and listed.person == player.person:
                return self.change(index, listed._replace(absent=False))
        if len(self.players) >= MAX_PLAYERS:
            raise Problem("setup.full", limit=MAX_PLAYERS)
        return self.set([*self.players, player])

    def change(self, index: int, player: Entrant) -> None:
        self.set([player if n == index else other for n, other in enumerate(self.players)])

    def rename(self, index: int, name: str) -> None:
        old = self.players[index]
        others = [player for n, player in enumerate(self.players) if n != index]
        new = old._replace(name=name, twin=1, person=None)
        if (other := self._ctx.people.group.find(Entrant(name))) and other.id != old.person:
            new = new._replace(pupil_id=other.pupil_id)
        new, people = numbered([*others, new])[-1], self._ctx.people
        if old.learner and not people.group.find(
            new
        ):  # before the match's turns make it somebody's
            people.set_learner(old, people.group.find(old) is not None)
            people.set_learner(new, True)
        self._rename(old, new)

    def _rename(self, old: Entrant, new: Entrant) -> None:
        """The look goes along, unless the new name is somebody's."""
        people = self._ctx.people
        if not people.group.find(new):
            people.wear(new, people.look_of(old.label))
        Lineup.set(self, [called(p, new) if goes_by(p, old.label) else p for p in self.players])

    def resize(self, index: int, change: int) -> None:
        player, shared = self.players[index], self.discs
        discs = Choice().fitted((player.discs or shared) + change)
        self.change(index, player._replace(discs=None if discs == shared else discs))

    def move(self, index: int, places: int) -> None:
        players = self.players
        players.insert(index + places, players.pop(index))
        self.set(players)

    def remove(self, index: int) -> None:
        self.set([player for n, player in enumerate(self.players) if n != index])


def removal_question(ctx: Context, name: str, remove: Callable[[], None]) -> Question:
    answer = Action("remove", ("enter",), remove)
    return Question(ctx.tr("ask.remove"), ctx.tr("ask.remove.note", name=name), [answer])
