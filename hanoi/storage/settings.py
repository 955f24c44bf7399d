"""The choices that are remembered from one start to the next."""

import json
from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum, auto
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, to_builtins
from msgspec.structs import replace

from hanoi.formats import legacy, records
from hanoi.match.choice import Choice
from hanoi.match.match import Way
from hanoi.match.players import MAX_GAME_DISCS, Guest, Who
from hanoi.match.turn import MAX_TIME_LIMIT
from hanoi.match.ways import OFFERED
from hanoi.people.coding import CodeLanguage
from hanoi.people.who import Person
from hanoi.storage import files
from hanoi.storage.private_file import MAX_BYTES, PrivateFile, PrivateWriter, SharedRecord
from hanoi.text.message import Problem, message
from hanoi.text.translator import languages

VERSION = 3
ROUND_LIMITS = (None, *range(1, 10))
TIME_LIMITS = (None, 30, 60, 90, 120, 180, 300, 600, 900)
VOLUMES = (1, 2, 3, 4, 5)
SWITCH_PACES = (0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 5.0)
_Discs = Annotated[int, Meta(ge=1, le=MAX_GAME_DISCS)]
_Text = Annotated[str, Meta(pattern=r"^[^\0]+$")]
_Place = Annotated[int, Meta(gt=-(1 << 15), lt=1 << 15)]
_Side = Annotated[int, Meta(gt=0, lt=1 << 15)]


class ThemeName(StrEnum):
    DARK = auto()
    LIGHT = auto()


class Listed(Struct, frozen=True, omit_defaults=True):
    who: Who
    absent: bool = False


class Settings(Struct, frozen=True):
    language: str | None = None
    theme: ThemeName = ThemeName.DARK
    muted: bool = False
    reduced_motion: bool = False
    tutorial_seen: bool = False
    discs: _Discs = 4
    rounds: Annotated[int, Meta(ge=1, le=99)] | None = 3
    puzzle: str = Choice().text
    time_limit: Annotated[int, Meta(ge=1, le=MAX_TIME_LIMIT)] | None = None
    rival_track: bool = True
    way: Way = Way.TURNS
    fair: bool = False
    bid_seen: bool = False  # its picture
    relay_seen: bool = False
    classes: tuple[_Text, ...] = ()  # the files of those on the teacher's desk
    joined: tuple[_Text, ...] = ()  # those that pupils play for here, the latest last
    shared_before: tuple[_Text, ...] = ()  # of the `classes`, those that a release's desk listed
    pin: str | None = None  # the desk's, hashed; empty if she chose to have none
    hide_names: bool = False  # on a task's board
    volume: int = 5  # for when it is not muted
    music: Annotated[int, Meta(ge=0, le=VOLUMES[-1])] = 4  # its own volume
    show_clock: bool = True
    keys: dict[str, _Text] = {}  # those that were changed, by what they do
    speech: bool = False
    one_switch: bool = False
    switch_pace: float = 1.5  # seconds that each thing stays lit
    code_language: CodeLanguage = CodeLanguage.PYTHON  # of the lesson, outside a class
    fullscreen: bool = True
    window: tuple[_Place, _Place, _Side, _Side] | None = None  # when not full screen
    players: tuple[Listed, ...] = ()  # of the next match
    chosen: str | None = None  # to play alone
    people: dict[str, Person] = {}  # whom each id here and in the saved matches was last seen to be

    @property
    def choice(self) -> Choice:
        return Choice.from_text(self.puzzle)


def stepped(choices: Sequence[int | None], value: int | None, step: int) -> int | None:
    """The next of a stepper's choices, round and round. The command line may have set any value."""
    listed = sorted({choice or 0 for choice in (*choices, value)})
    return listed[(listed.index(value or 0) + step) % len(listed)] or None


def to_settings(fields: dict[str, Any], unusable: list[str]) -> Settings:
    """A value that makes no sense has its default, and its place is added to `unusable`."""
    settings = records.salvage(fields, Settings, unusable)
    choices: dict[str, Sequence[object]] = {
        "language": (None, *languages()),
        "way": OFFERED,
        "volume": VOLUMES,
        "switch_pace": SWITCH_PACES,
    }
    odd = [name for name in choices if getattr(settings, name) not in choices[name]]
    try:
        Choice.from_text(settings.puzzle)
    except ValueError:
        odd.append("puzzle")
    unusable += odd
    return replace(settings, **{name: getattr(Settings(), name) for name in odd})


def peek(path: Path) -> Settings:
    """For a command that changes nothing. It leaves a damaged file for a window to tell of."""
    with suppress(Problem, ValueError, RecursionError):
        fields = records.read(json.loads(files.read_if_there(path, MAX_BYTES)), dict)
        return to_settings(legacy.settings(fields, []), [])
    return Settings()


class SettingsStore(SharedRecord[Settings]):
    def __init__(self, writer: PrivateWriter, path: Path) -> None:
        super().__init__(writer, PrivateFile(path, VERSION), Settings())

    def read(self) -> Settings | None:
        unusable: list[str] = []
        upgrade = partial(legacy.settings, unusable=unusable)
        settings = self.file.read(partial(to_settings, unusable=unusable), upgrade)
        if unusable:
            fields = ", ".join(dict.fromkeys(unusable))
            self._writer.tell(message("file.unusable", path=self.file.path, fields=fields))
        return settings

    def write(self, record: Settings) -> None:
        players = tuple(one for one in record.players if not isinstance(one.who, Guest))
        self.file.write(to_builtins(replace(record, players=players)))

    def afresh(self) -> Settings:
        return SettingsStore(self._writer, self.file.path).current

    def change(self, **changes: Any) -> None:
        """Of a mapping, only the entries that differ are changed in the file."""
        before = self.current
        changes = {name: new for name, new in changes.items() if new != getattr(before, name)}

        def merged(theirs: Any, old: Any, new: Any) -> Any:
            if not isinstance(new, dict):
                return new
            kept = {key: value for key, value in theirs.items() if key in new or key not in old}
            return kept | {key: value for key, value in new.items() if value != old.get(key)}

        def edit(stored: Settings) -> Settings:
            new = {n: merged(getattr(stored, n), getattr(before, n), changes[n]) for n in changes}
            return replace(stored, **new)

        if changes:
            self.update(edit)

    def include(self, field: str, item: object, *, on: bool) -> None:
        """Last among the `classes` or the `joined`, or out of them."""

        def edit(stored: Settings) -> Settings:
            others = (other for other in getattr(stored, field) if other != str(item))
            return replace(stored, **{field: (*others, *[str(item)] * on)})

        self.update(edit)
