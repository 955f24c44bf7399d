"""Own size: the length of puzzle that each person is dealt, from their age and their turns."""

from collections.abc import Iterable

from hanoi.match.players import Age
from hanoi.match.result import MOST_STARS, Mode, Result

REACHES = (3, 5, 7, 11, 15, 22, 31, 45)
_FIRST = {Age.LITTLE: 3, Age.CHILD: 7, Age.ADULT: 15}
# With one rule for every age, the adult wins half of the matches.
_PERFECT_TO_RISE = {Age.LITTLE: 2, Age.CHILD: 2, Age.ADULT: 1}


def reach(age: Age, turns: Iterable[Result]) -> int:
    """In moves. `turns` are the oldest first."""
    step, perfect = REACHES.index(_FIRST[age]), 0
    for turn in (turn for turn in turns if turn.mode == Mode.OWN and not turn.cut_off):
        perfect = perfect + 1 if turn.stars == MOST_STARS else 0
        if not perfect:
            step = max(step - 1, 0)
        elif perfect == _PERFECT_TO_RISE[age]:
            step, perfect = min(step + 1, len(REACHES) - 1), 0
    return REACHES[step]
