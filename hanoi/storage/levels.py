"""The journey's levels, from assets/journey.json."""

import json
from functools import cache

from hanoi.match.journey import Level
from hanoi.resources import asset_path
from hanoi.rules.codes import parse_code


@cache
def journey_levels() -> tuple[Level, ...]:
    with open(asset_path("journey.json"), encoding="utf-8") as file:
        return tuple(Level(level["id"], parse_code(level["puzzle"])) for level in json.load(file))
