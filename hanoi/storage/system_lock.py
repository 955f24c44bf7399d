"""A lock on an open file, which the system drops when the file is closed or the process dies."""

import errno
import sys


def try_lock(descriptor: int) -> bool:
    """False if it is held elsewhere. Raises OSError on a drive that has no locks."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError as error:
        # Wine refuses a held lock without setting errno.
        if sys.platform == "win32" and error.errno not in (errno.EBADF, errno.EINVAL):
            return False
        raise
    return True
