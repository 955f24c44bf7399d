"""One result as an entry of the ranking file."""

from collections import Counter
from collections.abc import Callable, Iterable
from datetime import UTC, date, datetime
from functools import cache, lru_cache
from typing import Any, TypeVar

from hanoi.formats import json_text
from hanoi.match.players import Guest, Who
from hanoi.match.result import Ending, Mode, Result
from hanoi.people.who import MAX_TWINS, Person
from hanoi.rules.puzzle import Puzzle, parse_code
from hanoi.rules.towers import MAX_DISCS

Fields = dict[str, Any]
_Value = TypeVar("_Value")

_CONTENT = ("name", "discs", "moves", "seconds", "finished_at", "replay")
_KIND = ("puzzle", "ending", "mode")
_OPTIONAL = ("mode", "round", "move_seconds", "call", "team", "task", "mistake")
_LATEST_DATE = 32_000_000_000  # Windows cannot show a date past the year 3000
_classic, _parsed = cache(Puzzle.tower), lru_cache(maxsize=1024)(parse_code)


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
    if result.hinted:
        entry["hinted"] = True
    if result.day:
        entry["day"] = date.fromordinal(result.day).isoformat()
    if result.finished_at is not None:
        entry["finished_at"] = moment_text(result.finished_at)
    return entry


def moment_text(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def to_result(entry: Fields, who: Who) -> Result:
    """Raises BadFieldError."""

    def field(name: str, read: Callable[[Any], _Value]) -> _Value:
        try:
            return read(entry.get(name))
        except ValueError:
            raise BadFieldError(name) from None

    coded = entry.get("puzzle") is not None
    return Result(
        id=entry["id"],
        who=who,
        puzzle=field("puzzle", _coded) if coded else field("discs", _tower),
        moves=field("moves", lambda value: json_text.whole_number(value, 0, 1 << 80)),
        seconds=field("seconds", lambda v: None if v in (None, "") else json_text.duration(v)),
        finished_at=to_moment(entry.get("finished_at")),
        replay=field("replay", lambda v: None if v in (None, "") else _text(v).strip().upper()),
        ending=field("ending", _ending),
        # A code's mode decides its table. Beside `discs`, it may be a field of the user's own.
        mode=field("mode", _mode) if coded else _or_unknown(_mode, entry.get("mode")),
        round=_or_unknown(_count, entry.get("round")),
        move_seconds=_or_unknown(_text, entry.get("move_seconds")),
        day=_or_unknown(to_day, entry.get("day")),
        hinted=entry.get("hinted") is True,
        call=_or_unknown(_count, entry.get("call")),
        team=_or_unknown(_text, entry.get("team")),
        task=_or_unknown(_text, entry.get("task")),
        mistake=_or_unknown(_text, entry.get("mistake")),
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


def to_day(value: object) -> int:
    return date.fromisoformat(_text(value)).toordinal()


def twin_of(entry: Fields) -> int:
    if "twin" not in entry:
        return 1
    return _or_unknown(lambda v: json_text.whole_number(v, 1, MAX_TWINS), entry["twin"]) or 1


def local_date(result: Result, pattern: str = "%Y-%m-%d") -> str:
    if result.finished_at is None:
        return ""
    return datetime.fromtimestamp(result.finished_at).strftime(pattern)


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


def _tower(discs: object) -> Puzzle:
    return _classic(json_text.whole_number(discs, 1, MAX_DISCS))


def _coded(code: object) -> Puzzle:
    return _parsed(_text(code))


def _ending(value: object) -> Ending:
    return Ending.UNAIDED if value is None else Ending(_text(value).strip().lower())


def _mode(value: object) -> Mode | None:
    return None if value in (None, "") else Mode(_text(value).strip().lower())


def _count(value: object) -> int:
    return json_text.whole_number(value, 1, 1 << 40)


def _or_unknown(read: Callable[[object], _Value], value: object) -> _Value | None:
    """For a field that only describes a turn, and is not worth its place in the ranking."""
    try:
        return None if value is None else read(value)
    except ValueError:
        return None


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(value)
    return value


def to_moment(value: object) -> float | None:
    """A date only breaks ties, so one that cannot be read counts as unknown."""
    try:
        moment = datetime.fromisoformat(_text(value))
        seconds = (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
    except (ValueError, OverflowError):
        return None
    return seconds if 86_400 <= seconds <= _LATEST_DATE else None
