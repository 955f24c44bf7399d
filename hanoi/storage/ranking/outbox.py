"""Results on their way to the ranking, a file each, in the user's own folders."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from hanoi.formats import book_json, ranking_json
from hanoi.people.book import Book
from hanoi.storage import files
from hanoi.text.message import Problem


class Outbox:
    """Each file is a ranking of one result or match, so `hanoi scores import` can read it too."""

    def __init__(self, folders: list[Path]) -> None:
        """New results go to the first folder. Those in any of them are delivered."""
        self._folders: list[Path] = []
        self.folder = Path()  # the one to tell the user of
        self.only_in_memory: dict[str, Book] = {}
        self.also_in(folders)

    def also_in(self, folders: list[Path]) -> None:
        self._folders = [*dict.fromkeys([*self._folders, *(one / "waiting" for one in folders)])]

    def put(self, played: Book) -> None:
        """The next `sync` takes it to the ranking."""
        (key,) = played.entries or played.matches
        path, document = self._folders[0] / _name(key), book_json.to_document(played)
        try:
            files.write_atomically(path, ranking_json.serialise(document, path), make_folder=True)
        except Problem:
            self.only_in_memory[key] = played
        else:
            self.only_in_memory.pop(key, None)

    def waiting(self) -> dict[str, Book]:
        """By the result's id, oldest first."""
        for played in [*self.only_in_memory.values()]:
            self.put(played)
        found, paths = dict(self.only_in_memory), list[Path]()
        for folder in self._folders:
            with suppress(OSError):
                paths += sorted(folder.glob("*.json"), key=_written)
        self.folder = paths[0].parent if paths else self._folders[0]
        for path in paths:
            with suppress(Problem):  # it is left where it is, for a version that can read it
                document = ranking_json.read(
                    files.read_if_there(path, ranking_json.MAX_BYTES), path
                )
                played = book_json.to_book(document, salt=path.name)[0]
                found |= {entry["id"]: played for entry in document.results}
                found |= dict.fromkeys(played.matches, played)
        turns = {key: book.entries[key] for key, book in found.items() if key in book.entries}
        moments = {key: str(key in turns and turns[key].stored.get("finished_at")) for key in found}
        return {key: found[key] for key in sorted(found, key=moments.__getitem__)}

    def delivered(self, ids: Iterable[str]) -> None:
        for key in ids:
            self.only_in_memory.pop(key, None)
            for folder in self._folders:
                files.remove(folder / _name(key))


def _written(path: Path) -> int:
    """Orders the turns that ended within one second."""
    with suppress(OSError):  # another window may just have delivered it
        return path.stat().st_mtime_ns
    return 0


def _name(result_id: str) -> str:
    import hashlib  # which is slow to load

    digest = hashlib.sha256(result_id.encode(errors="replace")).hexdigest()
    return f"{digest[:16]}.json"
