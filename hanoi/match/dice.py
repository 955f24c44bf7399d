"""Chance that is the same on every machine and Python version: SplitMix64."""

_MASK = (1 << 64) - 1


class Dice:
    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    @classmethod
    def from_text(cls, text: str) -> "Dice":
        return cls(int.from_bytes(text.encode(errors="replace")) % (_MASK - 58))  # a prime

    def below(self, count: int) -> int:
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        return (mixed ^ mixed >> 31) % count
