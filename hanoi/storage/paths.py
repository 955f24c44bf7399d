"""Where things are kept."""

import os
import zlib
from pathlib import Path

from platformdirs import user_config_dir, user_data_dir

RANKING_NAME = "highscores.json"


def data_folder() -> Path:
    return Path(os.environ.get("HANOI_HOME") or user_data_dir("hanoi", appauthor=False))


def settings_path() -> Path:
    folder = os.environ.get("HANOI_HOME") or user_config_dir("hanoi", appauthor=False)
    return Path(folder) / "settings.json"


def ranking_path(chosen: str | None = None) -> Path:
    """As the user names it. What that resolves to depends on which drives are connected."""
    local = RANKING_NAME if os.path.exists(RANKING_NAME) else None
    path = chosen or os.environ.get("HANOI_SCORES") or local or data_folder() / RANKING_NAME
    return Path(os.path.expanduser(path)).absolute()


def resolved(path: Path) -> Path:
    return Path(os.path.realpath(path))


def private_folder(ranking: Path) -> Path:
    """In the user's own folders: the saved match and the waiting results of one ranking."""
    return folder_named_for(resolved(ranking))


def folder_named_for(name: Path) -> Path:
    return data_folder() / "rankings" / key_of(name)


def key_of(name: Path) -> str:
    data = os.fsencode(os.path.normcase(name))
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"
