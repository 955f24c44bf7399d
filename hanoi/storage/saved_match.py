"""The match in progress on one ranking, saved as it is played."""

from pathlib import Path

from hanoi.formats import match_json
from hanoi.match.match import Match
from hanoi.storage import files, paths
from hanoi.storage.private_file import PrivateFile
from hanoi.storage.private_writer import PrivateWriter

_AUTOSAVE_SECONDS = 0.75


class SavedMatch:
    def __init__(self, ranking: Path, writer: PrivateWriter, *, is_solo: bool = False) -> None:
        self.is_solo, name = is_solo, "solo" if is_solo else "match"
        self._writer = writer
        self._file = PrivateFile(paths.private_folder(ranking) / f"{name}.json", match_json.VERSION)
        self._saved_state: object = None
        self._next_save = 0.0
        self.match = self._load()

    @property
    def unfinished(self) -> Match | None:
        return self.match if self.match and self.match.begun and not self.match.over else None

    def start(self, match: Match) -> None:
        self.match = match
        self.save()

    def discard(self) -> None:
        self.match = None
        self._writer.submit(self._file.remove)

    def save(self, *, wait: bool = False) -> None:
        self._saved_state = self._state()
        if self.match and self.match.over:
            self._writer.submit(self._file.remove)
        elif self.match:
            fields = match_json.to_fields(self.match)
            self._writer.submit(lambda: self._file.write(fields))
        if wait:
            self._writer.worker.wait(seconds=1)

    def tick(self, now: float) -> None:
        if self._changed and now >= self._next_save and not self._writer.worker.busy:
            self._next_save = now + _AUTOSAVE_SECONDS
            self.save()

    def close(self) -> None:
        if self._changed:
            self.save()
        files.sweep_drafts(self._file.path)

    @property
    def _changed(self) -> bool:
        return self._state() != self._saved_state

    def _state(self) -> object:
        if self.match is None:
            return None
        turn = self.match.turn
        return turn.id, len(turn.log), turn.held, turn.seconds, turn.helped, self.match.closed

    def _load(self) -> Match | None:
        fields = self._writer.read(self._file)
        try:
            return match_json.to_match(fields) if fields else None
        except ValueError:
            self._writer.tell(self._file.set_aside())
            return None
