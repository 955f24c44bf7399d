"""The standard streams, which may be absent, closed, or in an encoding that loses names."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

_ON_WINDOWS = sys.platform == "win32"


def prepare() -> None:
    """A windowed program has no streams, and `>&-` closes one."""
    if sys.stdin is None:
        sys.stdin = open(os.devnull, encoding="utf-8")  # noqa: SIM115
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    if sys.stdout is None:  # as a pipe that nobody reads, so that `solve 64` ends
        reading, writing = os.pipe()
        os.close(reading)
        sys.stdout = open(writing, "w", encoding="utf-8")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a redirected file in a code page that lacks most alphabets.
            chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="replace")


def is_closed_pipe(error: OSError) -> bool:
    invalid = _ON_WINDOWS and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or invalid


@contextmanager
def whoever_stops_reading() -> Iterator[None]:
    """For a command whose exit code matters even if its output is cut off."""
    try:
        yield
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        drop(sys.stdout)


def tell(text: str, end: str = "\n") -> None:
    """A message that cannot be shown must not stop the work."""
    try:
        print(text, end=end, file=sys.stderr, flush=True)
    except OSError:
        drop(sys.stderr)


def drop(stream: TextIO) -> None:
    """Python would otherwise flush what is left on the way out, and block or complain."""
    if stream is sys.__stdout__ or stream is sys.__stderr__ or sys.__stdout__ is None:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
