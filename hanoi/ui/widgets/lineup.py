"""The players being edited, wherever they are kept, each with a look of their own."""

from collections.abc import Callable, Sequence

from hanoi.match.choice import Choice
from hanoi.match.looks import look_of, told_apart, with_look
from hanoi.match.players import MAX_PLAYERS, Entrant, numbered
from hanoi.text.message import Problem
from hanoi.ui.stage.input.actions import Question
from hanoi.ui.stage.scene import Action, Context


class Lineup:
    def __init__(
        self,
        ctx: Context,
        read: Callable[[], Sequence[Entrant]],
        write: Callable[[tuple[Entrant, ...]], None],
        match_discs: int | None = None,
    ) -> None:
        """`match_discs` is everyone's size, if these are the players of a match under way."""
        self._ctx, self._read, self._write, self._match_discs = ctx, read, write, match_discs

    @classmethod
    def of_settings(cls, ctx: Context) -> "Lineup":
        return cls(ctx, lambda: ctx.settings.players, lambda new: ctx.change_settings(players=new))

    @property
    def players(self) -> list[Entrant]:
        return list(self._read())

    def can_spare(self, index: int) -> bool:
        """A match under way needs someone to play."""
        others = (player for n, player in enumerate(self.players) if n != index)
        return self._match_discs is None or not all(player.absent for player in others)

    def toggle(self, index: int, mark: str) -> None:
        """`mark` is learner or absent."""
        player = self.players[index]
        if mark == "learner":
            self.change(index, player._replace(learner=not player.learner))
        elif self.can_spare(index):
            self.change(index, player._replace(absent=not player.absent))

    def set(self, players: Sequence[Entrant]) -> None:
        players = numbered(players)
        self._write(tuple(players))
        give_looks(self._ctx, [player.label for player in players])

    def add(self, name: str) -> None:
        if len(self.players) >= MAX_PLAYERS:
            raise Problem("setup.full", limit=MAX_PLAYERS)
        self.set([*self.players, Entrant(name)])

    def change(self, index: int, player: Entrant) -> None:
        self.set([player if n == index else other for n, other in enumerate(self.players)])

    def rename(self, index: int, name: str) -> None:
        """The look goes along, unless the new name has one already."""
        old, looks = self.players[index], self._ctx.settings.looks
        others = [player for n, player in enumerate(self.players) if n != index]
        new = numbered([*others, old._replace(name=name, twin=1)])[-1]
        if look_of(new.label, looks) not in looks.values():
            self._ctx.change_settings(looks=with_look(new.label, look_of(old.label, looks), looks))
        self.change(index, new)

    def resize(self, index: int, change: int) -> None:
        player, shared = self.players[index], self._match_discs or self._ctx.settings.discs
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
