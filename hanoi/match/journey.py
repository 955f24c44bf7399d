"""The journey's places and levels, and how far a player has come."""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from hanoi.match.result import MOST_STARS, Mode, Result
from hanoi.rules.puzzle import Puzzle

STARS_FOR_RINGS = 20  # of a place's 30
_MISSES_FOR_HELP = 2


class Place(StrEnum):
    """Also the name of its scenery and its set of rings."""

    LAKE = auto()
    FOREST = auto()
    RIVER = auto()
    SNOW = auto()
    TEMPLE = auto()


class Level(NamedTuple):
    """Its texts are `level.<id>` and `level.<id>.idea`."""

    id: str
    number: int  # from 1, through all the places
    place: Place
    puzzles: tuple[Puzzle, ...]  # its own, then any twin that was once a level too

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[0]


class Progress:
    """From one player's turns, oldest first."""

    def __init__(self, levels: Sequence[Level], turns: Iterable[Result]) -> None:
        self.levels = levels
        self.rung = self.highest_rung = 1
        self._tries: dict[int, list[int]] = {}  # the stars of each, by the level's number
        numbers = {puzzle: level.number for level in levels for puzzle in level.puzzles}
        for turn in turns:
            if turn.mode == Mode.JOURNEY and turn.puzzle in numbers:
                self._tries.setdefault(numbers[turn.puzzle], []).append(turn.stars)
            elif turn.mode == Mode.LADDER:
                self.rung = self.rung + 1 if turn.stars == MOST_STARS else max(1, self.rung - 1)
                self.highest_rung = max(self.highest_rung, self.rung)

    def levels_in(self, place: Place) -> list[Level]:
        return [level for level in self.levels if level.place == place]

    def after(self, level: Level) -> Level | None:
        return next(iter(self.levels[level.number :]), None)

    def stars(self, level: Level) -> int:
        return max(self._tries.get(level.number, [0]))

    def stars_in(self, place: Place) -> int:
        return sum(map(self.stars, self.levels_in(place)))

    @property
    def all_stars(self) -> int:
        return sum(map(max, self._tries.values()))

    def needs_help(self, level: Level) -> bool:
        tries = self._tries.get(level.number, [])
        return len(tries) >= _MISSES_FOR_HELP and MOST_STARS not in tries

    def has_met(self, level: Level) -> bool:
        """Whether they have tried any level under its rules."""
        return any(self.levels[n - 1].puzzle.rules == level.puzzle.rules for n in self._tries)

    def is_open(self, level: Level) -> bool:
        if level.number == 1 or level.number in self._tries:
            return True
        before = self.levels[level.number - 2]
        return bool(self.stars(before)) or self.needs_help(before)

    @property
    def here(self) -> Level | None:
        """The first level that they have neither finished nor left for the next. None is the
        ladder."""

        def skipped(level: Level) -> bool:
            return self.needs_help(level) and level.number + 1 in self._tries

        return next((lv for lv in self.levels if not (self.stars(lv) or skipped(lv))), None)

    def has_crossed(self, place: Place) -> bool:
        return bool(self.stars(self.levels_in(place)[-1]))

    def has_rings(self, place: Place) -> bool:
        return self.stars_in(place) >= STARS_FOR_RINGS

    @property
    def on_ladder(self) -> bool:
        return self.has_crossed(Place.TEMPLE)
