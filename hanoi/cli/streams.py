"""Writes to the standard streams, quickly, even if they are absent, closed or not UTF-8."""

import errno
import io
import os
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import TextIO

Writer = Callable[[bytes], None]

_ON_WINDOWS = sys.platform == "win32"
_PIPE_BYTES = 1 << 20
_LARGE_BLOCK = 1 << 16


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
def ignoring_closed_pipe() -> Iterator[None]:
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


def write_bytes(data: bytes) -> None:
    view = memoryview(data)
    while view:  # unbuffered output may take only a part
        view = view[sys.stdout.buffer.write(view) :]


def is_pipe() -> bool:
    with suppress(OSError):
        return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return False


def fastest_writer(*, repeats: bool) -> Writer:
    """`repeats` promises that the large chunks are the same few, over and over."""
    if sys.platform == "linux" and is_pipe():
        import fcntl

        with suppress(OSError):  # a wider pipe is filled less often
            fcntl.fcntl(sys.stdout.fileno(), fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
        if repeats and hasattr(os, "memfd_create"):
            return _send_without_copying
    return write_bytes


def _send_without_copying(data: bytes) -> None:
    """Linux can pass the pages of a file to a pipe without copying them."""
    sent = 0
    if len(data) >= _LARGE_BLOCK:
        sys.stdout.flush()
        with suppress(OSError):  # the plain write below goes on, or meets the same fault
            block, pipe = _in_memory_file(data), sys.stdout.fileno()
            while count := os.sendfile(pipe, block, sent, len(data) - sent):
                sent += count
    write_bytes(data[sent:])


@cache
def _in_memory_file(data: bytes) -> int:
    descriptor: int = os.memfd_create("hanoi")
    os.write(descriptor, data)
    return descriptor
