"""One result as an entry of the ranking file."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import cache, lru_cache
from typing import Any, TypeVar

from hanoi.formats import json_text
from hanoi.match.players import MAX_TWINS, Entrant
from hanoi.match.result import Ending, Mode, Result
from hanoi.rules.puzzle import Puzzle, parse_code
from hanoi.rules.towers import MAX_DISCS

Entry = dict[str, Any]
_Value = TypeVar("_Value")

_CONTENT = ("name", "discs", "moves", "seconds", "finished_at", "replay")
_KIND = ("puzzle", "ending", "mode")
_OPTIONAL = (
    "mode",
    "round",
    "move_seconds",
    "pupil_id",
    "person",
    "call",
    "team",
    "task",
    "mistake",
)
_PLAYER = ("name", "twin", "pupil_id", "person", "guest")
_LATEST_DATE = 32_000_000_000  # Windows cannot show a date past the year 3000
_classic, _parsed = cache(Puzzle.tower), lru_cache(maxsize=1024)(parse_code)


class BadFieldError(ValueError):
    """Its argument names the field."""


def to_entry(result: Result) -> Entry:
    """Only a ranked classic result has `discs`: the first release ranks whatever has it."""
    entry: Entry = {"id": result.id, "name": result.name}
    if result.ranked and result.puzzle.is_classic:
        entry["discs"] = result.puzzle.discs
    else:
        entry |= {"puzzle": result.puzzle.code, "ending": result.ending}
    entry |= {name: getattr(result, name) for name in _CONTENT[2:]}
    entry |= {name: value for name in _OPTIONAL if (value := getattr(result, name)) is not None}
    if result.twin > 1:
        entry["twin"] = result.twin
    entry |= {name: True for name in ("guest", "hinted") if getattr(result, name)}
    if result.day:
        entry["day"] = date.fromordinal(result.day).isoformat()
    if result.finished_at is not None:
        entry["finished_at"] = moment_text(result.finished_at)
    return entry


def moment_text(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def to_result(entry: Entry, owner: Entrant | None = None) -> Result:
    """Whose it is, and so their name, is for the group to say."""

    def field(name: str, read: Callable[[Any], _Value]) -> _Value:
        try:
            return read(entry.get(name))
        except ValueError:
            raise BadFieldError(name) from None

    coded = entry.get("puzzle") is not None
    return Result(
        id=field("id", _text),
        name=owner.name if owner else field("name", _text),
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
        twin=owner.twin if owner else twin_of(entry),
        pupil_id=owner.pupil_id if owner else _or_unknown(_text, entry.get("pupil_id")),
        person=owner.person if owner else None,
        guest=entry.get("guest") is True,
        day=_or_unknown(to_day, entry.get("day")),
        hinted=entry.get("hinted") is True,
        call=_or_unknown(_count, entry.get("call")),
        team=_or_unknown(_text, entry.get("team")),
        task=_or_unknown(_text, entry.get("task")),
        mistake=_or_unknown(_text, entry.get("mistake")),
    )


def player_of(entry: Entry) -> Entrant | None:
    """All that the entry says of who played it. None if it names nobody."""
    said = tuple(map(entry.get, _PLAYER))
    try:
        return _player(*said)
    except TypeError:  # a list or an object, which cannot be remembered
        return _player.__wrapped__(*said)


@lru_cache(maxsize=1024, typed=True)
def _player(name: Any, twin: Any, pupil_id: Any, person: Any, guest: Any) -> Entrant | None:
    if not isinstance(name, str):
        return None
    return Entrant(
        name,
        twin=twin_of({"twin": twin}),
        pupil_id=_or_unknown(_text, pupil_id) or None,
        person=str(person) or None if type(person) in (str, int) else None,
        guest=guest is True,
    )


def set_player(entry: Entry, player: Entrant) -> None:
    """An entry that has no `person` gets none."""
    entry["name"] = player.name
    if "person" in entry:
        entry["person"] = player.person
    if player.pupil_id:
        entry["pupil_id"] = player.pupil_id
    elif isinstance(entry.get("pupil_id"), str):
        del entry["pupil_id"]
    if player.twin > 1:
        entry["twin"] = player.twin
    elif twin_of(entry) > 1:
        del entry["twin"]


def to_day(value: object) -> int:
    return date.fromisoformat(_text(value)).toordinal()


def twin_of(entry: Entry) -> int:
    if "twin" not in entry:
        return 1
    return _or_unknown(lambda v: json_text.whole_number(v, 1, MAX_TWINS), entry["twin"]) or 1


def hide_from_classic(entry: Entry) -> Entry:
    """Without a `discs` that the first release would rank it by, as `scores --json` rows have."""
    if "discs" in entry and "puzzle" in entry:
        with suppress(BadFieldError):
            if "discs" not in to_entry(to_result(entry)):
                return {name: value for name, value in entry.items() if name != "discs"}
    return entry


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
