"""Where on the journey a turn is played: at a level, or else on the ladder."""

from functools import partial

from hanoi.match.choice import Choice, Kind
from hanoi.match.journey import Level, Progress
from hanoi.match.ladder import rung_puzzle
from hanoi.match.referee import Referee
from hanoi.storage.bundled import level_of
from hanoi.text.translator import Translator
from hanoi.ui import destinations as to
from hanoi.ui.stage.draw.backdrop import Scenery
from hanoi.ui.stage.scene import Action, Context
from hanoi.ui.widgets.rings import rings_for

SKY = "sky"  # the ladder's scenery


def choice_for(ctx: Context, level: Level | None) -> Choice:
    """For the chosen player: a level, as they left it, or with none their rung of the ladder."""
    if level is None:
        return Choice(Kind.LADDER, rung_puzzle(ctx.people.progress(ctx.people.chosen).rung))
    choices = [Choice(Kind.JOURNEY, puzzle) for puzzle in level.puzzles]
    return next(filter(ctx.stores.solo.left_at, choices), choices[0])


def title_of(tr: Translator, level: Level | None, progress: Progress) -> str:
    if level:
        return f"{level.number} · {tr(f'level.{level.id}')}"
    return tr("ladder.rung", n=progress.rung)


class Stop:
    def __init__(self, ctx: Context, referee: Referee) -> None:
        self._ctx, (self.seat,) = ctx, referee.match.seats
        on_ladder = referee.match.terms.choice.kind == Kind.LADDER
        self.level = None if on_ladder else level_of(self.seat.turn.puzzle)
        self.scenery = Scenery(self.level.place if self.level else SKY)
        self.wordless = self.seat.turn.free_hints and not on_ladder  # for a little one
        self.rings = rings_for(ctx, self.seat.player.who)

    @property
    def progress(self) -> Progress:
        return self._ctx.people.progress(self.seat.player.who)

    @property
    def title(self) -> str:
        return title_of(self._ctx.tr, self.level, self.progress)

    @property
    def needs_help(self) -> bool:
        return self.level is not None and self.progress.needs_help(self.level)

    def play(self, level: Level | None) -> None:
        referee = self._ctx.stores.solo.play(choice_for(self._ctx, level))
        self._ctx.replace(to.InMatch(referee))

    def skip_action(self, *, enabled: bool = True) -> Action:
        level, after = self.level, None
        if enabled and level and self.needs_help and not self.progress.stars(level):
            after = self.progress.after(level)
        return Action("skip_level", ("k",), partial(self.play, after), after is not None)
