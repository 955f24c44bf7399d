"""The system's file dialog. Pygame has none, and Tk's cannot share a process with SDL on a Mac."""

import atexit
import json
import os
import subprocess
import sys
from contextlib import suppress


class FileDialog:
    """`answer` is None while it is open and if there is none, and "" once it is cancelled."""

    def __init__(self, mode: str, options: dict[str, object]) -> None:
        self.answer: str | None = None
        self._child: subprocess.Popen[bytes] | None = None
        # Not `-m`, which would run a pupil's hanoi.py in the current folder.
        command = [sys.executable, "--file-dialog" if getattr(sys, "frozen", False) else __file__]
        if os.environ.get("SDL_VIDEODRIVER") not in ("dummy", "offscreen"):
            with suppress(OSError):
                self._child = subprocess.Popen(
                    [*command, mode, json.dumps(options)],
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                )
                atexit.register(self.close)

    @property
    def is_open(self) -> bool:
        return self._child is not None

    def update(self) -> bool:
        """Returns whether it has just closed."""
        if not self._child or self._child.poll() is None:
            return False
        with suppress(ValueError):
            self.answer = json.loads(self._child.communicate()[0])
        self.close()
        return True

    def close(self) -> None:
        if self._child:
            with self._child:
                self._child.kill()
        self._child = None


def main(mode: str, options: str) -> None:
    from tkinter import Tk, filedialog

    root = Tk()
    root.withdraw()
    root.attributes("-topmost", True)
    ask = {"open": "askopenfilename", "save": "asksaveasfilename", "folder": "askdirectory"}[mode]
    os.write(1, json.dumps(getattr(filedialog, ask)(**json.loads(options)) or "").encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
