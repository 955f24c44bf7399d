"""What is kept for one user: the settings, and the match in progress on one ranking."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from hanoi.formats import match_json
from hanoi.match.match import Match
from hanoi.storage import files, paths, settings
from hanoi.storage.private_file import PrivateFile
from hanoi.storage.worker import Worker
from hanoi.text.message import Message, Problem


class Profile:
    """Writes happen in the background. What goes wrong is appended, once, to `notices`."""

    def __init__(self, ranking: Path) -> None:
        self.notices: list[Message] = []
        self.worker = Worker()
        self._told: set[tuple[str, object]] = set()
        self._settings_file = PrivateFile(paths.settings_path(), settings.VERSION)
        match_path = paths.private_folder(ranking) / "match.json"
        self._match_file = PrivateFile(match_path, match_json.VERSION)
        self.settings = settings.to_settings(self._read(self._settings_file))

    def change(self, **changes: Any) -> None:
        if (changed := self.settings._replace(**changes)) != self.settings:
            self.settings = changed
            self._submit(lambda: self._settings_file.write(settings.to_fields(changed)))

    def load_match(self) -> Match | None:
        fields = self._read(self._match_file)
        try:
            return match_json.to_match(fields) if fields else None
        except ValueError:
            self._tell(self._match_file.set_aside())
            return None

    def save_match(self, match: Match) -> None:
        fields = match_json.to_fields(match)
        self._submit(lambda: self._match_file.write(fields))

    def forget_match(self) -> None:
        self._submit(self._match_file.remove)

    def close(self) -> None:
        self.worker.close(seconds=5)
        files.sweep_drafts(self._match_file.path)

    def _read(self, file: PrivateFile) -> dict[str, Any]:
        try:
            return file.read()
        except Problem as problem:
            self._tell(problem)
            return {}

    def _submit(self, write: Callable[[], None]) -> None:
        def job() -> None:
            try:
                write()
            except Problem as problem:
                self._tell(problem)

        self.worker.submit(job)

    def _tell(self, problem: Problem) -> None:
        topic = problem.message.key, problem.message.fields.get("path")
        if topic not in self._told:
            self._told.add(topic)
            self.notices.append(problem.message)
