"""The journey's levels, from assets/journey.json."""

import json
from functools import cache
from itertools import pairwise

from hanoi.match.journey import Level
from hanoi.resources import asset_path
from hanoi.rules.codes import parse_code
from hanoi.rules.puzzle import Puzzle


@cache
def journey_levels() -> tuple[Level, ...]:
    with open(asset_path("journey.json"), encoding="utf-8") as file:
        return tuple(Level(level["id"], parse_code(level["puzzle"])) for level in json.load(file))


def level_of(puzzle: Puzzle) -> Level | None:
    return next((level for level in journey_levels() if level.puzzle == puzzle), None)


def level_after(puzzle: Puzzle) -> Level | None:
    return next(
        (after for level, after in pairwise(journey_levels()) if level.puzzle == puzzle), None
    )
