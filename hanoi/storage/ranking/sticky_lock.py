"""The ranking's lock in a sticky folder, where filelock will not share one between accounts.

It fears that the lock's owner may swap it. Here that account can write the ranking anyway.
"""

import os
import time
from contextlib import suppress

from hanoi.storage.system_lock import try_lock


class StickyLock:
    """The same file and the same kind of lock as filelock's, so that older installs obey it."""

    def __init__(self, path: str, timeout: float) -> None:
        self._path, self._timeout = path, timeout
        self._descriptor = -1

    def acquire(self, *, poll_interval: float) -> None:
        deadline = time.monotonic() + self._timeout
        while not self._try():
            if time.monotonic() > deadline:
                raise TimeoutError
            time.sleep(poll_interval)

    def release(self) -> None:
        os.close(self._descriptor)

    def _try(self) -> bool:
        self._descriptor, held = self._open(), False
        try:
            # Some versions of filelock delete the file as they let go.
            held = try_lock(self._descriptor) and os.fstat(self._descriptor).st_nlink > 0
        finally:
            if not held:
                self.release()
        return held

    def _open(self) -> int:
        flags = os.O_RDWR | getattr(os, "O_NOFOLLOW", 0)
        try:
            descriptor = os.open(self._path, flags | os.O_CREAT | os.O_EXCL, 0o666)
        except FileExistsError:  # Linux refuses O_CREAT on another account's file here
            return os.open(self._path, flags)
        with suppress(OSError):
            os.chmod(descriptor, 0o666)
        return descriptor
