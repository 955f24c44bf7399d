"""How many stars a turn earns."""

from hanoi.match.endings import CLEAN, FINISHES

MOST_STARS = 3


def stars(ending: str, moves: int, minimum: int) -> int:
    if ending not in CLEAN:
        return int(ending in FINISHES)
    return MOST_STARS if moves == minimum else 2 if moves <= two_star_limit(minimum) else 1


def two_star_limit(minimum: int) -> int:
    """A quarter over the minimum."""
    return minimum + minimum // 4
