"""The choices that are remembered from one start to the next."""

from contextlib import suppress
from types import MappingProxyType
from typing import Any, NamedTuple

from hanoi.match.choice import Choice
from hanoi.match.looks import COLOURS, FACES, Look, Looks
from hanoi.match.players import MAX_GAME_DISCS, MAX_PLAYERS, Entrant, shown_name
from hanoi.text.language import LANGUAGES

VERSION = 1
THEMES = ("dark", "light")
ROUND_LIMITS = (None, *range(1, 10))
_DISCS = tuple(range(1, MAX_GAME_DISCS + 1))
_TWINS = tuple(range(1, 100))


class Settings(NamedTuple):
    language: str | None = None
    theme: str = "dark"
    muted: bool = False
    reduced_motion: bool = False
    tutorial_seen: bool = False
    discs: int = 4
    rounds: int | None = None
    players: tuple[Entrant, ...] = ()
    puzzle: Choice = Choice()
    solo_name: str | None = None  # who last played the journey or the daily puzzle
    looks: Looks = MappingProxyType({})


_CHOICES: dict[str, tuple[object, ...]] = {
    "language": LANGUAGES,
    "theme": THEMES,
    "muted": (False, True),
    "reduced_motion": (False, True),
    "tutorial_seen": (False, True),
    "discs": _DISCS,
    "rounds": ROUND_LIMITS,
}


def to_fields(settings: Settings) -> dict[str, Any]:
    players = [player._asdict() for player in settings.players]
    looks = {name: list(look) for name, look in settings.looks.items()}
    return {
        **settings._asdict(),
        "players": players,
        "puzzle": settings.puzzle.text,
        "looks": looks,
    }


def to_settings(fields: dict[str, Any]) -> Settings:
    """A value that makes no sense falls back to its default, and the others are kept."""
    known = {name: _chosen(fields.get(name), choices) for name, choices in _CHOICES.items()}
    listed = fields.get("players")
    known["players"] = tuple(
        Entrant(
            shown_name(player["name"]),
            _chosen(player.get("discs"), _DISCS),
            _chosen(player.get("twin"), _TWINS) or 1,
        )
        for player in (listed[:MAX_PLAYERS] if isinstance(listed, list) else [])
        if isinstance(player, dict) and isinstance(player.get("name"), str)
    )
    with suppress(ValueError):
        known["puzzle"] = Choice.from_text(str(fields.get("puzzle")))
    if isinstance(fields.get("solo_name"), str):
        known["solo_name"] = shown_name(fields["solo_name"])
    if isinstance(looks := fields.get("looks"), dict):
        known["looks"] = {name: Look(*look) for name, look in looks.items() if _is_look(look)}
    return Settings(**{name: value for name, value in known.items() if value is not None})


def _is_look(value: object) -> bool:
    return isinstance(value, list) and len(value) == 2 and value[0] in FACES and value[1] in COLOURS


def _chosen(value: object, choices: tuple[object, ...]) -> Any:
    return next((choice for choice in choices if choice == value), None)
