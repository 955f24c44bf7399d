"""The list of players being edited, each with a look of their own."""

from collections.abc import Callable, Sequence

from hanoi.match.choice import Choice
from hanoi.match.looks import look_of, told_apart, with_look
from hanoi.match.players import MAX_PLAYERS, Entrant, numbered, renamed
from hanoi.text.message import Problem
from hanoi.ui.stage.input.actions import Question
from hanoi.ui.stage.scene import Action, Context


class Lineup:
    """Those of the set-up screen, who are kept in the settings."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx

    @property
    def players(self) -> list[Entrant]:
        return list(self._ctx.settings.players)

    @property
    def discs(self) -> int:
        """The size of whoever has none of their own."""
        return self._ctx.settings.discs

    def can_spare(self, index: int) -> bool:
        return True

    def toggle_learner(self, index: int) -> None:
        self.change(index, self.players[index]._replace(learner=not self.players[index].learner))

    def toggle_absent(self, index: int) -> None:
        if self.can_spare(index):
            self.change(index, self.players[index]._replace(absent=not self.players[index].absent))

    def set(self, players: Sequence[Entrant]) -> None:
        players = numbered(players)
        self._ctx.change_settings(players=tuple(player._replace(id=None) for player in players))
        give_looks(self._ctx, [player.label for player in players])

    def add(self, name: str) -> None:
        if len(self.players) >= MAX_PLAYERS:
            raise Problem("setup.full", limit=MAX_PLAYERS)
        self.set([*self.players, Entrant(name)])

    def change(self, index: int, player: Entrant) -> None:
        self.set([player if n == index else other for n, other in enumerate(self.players)])

    def rename(self, index: int, name: str) -> None:
        old = self.players[index]
        others = [player for n, player in enumerate(self.players) if n != index]
        self._rename(old, numbered([*others, old._replace(name=name, twin=1)])[-1])

    def _rename(self, old: Entrant, new: Entrant) -> None:
        """The look goes along, unless the new name has one already."""
        looks = self._ctx.settings.looks
        if look_of(new.label, looks) not in looks.values():
            self._ctx.change_settings(looks=with_look(new.label, look_of(old.label, looks), looks))
        Lineup.set(self, renamed(self.players, old.label, new.name, new.twin))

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


def give_looks(ctx: Context, names: Sequence[str]) -> None:
    ctx.change_settings(looks=told_apart(names, ctx.settings.looks))


def removal_question(ctx: Context, name: str, remove: Callable[[], None]) -> Question:
    answer = Action("remove", ("enter",), remove)
    return Question(ctx.tr("ask.remove"), ctx.tr("ask.remove.note", name=name), [answer])
