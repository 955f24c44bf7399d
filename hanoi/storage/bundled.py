"""What comes with the game: the journey's levels, and the lesson's two short programs."""

import json
from functools import cache
from pathlib import Path

from hanoi.match.journey import Level, Place
from hanoi.resources import asset_path
from hanoi.rules.puzzle import Puzzle, parse_code
from hanoi.storage import files, paths
from hanoi.text.translator import about


@cache
def journey_levels() -> tuple[Level, ...]:
    with open(asset_path("journey.json"), encoding="utf-8") as file:
        return tuple(_level(number, fields) for number, fields in enumerate(json.load(file), 1))


def _level(number: int, fields: dict[str, str]) -> Level:
    puzzles = (parse_code(fields[name]) for name in ("puzzle", "twin") if name in fields)
    return Level(fields["id"], number, Place(fields["place"]), tuple(puzzles))


def level_of(puzzle: Puzzle) -> Level | None:
    return next((level for level in journey_levels() if puzzle in level.puzzles), None)


def lesson_path(language: str) -> Path:
    return Path(asset_path("text", language, about(language)["language.lesson_file"]))


def starter_path(language: str) -> Path:
    return Path(asset_path("text", language, about(language)["language.starter_file"]))


@cache
def function_lines(language: str) -> tuple[str, ...]:
    text = lesson_path(language).read_text(encoding="utf-8")
    return tuple(text[text.index("def hanoi") :].split("\n\n")[0].splitlines())


def save_for_pupils(language: str) -> Path:
    """The finished function, with its exercises."""
    return _save_copy(lesson_path(language))


def save_starter(language: str) -> Path:
    return _save_copy(starter_path(language))


def _save_copy(source: Path) -> Path:
    """Into the user's documents, and never over a file that someone has changed."""
    data, folder = source.read_bytes(), paths.documents_folder()

    def is_another(path: Path) -> bool:
        same = path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
        return path.exists() and not same

    path = files.free_path(folder, source.stem, source.suffix, is_taken=is_another)
    files.write_atomically(path, data, make_folder=True)
    return path
