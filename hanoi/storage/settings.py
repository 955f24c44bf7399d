"""The choices that are remembered from one start to the next."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from enum import StrEnum, auto
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from hanoi.match.choice import Choice
from hanoi.match.fair import MOST_SPARE
from hanoi.match.looks import Looks, to_look, with_look
from hanoi.match.match import Way
from hanoi.match.players import (
    MAX_GAME_DISCS,
    MAX_PLAYERS,
    MAX_TWINS,
    Entrant,
    called,
    name_key,
    numbered,
    renamed,
    whole_name,
)
from hanoi.match.ways import WORDS, way_fields, way_from
from hanoi.storage import files
from hanoi.storage.private_file import PrivateFile, PrivateWriter
from hanoi.text.translator import languages

VERSION = 1
ROUND_LIMITS = (None, *range(1, 10))
TIME_LIMITS = (None, 30, 60, 90, 120, 180, 300, 600, 900)
VOLUMES = (1, 2, 3, 4, 5)
SWITCH_PACES = (0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 5.0)
_ALWAYS_STATED = ("name", "discs", "twin", "pupil_id")
_DISCS = tuple(range(1, MAX_GAME_DISCS + 1))
_TWINS = tuple(range(1, MAX_TWINS + 1))


class ThemeName(StrEnum):
    DARK = auto()
    LIGHT = auto()


class Settings(NamedTuple):
    language: str | None = None
    theme: ThemeName = ThemeName.DARK
    muted: bool = False
    reduced_motion: bool = False
    tutorial_seen: bool = False
    discs: int = 4
    rounds: int | None = 3
    players: tuple[Entrant, ...] = ()
    puzzle: Choice = Choice()
    solo_name: str | None = None  # who is chosen to play alone
    solo_person: str | None = None
    learners: tuple[Entrant, ...] = ()  # whether or not they are among the players
    looks: Looks = MappingProxyType({})
    time_limit: int | None = None
    rival_track: bool = True
    way: Way = Way.TURNS
    fair: bool = False
    bid_seen: bool = False  # its picture
    relay_seen: bool = False
    classes: tuple[str, ...] = ()  # the files of those on the teacher's desk
    joined: tuple[str, ...] = ()  # those that pupils play for here, the latest last
    hide_names: bool = False  # on a task's board
    volume: int = 5  # one of VOLUMES, for when it is not muted
    show_clock: bool = True
    keys: Mapping[str, str] = MappingProxyType({})  # those that were changed, by what they do
    speech: bool = False
    one_switch: bool = False
    switch_pace: float = 1.5  # seconds that each thing stays lit
    fullscreen: bool = True
    window: tuple[int, int, int, int] | None = None  # x, y, width and height, when not full screen

    def renamed(self, old: str, new: str) -> "Settings":
        look = self.looks.get(name_key(old))
        keeps_look = look and name_key(new) not in self.looks
        return self._replace(
            players=tuple(numbered(renamed(self.players, old, new))),
            learners=tuple(renamed(self.learners, old, new)),
            solo_name=new if name_key(self.solo_name or "") == name_key(old) else self.solo_name,
            looks=with_look(new, look, self.looks) if look and keeps_look else self.looks,
        )

    def without(self, is_them: Callable[[Entrant], bool], labels: set[str]) -> "Settings":
        keys = set(map(name_key, labels))
        chosen = is_them(Entrant(self.solo_name or "", person=self.solo_person))
        return self._replace(
            players=tuple(player for player in self.players if not is_them(player)),
            learners=tuple(learner for learner in self.learners if not is_them(learner)),
            solo_name=None if chosen else self.solo_name,
            looks={name: look for name, look in self.looks.items() if name not in keys},
        )


_CHOICES: dict[str, Sequence[object]] = {
    "theme": tuple(ThemeName),
    "muted": (False, True),
    "reduced_motion": (False, True),
    "tutorial_seen": (False, True),
    "discs": _DISCS,
    "rounds": range(1, 100),
    "time_limit": range(1, 86_401),
    "rival_track": (False, True),
    "way": WORDS,
    "fair": (False, True),
    "bid_seen": (False, True),
    "relay_seen": (False, True),
    "hide_names": (False, True),
    "volume": VOLUMES,
    "switch_pace": SWITCH_PACES,
    **dict.fromkeys(("show_clock", "speech", "one_switch", "fullscreen"), (False, True)),
}


def stepped(choices: Sequence[int | None], value: int | None, step: int) -> int | None:
    """The next of a stepper's choices, round and round. The command line may have set any value."""
    listed = sorted({choice or 0 for choice in (*choices, value)})
    return listed[(listed.index(value or 0) + step) % len(listed)] or None


def to_fields(settings: Settings) -> dict[str, Any]:
    looks = {name: list(look) for name, look in settings.looks.items()}
    return {
        **settings._asdict(),
        **way_fields(settings.way),
        "players": _list_fields(settings.players),
        "learners": _list_fields(settings.learners),
        "puzzle": settings.puzzle.text,
        "looks": looks,
        "keys": dict(settings.keys),
    }


