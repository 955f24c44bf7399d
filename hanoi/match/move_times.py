"""The time that each move took, as text: seconds to a tenth, with a space between moves."""

from collections.abc import Sequence
from itertools import accumulate, pairwise


def to_move_seconds(moments: Sequence[float]) -> str:
    """`moments` is the clock at each move. Rounding those, not the gaps, lets no error build up."""
    tenths = [0, *(round(10 * moment) for moment in moments)]
    return " ".join(f"{(later - earlier) / 10:.1f}" for earlier, later in pairwise(tenths))


def to_moments(move_seconds: str | None, moves: int) -> list[float] | None:
    """None unless the text holds one time for each move."""
    try:
        gaps = [float(word) for word in (move_seconds or "").split()]
    except ValueError:
        return None
    sound = len(gaps) == moves and all(0 <= gap <= 1e9 for gap in gaps)
    return [round(moment, 1) for moment in accumulate(gaps)] if sound else None
