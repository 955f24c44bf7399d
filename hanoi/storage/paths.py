"""Where things are kept.

A mapped Windows drive is \\\\server\\share when connected and S: when not, and a link cannot be
followed while its drive is away. Each of those names has a private folder of its own.
"""

import json
import os
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from platformdirs import user_config_dir, user_data_dir, user_documents_dir

from hanoi.formats.ranking_json import MAX_BYTES
from hanoi.storage import files
from hanoi.text.message import Message, Problem, message

RANKING_NAME = "highscores.json"
_DRIVES = [f"{chr(letter)}:\\" for letter in range(65, 91)] if os.name == "nt" else []
_MOST_LINKS = 40
_POINTER, _LAST, _MARK = "resolved.txt", "last-ranking.txt", "first-result.txt"


def data_folder() -> Path:
    return Path(os.environ.get("HANOI_HOME") or user_data_dir("hanoi", appauthor=False))


def settings_path() -> Path:
    folder = os.environ.get("HANOI_HOME") or user_config_dir("hanoi", appauthor=False)
    return Path(folder) / "settings.json"


def documents_folder() -> Path:
    return Path(os.environ.get("HANOI_HOME") or user_documents_dir())


def ranking_path(chosen: str | None = None, tell: Callable[[Message], object] = id) -> Path:
    """As the user names it. What that resolves to depends on which drives are connected."""
    local = RANKING_NAME if os.path.exists(RANKING_NAME) else None
    if named := chosen or os.environ.get("HANOI_SCORES") or local:
        return Path(os.path.expanduser(named)).absolute()
    own = data_folder().absolute() / RANKING_NAME
    if not (last := _last_opened()):
        return own
    if not os.path.exists(last):
        if not _has_people(own):
            tell(message("ranking.last_away", path=last))
    elif not _has_people(own):
        return last if _has_people(last) else own
    elif last != own:  # said once, so that neither household is hidden
        tell(message("ranking.another", path=last))
        files.remove(data_folder() / _LAST)
    return own


def is_in_current_folder(chosen: str | None) -> bool:
    return not (chosen or os.environ.get("HANOI_SCORES")) and os.path.exists(RANKING_NAME)


def remember_opened(ranking: Path, result_ids: Sequence[str]) -> bool:
    """So that a start from anywhere else finds the same people. Returns whether they have moved.

    People's ids come from their names, so it takes a result's id to know a household again.
    """
    last, folder = _last_opened(), private_folders(ranking)[0]
    marks = [key.encode(errors="replace") for key in result_ids]
    moved = False
    if last and not os.path.exists(last):
        old = folder_as_last_seen(last)
        if moved := old != folder and files.read_if_there(old / _MARK, MAX_BYTES) in marks:
            _copy_unfinished(old, folder)
    if marks:
        _note(folder / _MARK, marks[0])
    _note(data_folder() / _LAST, os.fsencode(ranking))
    return moved


def _copy_unfinished(old: Path, new: Path) -> None:
    """They are not moved, because the old ranking may only be on a drive that is away."""
    for path in sorted([*old.glob("match*.json"), *old.glob("solo*.json")]):
        copy = files.free_path(new, path.stem.partition("-")[0], path.suffix)
        _note(copy, files.read_bytes(path, MAX_BYTES))
    for path in old.glob("waiting/*.json"):
        _note(new / path.relative_to(old), files.read_bytes(path, MAX_BYTES))


def _note(path: Path, data: bytes) -> None:
    if files.read_if_there(path, MAX_BYTES) != data:
        files.write_atomically(path, data, make_folder=True)


def _last_opened() -> Path | None:
    with suppress(Problem):
        if name := files.read_if_there(data_folder() / _LAST, 1 << 16).strip():
            return Path(os.fsdecode(name))
    return None


def _has_people(ranking: Path) -> bool:
    """Before the first frame, so without the book. A file that makes no sense may have them."""
    try:
        fields = json.loads(files.read_if_there(ranking, MAX_BYTES).strip() or b"{}")
        named = [*(fields.get("group") or {}).get("people", ()), *fields.get("results", ())]
        return any(one.get("name") and not one.get("guest") for one in named)
    except (Problem, ValueError, AttributeError, TypeError, RecursionError):
        return True


def resolved(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _folder_of(name: Path) -> Path:
    """In the user's own folders: the saved matches and the waiting results of one ranking."""
    return data_folder() / "rankings" / _key_of(name)


def _key_of(name: Path) -> str:
    data = os.fsencode(os.path.normcase(name))
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"


def private_folders(ranking: Path) -> list[Path]:
    """The folder of the name that it resolves to now comes first, and may not exist yet."""
    real = resolved(ranking)
    folders = [_folder_of(name) for name in (real, *_spellings(ranking))]
    with suppress(OSError):
        known = set(os.listdir(folders[0].parent)) if _DRIVES else set()
        for name in _on_any_drive(real):
            # The key is tried first, because asking about a drive that is away takes seconds.
            if _key_of(name) in known and resolved(name) == real:
                folders.append(_folder_of(name))
    return list(dict.fromkeys(folders))


def folder_as_named(ranking: Path) -> Path:
    return _folder_of(Path(os.path.abspath(ranking)))


def folder_as_last_seen(ranking: Path) -> Path:
    """Its drive is not asked, so this never waits."""
    with suppress(Problem):
        if (key := files.read_if_there(_pointer(ranking), 100).strip()).isalnum():
            return folder_as_named(ranking).with_name(key.decode())
    return folder_as_named(ranking)


def classes_folder() -> Path:
    return data_folder().absolute() / "classes"


def homework_path(class_id: str | None, by_path: Path) -> Path:
    """A released class has its homework in the folder that goes by its path, until it has an id."""
    return (classes_folder() / class_id if class_id else by_path) / "homework.json"


def computer_name() -> str:
    from socket import gethostname  # which is slow to load

    return gethostname()


def match_folders(ranking: Path) -> list[Path]:
    """While the drive is away, also the folder that was in use when it was last there."""
    folders = private_folders(ranking)
    if not os.path.isdir(ranking.parent):
        folders.append(folder_as_last_seen(ranking))
    return list(dict.fromkeys(folders))


def remember_folder(ranking: Path, folder: Path) -> None:
    """Notes which folder this name leads to, for when it cannot be resolved."""
    pointer, key = _pointer(ranking), folder.name.encode()
    with suppress(Problem):
        if pointer.parent != folder:
            _note(pointer, key)


def _pointer(ranking: Path) -> Path:
    return folder_as_named(ranking) / _POINTER


def _spellings(path: Path) -> Iterator[Path]:
    """The path as given, and then with one more of its links followed each time."""
    path = path.absolute()
    for _ in range(_MOST_LINKS):
        # Tidying "link/.." away would name another file.
        if ".." not in path.parts or resolved(Path(os.path.abspath(path))) == resolved(path):
            yield Path(os.path.abspath(path))
        for part in (*reversed(path.parents), path):
            with suppress(OSError, ValueError):
                target = os.readlink(part).removeprefix("\\\\?\\")
                path = part.parent / target / path.relative_to(part)
                break
        else:
            return


def _on_any_drive(real: Path) -> Iterator[Path]:
    for drive in _DRIVES:
        for start in range(1, len(real.parts)):
            yield Path(drive, *real.parts[start:])
