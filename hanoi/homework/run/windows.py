"""What the sandbox's worker, a console program started with no PATH, needs on Windows."""

import ctypes
import subprocess
import sys
import time
from typing import Any

_NO_WINDOW = 0x0800_0000
_TRIES, _PAUSE = 200, 0.01


def prepare_for_worker(binary: str | None) -> None:
    """Raises OSError."""
    if sys.platform == "win32":
        from pydantic_monty._binary import find_monty_binary

        prepare(ctypes.windll.kernel32, find_monty_binary(binary))


def prepare(kernel: Any, binary: str) -> None:
    """A child inherits both the folder for libraries and the console."""
    if not hasattr(sys, "frozen"):  # a built program has the C runtime beside the worker
        kernel.SetDllDirectoryW(sys.base_prefix)
    if kernel.GetConsoleCP():
        return
    # A console made here would flash. One that is borrowed from a child has no window at all.
    quiet = subprocess.DEVNULL
    with subprocess.Popen(
        [binary], stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, creationflags=_NO_WINDOW
    ) as lender:
        for _ in range(_TRIES):
            if kernel.AttachConsole(lender.pid) or lender.poll() is not None:
                break
            time.sleep(_PAUSE)
        lender.kill()
