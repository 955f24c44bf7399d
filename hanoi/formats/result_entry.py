"""One result as an entry of the ranking file."""

from collections import Counter
from collections.abc import Iterable
from datetime import UTC, date, datetime
from functools import lru_cache
from typing import Annotated, Any

from msgspec import Meta, Struct

from hanoi.formats import json_text, records
from hanoi.match.players import Guest, Who
from hanoi.match.result import Ending, Mode, Result
from hanoi.people.who import Person, Twin
from hanoi.rules.puzzle import Puzzle, parse_code
from hanoi.rules.towers import MAX_DISCS

Fields = dict[str, Any]

_CONTENT = ("name", "discs", "moves", "seconds", "finished_at", "replay")
_KIND = ("puzzle", "ending", "mode")
_OPTIONAL = ("mode", "round", "move_seconds", "call", "team", "task", "mistake", "computer")
_LATEST_DATE = 32_000_000_000  # Windows cannot show a date past the year 3000
_FREE_TEXT = ("puzzle", "replay", "team", "task", "computer")


class _Stored(Struct):
    discs: Annotated[int, Meta(ge=1, le=MAX_DISCS)] | None = None
    puzzle: str | None = None
    moves: Annotated[int, Meta(ge=0)] | None = None
    seconds: records.Seconds | None = None
    replay: str | None = None
    ending: Ending | None = None
    mode: Mode | None = None
    round: records.Count | None = None
    move_seconds: str | None = None
    day: date | None = None
    hinted: bool = False
    call: records.Count | None = None
    team: str | None = None
    task: str | None = None
    mistake: str | None = None
    cut_off: bool = False
    computer: str | None = None


class BadFieldError(ValueError):
    """Its argument names the field."""


def to_entry(result: Result) -> Fields:
    """It has yet to be `signed`. Only a ranked classic result has `discs`."""
    entry: Fields = {"id": result.id, "name": None}
    if result.ranked and result.puzzle.is_classic:
        entry["discs"] = result.puzzle.discs
    else:
        entry |= {"puzzle": result.puzzle.code, "ending": result.ending}
    entry |= {name: getattr(result, name) for name in _CONTENT[2:]}
    entry |= {name: value for name in _OPTIONAL if (value := getattr(result, name)) is not None}
    entry |= {name: True for name in ("hinted", "cut_off") if getattr(result, name)}
    if result.day:
        entry["day"] = date.fromordinal(result.day).isoformat()
    if result.finished_at is not None:
        entry["finished_at"] = moment_text(result.finished_at)
    return entry


def moment_text(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def to_result(entry: Fields, who: Who) -> Result:
    """Raises BadFieldError. A field that only describes a turn is not worth its place."""
    unusable: list[str] = []
    try:
        read = records.read(entry, _Stored)
    except ValueError:
        known = {
            name: _tidy(name, entry[name]) for name in _Stored.__struct_fields__ & entry.keys()
        }
        read = records.salvage(known, _Stored, unusable)
    coded = entry.get("puzzle") is not None
    if not (puzzle := _puzzle(read.puzzle if coded else read.discs)):
        raise BadFieldError("puzzle" if coded else "discs")
    if read.moves is None:
        raise BadFieldError("moves")
    for name in unusable:
        # A code's mode decides its table. Beside `discs`, it may be a field of the user's own.
        if name in ("seconds", "replay", "ending") or (coded and name == "mode"):
            raise BadFieldError(name)
    replay = read.replay.strip() if read.replay else None
    if replay and any(map(replay.__contains__, "abcd")):  # far quicker than `upper` itself
        replay = replay.upper()
    return Result(
        entry["id"],
        who,
        puzzle,
        read.moves,
        read.seconds,
        to_moment(entry.get("finished_at")),
        replay,
        read.ending or Ending.UNAIDED,
        read.mode,
        read.round,
        read.move_seconds,
        read.day.toordinal() if read.day else None,
        read.hinted,
        read.call,
        read.team,
        0,  # spare moves were the match's
        read.task,
        read.mistake,
        read.cut_off,
        read.computer,
    )


def signed(entry: Fields, by: Person | Guest) -> Fields:
    """A field of the user's own that has one of these names, but makes no sense as it, stays."""
    entry = entry | {"name": by.name}
    if isinstance(by, Guest):
        return entry | {"guest": True}
    entry["person"] = by.id
    entry.pop("guest", None)
    if by.pupil_id:
        entry["pupil_id"] = by.pupil_id
    elif isinstance(entry.get("pupil_id"), str):
        del entry["pupil_id"]
    if by.twin > 1:
        entry["twin"] = by.twin
    elif twin_of(entry) > 1:
        del entry["twin"]
    return entry


def twin_of(entry: Fields) -> int:
    return records.or_none(entry["twin"], Twin) or 1 if "twin" in entry else 1


def local_date(result: Result) -> str:
    if result.finished_at is None:
        return ""
    return datetime.fromtimestamp(result.finished_at).strftime("%Y-%m-%d")


def give_ids(entries: Iterable[object]) -> None:
    """An entry with no id, or a repeated one, gets one from its content and its count."""
    taken: set[str] = set()
    lacking = []
    for entry in entries:
        if isinstance(entry, dict):
            given = entry.get("id")
            if isinstance(given, str) and given and given not in taken:
                taken.add(given)
            else:
                lacking.append(entry)
    equal_so_far: Counter[str] = Counter()
    for entry in lacking:
        import hashlib  # which is slow to load, and seldom needed

        names = _CONTENT + (_KIND if "puzzle" in entry else ())  # classic ids must never change
        content = json_text.dumps([entry.get(name) for name in names])
        while True:
            equal_so_far[content] += 1
            digest = hashlib.sha256(f"{content}#{equal_so_far[content]}".encode()).hexdigest()[:16]
            if digest not in taken:
                break
        entry["id"] = digest
        taken.add(digest)


def _tidy(name: str, value: object) -> object:
    """As it may have been typed, with any capitals and spaces."""
    if isinstance(value, str) and name not in _FREE_TEXT:
        return value.encode(errors="replace").decode().strip().lower() or None
    return value


@lru_cache(maxsize=1024)
def _puzzle(code_or_discs: str | int | None) -> Puzzle | None:
    try:
        if isinstance(code_or_discs, str):
            return parse_code(code_or_discs)
        return Puzzle.tower(code_or_discs) if code_or_discs else None
    except ValueError:
        return None


def to_moment(value: Any) -> float | None:
    """A date only breaks ties, so one that cannot be read counts as unknown."""
    try:
        moment = datetime.fromisoformat(value)
        seconds = (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
    except (ValueError, TypeError, OverflowError):
        return None
    return seconds if 86_400 <= seconds <= _LATEST_DATE else None
