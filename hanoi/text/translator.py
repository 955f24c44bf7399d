"""Sentences, numbers, times and dates in one language."""

import json
import os
from collections.abc import Callable, Sequence
from datetime import date
from functools import cache

from hanoi.people.coding import CodeLanguage
from hanoi.printable import printable
from hanoi.resources import asset_path
from hanoi.rules.towers import ALL_PEGS, Move
from hanoi.text.message import Message

_YEAR = 31_557_600
_SPANS = (
    (_YEAR * 10**9, "span.billion_years"),
    (_YEAR * 10**6, "span.million_years"),
    (_YEAR, "span.years"),
    (86_400, "span.days"),
    (3600, "span.hours"),
    (60, "span.minutes"),
)
_DAYS_COUNTED = 7
_PEG_FIELDS = {"peg", "better_peg", "source", "target", "spare", "home"}


@cache
def languages() -> tuple[str, ...]:
    """Each is a folder of texts, named by its code."""
    return tuple(sorted(name for name in os.listdir(asset_path("text")) if "." not in name))


def text_path(language: str, name: str) -> str:
    return asset_path("text", language, name)


@cache
def about(language: str) -> dict[str, str]:
    """What the others need to know of it, without loading all of its texts."""
    with open(text_path(language, "language.json"), encoding="utf-8") as file:
        return dict(json.load(file))


@cache
def catalogue(language: str) -> dict[str, str | list[str]]:
    """A list holds the singular and the plural, chosen by the field `n`."""
    entries: dict[str, str | list[str]] = {}
    for area in os.listdir(asset_path("text", language)):
        if area.endswith(".json") and not area.startswith("."):
            with open(text_path(language, area), encoding="utf-8") as file:
                entries |= json.load(file)
    return entries


class KeyNames:
    """For `{key_of:play space}`: the key that `play` has now. `space` is its usual one."""

    def __init__(self, label: Callable[[str, str], str] = lambda _, usual: usual.title()) -> None:
        self._label = label

    def __format__(self, action: str) -> str:
        return self._label(*action.split())


class Translator:
    def __init__(self, language: str, pegs: Sequence[str] = ALL_PEGS) -> None:
        """`pegs` are what to call them: a family knows a peg by its key."""
        self.language, self.key_names = language, KeyNames()
        self.code_language: Callable[[], CodeLanguage | None] = lambda: None
        self._pegs = dict(zip(ALL_PEGS, pegs, strict=False))

    def __call__(self, key: str, /, **fields: object) -> str:
        entry = catalogue(self.language)[key]
        template = entry if isinstance(entry, str) else entry[fields["n"] != 1]
        if "{code_language}" in template:
            fields["code_language"] = self.code.label
        if not fields and "{key_of:" not in template:
            return template
        for name in _PEG_FIELDS & fields.keys():
            fields[name] = self._pegs.get(str(fields[name]), fields[name])
        said = {name: self._field(value) for name, value in fields.items()}
        return template.format(**self._pegs, **said, key_of=self.key_names)

    def with_pegs(self, pegs: Sequence[str]) -> "Translator":
        other = Translator(self.language, pegs)
        other.key_names, other.code_language = self.key_names, self.code_language
        return other

    @property
    def code(self) -> CodeLanguage:
        """That the lesson is in."""
        return self.code_language() or CodeLanguage.PYTHON

    @property
    def next_language(self) -> str:
        """Round and round."""
        codes = languages()
        return codes[(codes.index(self.language) + 1) % len(codes)]

    def say(self, what: Message) -> str:
        return self(what.key, **what.fields)

    def number(self, value: int) -> str:
        return f"{value:,}".replace(",", self("number.thousands"))

    def decimal(self, value: float) -> str:
        return f"{value:g}".replace(".", self("number.decimal"))

    def stopwatch(self, seconds: float | None) -> str:
        """A finished time, to the tenth of a second."""
        if seconds is None:
            return "–"
        whole, tenths = divmod(round(seconds * 10), 10)
        return f"{clock(whole)}{self('number.decimal')}{tenths}"

    def span(self, seconds: int) -> str:
        """A rough length of time, in the largest unit that it fills twice."""
        for size, key in _SPANS:
            if seconds >= 2 * size:
                return self(key, n=(seconds + size // 2) // size)
        return self("span.seconds", n=seconds)

    def _field(self, value: object) -> str:
        if isinstance(value, Message):
            return self.say(value)
        if isinstance(value, Move):
            return self("move", **value._asdict())
        if isinstance(value, int):
            return self.number(value)
        return printable(str(value))


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def friendly_date(tr: Translator, moment: float | None, today: date) -> str:
    if moment is None:
        return ""
    day = date.fromtimestamp(moment)
    ago = (today - day).days
    if 0 <= ago < _DAYS_COUNTED:
        return tr("date.ago", n=ago) if ago else tr("date.today")
    if day.year == today.year:
        return day_and_month(tr, day)
    return tr("date.with_year", day=day.day, month=month_name(tr, day)[:3], year=str(day.year))


def day_and_month(tr: Translator, day: date) -> str:
    return tr("date.day", day=day.day, month=month_name(tr, day))


def month_name(tr: Translator, day: date) -> str:
    return tr("date.months").split()[day.month - 1]
