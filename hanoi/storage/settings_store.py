"""Keeps the settings on disk as they change."""

from typing import Any

from hanoi.storage import paths, settings
from hanoi.storage.private_file import PrivateFile
from hanoi.storage.private_writer import PrivateWriter


class SettingsStore:
    def __init__(self, writer: PrivateWriter) -> None:
        self._writer = writer
        self._file = PrivateFile(paths.settings_path(), settings.VERSION)
        self.current = settings.to_settings(writer.read(self._file))

    def change(self, **changes: Any) -> None:
        if (changed := self.current._replace(**changes)) != self.current:
            self.current = changed
            self._writer.submit(lambda: self._file.write(settings.to_fields(changed)))
