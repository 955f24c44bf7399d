"""Whose each file is, by the names that school platforms give to files and folders.

| Moodle | Ana Pérez_4821_assignsubmission_file/hanoi.py, or the same as one name |
| Canvas | pérezana_LATE_1234_98765_hanoi-1.py |
| Teams | Submitted files/Ana Pérez/Hanoi/Version 2/hanoi.py |
| Classroom | Ana Pérez - Hanoi.py, or the other way round; a file that is attached has no name |
"""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from hanoi.homework.linking import is_support
from hanoi.homework.pile import ARCHIVES, File
from hanoi.printable import folded

_MOODLE = re.compile(r"(?P<name>.+?)_(?:(?P<id>\d+)_)?assignsubmission_(?:[a-z]+_)?")
_CANVAS = re.compile(
    r"(?P<name>[^\W\d][^\W_]*)_(?:LATE_|late_)?(?P<id>\d+)_"
    r"(?:(?!20\d\d_)(?P<attachment>[1-9]\d+)_(?=.)|(?=(?:text|link)\.html$))"
)
_HANDED_IN = ("submitted files", "archivos enviados")
_DRAFTS = ("working files", "archivos de trabajo")
_LARGEST_PROJECT = 12
_VERSION = re.compile(r"version (\d{1,6})")
_NAME = re.compile(r"[^\W\d_]+(?:[ ,.'’-]+[^\W\d_]+)+")


class Platform(Enum):
    """Those that take marks back."""

    MOODLE = auto()
    CANVAS = auto()


class Owner(NamedTuple):
    name: str
    id: str | None = None  # which tells namesakes apart
    platform: Platform | None = None


class Submission(NamedTuple):
    pupil: str | None
    files: list[File]


def submissions(files: Sequence[File]) -> list[Submission]:
    """A pupil's files are together, without their drafts and earlier versions."""
    levels = zip(*(file.parts[:-1] for file in files), strict=False)
    shared = len(list(takewhile(lambda folders: len(set(folders)) == 1, levels)))
    titles = Counter(side for file in files for side in _sides(file.parts[-1]))
    owners = _sure_owners(files)
    guessed = defaultdict(list)
    for file in files:
        if not owners[file.parts] and (guess := _by_looks(file.parts[shared:], titles)):
            guessed[guess].append(file)
    for guess, own in guessed.items():
        owners |= {} if _is_crowded(own) else {file.parts: guess for file in own}
    piles: defaultdict[tuple[str | None, object], list[File]] = defaultdict(list)
    for index, file in enumerate(files):
        # An archive that is nobody's is still one hand-in.
        packed = [n for n, part in enumerate(file.parts[:-1], 1) if part.lower().endswith(ARCHIVES)]
        owner, place = owners[file.parts], file.parts[: packed[-1]] if packed else index
        piles[owner[:2] if owner else (None, place)].append(file)
    return [Submission(pupil, _latest(own)) for (pupil, _), own in piles.items()]


def owner_of(parts: Sequence[str]) -> Owner | None:
    """Where the path is a platform's."""
    for index, part in enumerate(parts):
        for platform, pattern in (Platform.MOODLE, _MOODLE), (Platform.CANVAS, _CANVAS):
            if found := pattern.match(part):
                return Owner(found["name"], found["id"], platform)
        if folded(part) in (*_HANDED_IN, *_DRAFTS) and parts[index + 2 :]:
            return Owner(parts[index + 1])
        if _VERSION.fullmatch(folded(part)) and index > 1:
            return Owner(parts[index - 2])
    return None


def own_name(path: str) -> str:
    """Of a file, as the pupil called it."""
    name = path.rpartition("/")[2]
    if found := _CANVAS.match(name):
        return re.sub(r"-\d+(?=\.\w+$)", "", name[found.end() :])
    return name[found.end() :] if (found := _MOODLE.match(name)) else name


def canvas_name(path: str) -> str | None:
    """The part of a path by which Canvas knows the file."""
    return next((part for part in path.split("/") if _CANVAS.match(part)), None)


def _sure_owners(files: Sequence[File]) -> dict[tuple[str, ...], Owner | None]:
    """Canvas gives each file a long number of its own, and `ejercicio_3_12_ana.py` has none."""
    numbers: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
    for found in filter(None, map(_CANVAS.match, {part for file in files for part in file.parts})):
        numbers[found.group("name", "id")] += filter(None, [found["attachment"]])
    others = {who for who, own in numbers.items() if 1 < len(own) > len({n for n in own if n[3:]})}
    owners = {file.parts: owner_of(file.parts) for file in files}
    return {path: None if not one or one[:2] in others else one for path, one in owners.items()}


def _is_crowded(files: list[File]) -> bool:
    """What only looks like a name, and has two works of one kind, may be a class's folder."""
    works = (
        files if len(files) > _LARGEST_PROJECT else [f for f in files if not is_support(f, files)]
    )
    return len({os.path.splitext(file.parts[-1])[1] for file in works}) < len(works)


def _by_looks(parts: Sequence[str], titles: Counter[str]) -> Owner | None:
    """A title is on many files, and a name on few."""
    sides = _sides(parts[-1])
    rarest = [side for side in sides if titles[side] == min(map(titles.__getitem__, sides))]
    return next((Owner(name) for name in (*parts[:-1], *rarest) if _is_a_name(name)), None)


def _sides(name: str) -> list[str]:
    stem = re.sub(r" ?\(\d+\)$", "", os.path.splitext(name)[0])
    sides = [side.strip() for side in stem.split(" - ")]
    return [sides[0], sides[-1]] if sides[1:] else []


def _is_a_name(text: str) -> bool:
    words = text.split()
    capitals = len(words) > 1 and not (words[0][0].islower() or words[-1][0].islower())
    return (
        capitals
        and len(words[-1]) > 1
        and bool(_NAME.fullmatch(text))
        and "hanoi" not in folded(text)
    )


def _latest(files: list[File]) -> list[File]:
    def age(file: File) -> tuple[bool, int]:
        parts = [folded(part) for part in file.parts]
        versions = (int(found[1]) for part in parts if (found := _VERSION.fullmatch(part)))
        return any(part in _DRAFTS for part in parts), -max(versions, default=0)

    def task(file: File) -> tuple[str, ...]:
        """A pupil's folder in Teams holds every assignment, each with versions of its own."""
        places = [n for n, part in enumerate(file.parts) if _VERSION.fullmatch(folded(part))]
        return file.parts[: places[0]] if places else ()

    ages = [(file, *age(file), task(file)) for file in files]
    only_drafts = all(is_draft for _, is_draft, _, _ in ages)
    last = {task: version for _, _, version, task in sorted(ages, key=lambda each: -each[2])}
    return [
        file
        for file, is_draft, version, task in ages
        if (only_drafts or not is_draft) and version == last[task]
    ]
