"""The list of players being edited."""

import math
from collections.abc import Callable, Sequence

from hanoi.match.choice import Choice
from hanoi.match.fair import spare_moves, spare_rate
from hanoi.match.match import Terms
from hanoi.match.players import MAX_PLAYERS, Entrant, Guest, Who
from hanoi.match.ways import POLICIES
from hanoi.match.ways.relay import GO
from hanoi.people.who import Name, numbered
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
        return self._ctx.people.listed

    @property
    def discs(self) -> int:
        """The size of whoever has none of their own."""
        return self._ctx.settings.discs

    @property
    def terms(self) -> Terms:
        settings = self._ctx.settings
        return Terms(settings.choice, way=settings.way, fair=settings.fair)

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
        return spare_moves(spare_rate(self._ctx.people.record(player.who).turns), minimum)

    def can_spare(self, index: int) -> bool:
        return True

    def toggle_learner(self, index: int) -> None:
        player = self.players[index]
        self._ctx.people.set_learner(player.who, not player.learner)
        self.change(index, player._replace(learner=not player.learner))

    def toggle_absent(self, index: int) -> None:
        if self.can_spare(index):
            self.change(index, self.players[index]._replace(absent=not self.players[index].absent))

    def set(self, players: Sequence[Entrant]) -> None:
        self._ctx.people.set_listed(players)

    def add(self, who: Who) -> None:
        """A person who is on the list already is ticked."""
        for index, listed in enumerate(self.players):
            if listed.who == who:
                return self.change(index, listed._replace(absent=False))
        if len(self.players) >= MAX_PLAYERS:
            raise Problem("setup.full", limit=MAX_PLAYERS)
        return self.set([*self.players, Entrant(who)])

    def names(self, *, but: Who | None = None) -> list[Name]:
        people = (self._ctx.people.as_stored(p.who) for p in self.players if p.who != but)
        return [person.as_name for person in people if not isinstance(person, Guest)]

    def change(self, index: int, player: Entrant) -> None:
        self.set([player if n == index else other for n, other in enumerate(self.players)])

    def rename(self, index: int, text: str) -> None:
        """They become whoever has that name. Somebody new keeps their look and their lamps."""
        people, old = self._ctx.people, self.players[index]
        known = people.as_stored(old.who)
        name = numbered([*self.names(but=old.who), Name(text)])[-1]
        who: Who = Guest(text)
        if isinstance(known, Guest):
            people.wear(who, people.look_of(old.who))
        elif people.book.find(name):
            who = people.enter(name)
        else:
            who = people.enter(name._replace(pupil_id=known.pupil_id), known.look)
        if old.learner and not people.book.get(who):
            people.set_learner(old.who, people.book.get(old.who) is not None)
            people.set_learner(who, True)
        self._become(index, who)

    def _become(self, index: int, who: Who) -> None:
        self.change(index, self.players[index]._replace(who=who))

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