def to_settings(fields: dict[str, Any]) -> Settings:
    """A value that makes no sense falls back to its default, and the others are kept."""
    known = {name: _chosen(fields.get(name), choices) for name, choices in _CHOICES.items()}
    known["way"] = way_from(known["way"], side_by_side=fields.get("side_by_side") is True)
    known["language"] = _chosen(fields.get("language"), languages())
    known["players"] = players = _entrants(fields.get("players"))[:MAX_PLAYERS]
    # Earlier releases mark a learner on the list.
    marked = (called(Entrant(""), player) for player in players if player.learner)
    known["learners"] = tuple(dict.fromkeys([*_entrants(fields.get("learners")), *marked]))
    with suppress(ValueError):
        known["puzzle"] = Choice.from_text(str(fields.get("puzzle")))
    if isinstance(fields.get("solo_name"), str):
        known["solo_name"] = whole_name(fields["solo_name"])
    known["solo_person"] = _text(fields.get("solo_person"))
    known |= {name: _paths(fields.get(name)) for name in ("classes", "joined")}
    if isinstance(looks := fields.get("looks"), dict):
        known["looks"] = {name: look for name in looks if (look := to_look(looks[name]))}
    if isinstance(keys := fields.get("keys"), dict):
        known["keys"] = {name: key for name, key in keys.items() if isinstance(key, str) and key}
    known["window"] = _rectangle(fields.get("window"))
    settings = Settings(**{name: value for name, value in known.items() if value is not None})
    endless = "rounds" in fields and fields["rounds"] is None
    return settings._replace(rounds=None) if endless else settings


def _list_fields(players: Sequence[Entrant]) -> list[dict[str, Any]]:
    return [_entrant_fields(player) for player in players if not player.guest]


def _entrants(listed: object) -> tuple[Entrant, ...]:
    return tuple(
        _entrant(player)
        for player in (listed if isinstance(listed, list) else [])
        if isinstance(player, dict) and isinstance(player.get("name"), str)
    )


def _entrant_fields(player: Entrant) -> dict[str, Any]:
    """An id is true only of one match."""
    fields = player._asdict() | {"absent": player.absent or None}
    stated = (name for name in ("absent", "person", "spare") if fields[name] is not None)
    return {name: fields[name] for name in (*_ALWAYS_STATED, *stated)}


def _entrant(fields: dict[str, Any]) -> Entrant:
    return Entrant(
        whole_name(fields["name"]),
        _chosen(fields.get("discs"), _DISCS),
        _chosen(fields.get("twin"), _TWINS) or 1,
        learner=fields.get("learner") is True,
        absent=fields.get("absent") is True,
        pupil_id=_text(fields.get("pupil_id")),
        person=_text(fields.get("person")),
        spare=_chosen(fields.get("spare"), range(MOST_SPARE + 1)),
    )


def _text(value: object) -> str | None:
    return value if isinstance(value, str) else None


def _paths(listed: object) -> tuple[str, ...]:
    names = listed if isinstance(listed, list) else []
    return tuple(name for name in names if isinstance(name, str) and name and "\0" not in name)


def _rectangle(value: object) -> tuple[int, ...] | None:
    if not (isinstance(value, list) and all(type(n) is int and abs(n) < 1 << 15 for n in value)):
        return None
    return tuple(value) if len(value) == 4 and min(value[2:]) > 0 else None


def _chosen(value: object, choices: Sequence[object]) -> Any:
    known = value is not None and value in choices
    return choices[choices.index(value)] if known else None


class SettingsStore:
    """Writes only what this window changed, so another window's changes stay."""

    def __init__(self, writer: PrivateWriter, path: Path) -> None:
        self._writer = writer
        self._file = PrivateFile(path, VERSION)
        self.current = self._written = to_settings(writer.read(self._file))

    def change(self, **changes: Any) -> None:
        if (changed := self.current._replace(**changes)) != self.current:
            self.current = changed
            self._writer.submit(self._write)

    def change_all(self, change: Callable[[Settings], Settings]) -> None:
        """Also what another window has stored."""
        self.current = change(self.current)
        self._writer.submit(partial(self._write, change))

    def list_class(self, field: str, path: Path, *, on: bool) -> None:
        """Last in `classes` or `joined`, or out of it."""

        def change(old: Settings) -> Settings:
            others = (name for name in getattr(old, field) if name != str(path))
            changes: dict[str, Any] = {field: (*others, *[str(path)] * on)}
            return old._replace(**changes)

        self.change_all(change)

    def require_renamable(self, old: str) -> None:
        stored = to_settings(self._writer.read(PrivateFile(self._file.path, VERSION)))
        if stored.renamed(old, "") != stored:
            files.require_writable(self._file.path)

    def _write(self, update: Callable[[Settings], Settings] = lambda theirs: theirs) -> None:
        ours, before = self.current, self._written
        self._file.lock(seconds=2)
        try:
            stored = self._writer.read(self._file)
            theirs = to_settings(stored) if stored else before
            if (merged := to_fields(_merged(before, ours, update(theirs)))) != to_fields(theirs):
                self._file.write(merged)
        finally:
            self._file.unlock()
        self._written = ours


def _merged(before: Settings, ours: Settings, theirs: Settings) -> Settings:
    """Theirs, with what we changed since `before`."""
    looks = theirs.looks
    for name, look in ours.looks.items():
        if look != before.looks.get(name):
            looks = with_look(name, look, looks)
    changes = {name: new for name, new in ours._asdict().items() if new != getattr(before, name)}
    for name in changes.keys() & {"learners", "classes", "joined"}:
        old, new = getattr(before, name), getattr(ours, name)
        changes[name] = (
            *(one for one in getattr(theirs, name) if one not in (*old, *new)),
            *(one for one in new if one not in old or one in getattr(theirs, name)),
        )
    kept = theirs.keys.items() - (before.keys.items() - ours.keys.items())
    keys = dict(sorted(kept)) | dict(sorted(ours.keys.items() - before.keys.items()))
    return theirs._replace(**changes)._replace(looks=looks, keys=keys)
