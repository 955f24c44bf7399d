"""What comes with the game: the journey's levels, and the lesson's two short programs."""

import json
import re
from functools import cache
from pathlib import Path
from textwrap import dedent

from hanoi.match.journey import Level, Place
from hanoi.people.coding import CodeLanguage
from hanoi.resources import asset_path
from hanoi.rules.puzzle import Puzzle, parse_code
from hanoi.storage import files, paths
from hanoi.text.programs import Handout


@cache
def journey_levels() -> tuple[Level, ...]:
    with open(asset_path("journey.json"), encoding="utf-8") as file:
        return tuple(_level(number, fields) for number, fields in enumerate(json.load(file), 1))


def _level(number: int, fields: dict[str, str]) -> Level:
    puzzles = (parse_code(fields[name]) for name in ("puzzle", "twin") if name in fields)
    return Level(fields["id"], number, Place(fields["place"]), tuple(puzzles))


def level_of(puzzle: Puzzle) -> Level | None:
    return next((level for level in journey_levels() if puzzle in level.puzzles), None)


@cache
def function_lines(language: str, code: CodeLanguage = CodeLanguage.PYTHON) -> tuple[str, ...]:
    found = re.search(r"(?s)[^\n]*hanoi\(.*?\n\n", Handout("lesson", language, code).text())
    assert found
    return tuple(dedent(found[0]).rstrip().splitlines())


def save_for_pupils(language: str, code: CodeLanguage = CodeLanguage.PYTHON) -> Path:
    """The finished function, with its exercises."""
    return _save_copy(Handout("lesson", language, code))


def save_starter(language: str, code: CodeLanguage) -> Path:
    return _save_copy(Handout("starter", language, code))


def _save_copy(handout: Handout) -> Path:
    """Into the user's documents, and never over a file that someone has changed."""
    folder, copy = paths.documents_folder(), 1
    while True:
        path, data = folder / handout.name(copy), handout.text(copy).encode()
        same = path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
        if same or not path.exists():
            files.write_atomically(path, data, make_folder=True)
            return path
        copy += 1
