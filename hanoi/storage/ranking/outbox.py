"""Results on their way to the ranking, a file each, in the user's own folders."""

from contextlib import suppress
from pathlib import Path

from hanoi.formats import ranking_json
from hanoi.formats.ranking_json import Document
from hanoi.formats.result_entry import Entry, to_entry
from hanoi.match.result import Result
from hanoi.storage import files
from hanoi.text.message import Problem


class Outbox:
    """Each file is a ranking of one result, so `hanoi scores import` can read it too."""

    def __init__(self, folders: list[Path]) -> None:
        """New results go to the first folder. Those in any of them are delivered."""
        self._folders = folders
        self.folder = folders[0]  # the one to tell the user of
        self.only_in_memory: dict[str, Entry] = {}

    def put(self, result: Result) -> None:
        """The next `sync` takes it to the ranking, and finds its `person` if that is null."""
        self._write(to_entry(result) | ({} if result.guest else {"person": result.person}))

    def _write(self, entry: Entry) -> None:
        path = self._folders[0] / _name(entry)
        try:
            data = ranking_json.serialise(Document([entry]), path)
            files.write_atomically(path, data, make_folder=True)
        except Problem:
            self.only_in_memory[entry["id"]] = entry
        else:
            self.only_in_memory.pop(entry["id"], None)

    def waiting(self) -> list[Entry]:
        for entry in list(self.only_in_memory.values()):
            self._write(entry)
        entries = list(self.only_in_memory.values())
        paths: list[Path] = []
        for folder in self._folders:
            with suppress(OSError):
                paths += sorted(folder.glob("*.json"), key=_written)
        self.folder = paths[0].parent if paths else self._folders[0]
        for path in paths:
            try:
                data = files.read_if_there(path, ranking_json.MAX_BYTES)
                entries += ranking_json.parse(data.decode("utf-8-sig", "replace"), path).results
            except Problem:
                continue  # left where it is, for a version that can read it
        once_each = {entry["id"]: entry for entry in entries}.values()
        return sorted(once_each, key=lambda entry: str(entry.get("finished_at")))

    def delivered(self, entries: list[Entry]) -> None:
        for entry in entries:
            self.only_in_memory.pop(entry["id"], None)
            for folder in self._folders:
                files.remove(folder / _name(entry))


def _written(path: Path) -> int:
    """Orders the turns that ended within one second."""
    with suppress(OSError):  # another window may just have delivered it
        return path.stat().st_mtime_ns
    return 0


def _name(entry: Entry) -> str:
    import hashlib  # which is slow to load

    digest = hashlib.sha256(entry["id"].encode(errors="replace")).hexdigest()
    return f"{digest[:16]}.json"
