"""A puzzle's guide, which for four pegs is first made ready on another thread."""

from hanoi.rules.puzzle import Puzzle
from hanoi.solver.guide import Guide, guide_for, minimum_of
from hanoi.ui.stage.background import Pending
from hanoi.ui.stage.context import Context

_QUICK_DISCS = 6  # searched in well under a frame


def ready_guide(ctx: Context, puzzle: Puzzle) -> Pending[Guide]:
    """Once its value is there, `minimum_of(puzzle)` answers at once too."""
    guide = guide_for(puzzle)

    def prepare() -> Guide:
        guide.prepare()
        minimum_of(puzzle)
        return guide

    quick = guide.ready or puzzle.discs <= _QUICK_DISCS
    return Pending(prepare()) if quick else ctx.background.later(prepare)
