"""A hand that shows what words would tell: a rule, or the first moves."""

from functools import lru_cache
from itertools import islice, permutations

from hanoi.match.turn import Turn
from hanoi.rules.game import to_replay
from hanoi.rules.puzzle import Puzzle
from hanoi.solver import plan
from hanoi.solver.guide import guide_for
from hanoi.text.message import Message
from hanoi.ui.play.play_area import Cue, PlayArea
from hanoi.ui.stage.scene import Context
from hanoi.ui.widgets.motion import ease_out
from hanoi.ui.widgets.rings import Rings

_TRAVEL, _PRESS, _REST = 0.55, 0.3, 1.3  # seconds
_MOST_SHOWN = 5


@lru_cache(maxsize=1)
def rule_touches(puzzle: Puzzle) -> str:
    """The pegs of an allowed move, of a refused one, and of putting that disc back.

    What is refused is what is new in these rules, if they refuse anything new.
    """
    rules, towers, last = puzzle.rules, puzzle.start, puzzle.pegs[-1]
    # A child copies the hand, so it begins well; with a fourth peg, it shows that instead.
    best = guide_for(puzzle).best_move(towers) if last == "C" else None
    for move in sorted(puzzle.legal_moves(towers), key=lambda m: (m != best, m.target != last)):
        then = towers.after(move.source, move.target)
        fitting = {other[1:] for other in then.legal_moves()}
        for source, target in permutations(puzzle.pegs, 2):
            fits, allowed = (source, target) in fitting, (source, target) in rules.pairs
            if then[source] and fits != allowed == rules.unrestricted:
                return to_replay([move]) + source + target + source
    return ""


def opening_touches(puzzle: Puzzle) -> str:
    """About a third of a shortest way."""
    guide = guide_for(puzzle)
    count = min(_MOST_SHOWN, guide.minimum // 3 + 1)
    return to_replay(islice(plan.moves(guide.plan()), count))


class Hand:
    """It plays on a board of its own, so the player's turn is left as it was."""

    def __init__(
        self, ctx: Context, puzzle: Puzzle, rings: Rings, touches: str, words: Message
    ) -> None:
        self.play = PlayArea(ctx, Turn("shown", puzzle), rings=rings)
        self.play.shows_goal = True
        self._touches, self._words = list(touches), words
        self._still = ctx.settings.reduced_motion
        self._from = self._to = float(puzzle.pegs.index(touches[0]))
        self._age, self._touched = -_PRESS, False

    @property
    def done(self) -> bool:
        return not self._touches

    @property
    def cue(self) -> Cue:
        if self._still:
            return Cue(self._words, hand=(self._to, 0))
        x = self._from + (self._to - self._from) * ease_out(self._age / _TRAVEL)
        return Cue(self._words, hand=(x, max(0.0, 1 - abs(self._age - _TRAVEL) / _PRESS)))

    def update(self, seconds: float) -> bool:
        before, self._age = self.cue, self._age + seconds
        lingers = self.play.refusal or len(self._touches) == 1
        if touching := not self._touched and self._age >= _TRAVEL:
            self.play.touch(self._touches[0])
            self._age, self._touched = _TRAVEL, True
        elif self._age >= _TRAVEL + (_REST if lingers else _PRESS):
            del self._touches[0]
            self._from, self._age, self._touched = self._to, 0, False
            if self._touches:
                self._to = self.play.turn.puzzle.pegs.index(self._touches[0])
        return self.play.update(seconds) or touching or self.done or self.cue != before
