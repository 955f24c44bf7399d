"""The match in progress on one ranking, saved as it is played."""

from pathlib import Path
from typing import TYPE_CHECKING

from hanoi.storage import files, paths
from hanoi.storage.private_file import PrivateFile
from hanoi.storage.private_writer import PrivateWriter

if TYPE_CHECKING:  # with no match saved, the first frame needs neither the model nor its format
    from hanoi.match.match import Match

VERSION = 2
_AUTOSAVE_SECONDS = 0.75


class SavedMatch:
    def __init__(self, ranking: Path, writer: PrivateWriter, *, is_solo: bool = False) -> None:
        self.is_solo, name = is_solo, "solo" if is_solo else "match"
        self._writer = writer
        self._file = PrivateFile(paths.private_folder(ranking) / f"{name}.json", VERSION)
        self._saved_state: object = None
        self._next_save = 0.0
        self.match = self._load()

    @property
    def unfinished(self) -> "Match | None":
        """A match of several stays so after its last turn, until its podium has been seen."""
        return self.match if self.match and self.match.begun and not self._spent else None

    def start(self, match: "Match") -> None:
        self.match = match
        self.save()

    def discard(self) -> None:
        self.match = None
        self._writer.submit(self._file.remove)

    def save(self, *, wait: bool = False) -> None:
        self._saved_state = self._state()
        if self._spent:
            self._writer.submit(self._file.remove)
        elif self.match:
            from hanoi.formats import match_json

            fields = match_json.to_fields(self.match)
            self._writer.submit(lambda: self._file.write(fields))
        if wait:
            self._writer.worker.wait(seconds=1)

    def tick(self, now: float) -> None:
        if now >= self._next_save and self._changed and not self._writer.worker.busy:
            self._next_save = now + _AUTOSAVE_SECONDS
            self.save()

    def close(self) -> None:
        if self._changed:
            self.save()
        files.sweep_drafts(self._file.path)

    @property
    def _spent(self) -> bool:
        return self.is_solo and self.match is not None and self.match.over

    @property
    def _changed(self) -> bool:
        return self._state() != self._saved_state

    def _state(self) -> object:
        if (match := self.match) is None:
            return None
        seats = [
            (s.turn.id, len(s.turn.log), s.turn.held, s.turn.seconds, s.turn.helped, s.closed)
            for s in match.seats
        ]
        return seats, match.players, len(match.skipped), match.finished

    def _load(self) -> "Match | None":
        fields = self._writer.read(self._file)
        self._file.forget("turn", "closed")
        if not fields:
            return None
        from hanoi.formats import match_json

        try:
            return match_json.to_match(fields)
        except ValueError:
            self._writer.tell(self._file.set_aside())
            return None
