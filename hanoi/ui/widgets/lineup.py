"""The list of players being edited."""

from collections.abc import Callable, Sequence

from hanoi.match.players import MAX_PLAYERS, Entrant, Guest, Who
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

    def can_spare(self, index: int) -> bool:
        return True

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
        """They become whoever has that name. Somebody new keeps their look and their age."""
        people, old = self._ctx.people, self.players[index]
        known = people.as_stored(old.who)
        name = numbered([*self.names(but=old.who), Name(text)])[-1]
        who: Who = Guest(text)
        if isinstance(known, Guest):
            people.describe(who, look=people.look_of(old.who))
        elif people.book.find(name):
            who = people.enter(name)
        else:
            who = people.enter(name._replace(pupil_id=known.pupil_id), known.look)
        if (age := people.age_said(old.who)) and not people.book.get(who):
            people.describe(who, age=age)
        self._become(index, who)

    def _become(self, index: int, who: Who) -> None:
        self.change(index, self.players[index]._replace(who=who))

    def move(self, index: int, places: int) -> None:
        players = self.players
        players.insert(index + places, players.pop(index))
        self.set(players)

    def remove(self, index: int) -> None:
        self.set([player for n, player in enumerate(self.players) if n != index])


def removal_question(ctx: Context, name: str, remove: Callable[[], None]) -> Question:
    answer = Action("remove", ("enter",), remove)
    return Question(ctx.tr("ask.remove"), ctx.tr("ask.remove.note", name=name), [answer])
