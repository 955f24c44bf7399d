"""Something to tell the user, before it is put into a language."""

import errno
from collections.abc import Mapping
from typing import NamedTuple

_OS_CAUSES = {
    errno.ENOENT: "cause.missing",
    errno.ENOTDIR: "cause.missing",
    errno.EISDIR: "cause.folder",
    errno.EACCES: "cause.denied",
    errno.EPERM: "cause.denied",
    errno.EROFS: "cause.denied",
    errno.EBUSY: "cause.in_use",
    errno.ENOSPC: "cause.full",
    errno.EDQUOT: "cause.full",
}


class Message(NamedTuple):
    key: str
    fields: Mapping[str, object]


def message(key: str, /, **fields: object) -> Message:
    return Message(key, fields)


class Problem(Exception):
    """A fault that the user can understand and mend. It is shown without a traceback."""

    def __init__(self, key: str, /, **fields: object) -> None:
        super().__init__(key, fields)
        self.message = Message(key, fields)


def os_cause(error: OSError) -> Message | str:
    # Windows: a sharing or lock violation, or "access denied" for a rename onto an open file.
    windows_code = getattr(error, "winerror", None)
    if windows_code in (32, 33) or (windows_code == 5 and error.filename2):
        return message("cause.in_use")
    key = _OS_CAUSES.get(error.errno or 0)
    return message(key) if key else error.strerror or str(error)
